"""Steps over code spans and fenced code, and tells fences that hold prose from those that hold code."""

import re

from docreview.markup.document import CodeBlock
from docreview.markup.markdown.languages import language_of
from docreview.markup.markdown.masks import Masks
from docreview.markup.web.page import Island
from docreview.markup.web.search import line_before

_BACKTICKS = re.compile("`+")
_NEXT_BLOCK = r"\n[ \t>]*+(?:[-*+] |\d+\. |\||#+ |```)"
_LONGEST_SPAN_MARK = 10


class Code:
    def __init__(self, masks: Masks) -> None:
        self._masks = masks
        self._source = masks.page.source
        # The fences of the open directives that hold prose.
        self._open: list[str] = []
        self._never_closed: set[str] = set()

    def span_end(self, start: int) -> int:
        """The end of the code span, or of its backticks if nothing in the block closes it."""
        source = self._source
        runs = _BACKTICKS.finditer(source, start, self._masks.page.find("\n\n", start))
        opening = next(runs)
        if len(opening[0]) <= _LONGEST_SPAN_MARK:
            for run in runs:
                if run[0] == opening[0]:
                    wraps = source.find("\n", start, run.start()) >= 0
                    if wraps and re.compile(_NEXT_BLOCK).search(source, start, run.end()):
                        break
                    return run.end()
        return opening.end()

    def fence(self, start: int, end: int) -> int | None:
        line = self._source[start:end]
        info = line.lstrip(line[0])
        fence, info = line[: len(line) - len(info)], info.strip()
        if not info and self._open and fence.startswith(self._open[-1]):
            self._open.pop()
            return self._masks.line(start, end)
        if info == "mdx-code-block":
            self._masks.is_mdx = True
            self._open.append(fence)
            return self._masks.line(start, end)
        if info.startswith("{") and (position := self._directive(fence, start, end)):
            return position
        if fence[0] == ":":
            from docreview.markup.markdown import admonitions

            return admonitions.colon_fence(self._masks, start, end)
        return None if fence[0] == "`" and "`" in info else self._code(fence, info, start, end)

    def _directive(self, fence: str, start: int, end: int) -> int | None:
        from docreview.markup.markdown.directives import parse_directive

        directive = parse_directive(self._masks, start, start + len(fence), end)
        if directive is None:
            return None
        if directive.holds_prose:
            self._open.append(fence)
            return directive.mask_head()
        closer = self._closer(fence, start, end)
        return directive.mask_whole(*closer) if closer else None

    def _code(self, fence: str, info: str, start: int, end: int) -> int:
        prefix = line_before(self._source, start)
        closer = self._closer(fence, start, end)
        if closer is None:
            # Inside a list or a quote, the code ends with its container.
            return end if prefix else len(self._source)
        if self._masks.page.find("-8<-", end) < closer[0]:
            from docreview.markup.markdown import mkdocs

            mkdocs.snippets_in_code(self._masks.page, end, closer[0])
        if self._masks.is_mdx and prefix.isspace():
            return self._masks.add(self._indented_fence(info, start, end + 1, *closer))
        return closer[1]

    def _indented_fence(self, info: str, start: int, body: int, body_end: int, end: int) -> Island:
        """MDX lets a fence and its lines take any indentation, which the parser doesn't."""
        page = self._masks.page
        indent = len(line_before(self._source, start))

        def read() -> None:
            lines = self._source[body:body_end].split("\n")
            text = "\n".join([line[:indent].lstrip() + line[indent:] for line in lines])
            page.builder.close()
            page.document.code_blocks.append(CodeBlock(language_of(info), text, body, end, info))

        return Island(start, end, "block", read)

    def _closer(self, fence: str, start: int, position: int) -> tuple[int, int] | None:
        """The range of the line that closes the fence."""
        if any(fence.startswith(shorter) for shorter in self._never_closed):
            return None
        source = self._source
        deepest = len(line_before(source, start).expandtabs(4)) + 3
        while (at := source.find(fence, position)) >= 0:
            position = self._masks.page.find("\n", at)
            prefix = line_before(source, at)
            fits = self._masks.is_mdx or len(prefix.expandtabs(4)) <= deepest
            if fits and not prefix.strip(" \t>") and not source[at:position].lstrip(fence[0]).strip():
                return at - len(prefix), position
        self._never_closed.add(fence)
        return None
