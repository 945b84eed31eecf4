"""MyST's directives. The body of one that isn't known here is prose."""

import re

from docreview.markup.document import Snippet
from docreview.markup.markdown.masks import Masks
from docreview.markup.markdown.myst import titled_target
from docreview.markup.web.page import Island

_HEAD = re.compile(r"[ \t]*+\{([a-zA-Z][\w:-]*+)\}[ \t]*+(.*)")
_OPTIONS = re.compile(
    r"\n[ \t]*+---[ \t]*+(?:\n(?![ \t]*+(?:---|```|:::)).*+)*+\n[ \t]*+---[ \t]*+"
    r"|(?:\n[ \t>]*+:[\w-]++:.*+)*+"
)
_OPTION = re.compile(r"([\w-]++):[ \t]*+(.*)")
_ENTRY = re.compile(r"\S(?:.*\S)?")
_CODE = frozenset("code code-block code-cell sourcecode".split())
# Quarto and R Markdown name a language in the same braces.
_NOT_PROSE = frozenset(
    "math raw mermaid graphviz digraph uml plantuml doctest testcode testoutput testsetup testcleanup ipython"
    " parsed-literal productionlist autosummary bibliography index meta highlight program-output"
    " command-output jupyter-execute plot csv-table eval-rst r python julia bash sh sql js ojs dot".split()
)
_INCLUDES = frozenset(["include", "literalinclude"])
_IMAGES = frozenset(["image", "figure"])
_TITLED = frozenset(
    "admonition dropdown card grid-item-card tab tab-item topic sidebar rubric table list-table".split()
)
# The text of these may begin on the opening line.
_NOTES = frozenset(
    "attention caution danger error hint important margin note seealso tip todo warning".split()
)
_VERSIONED = frozenset(["versionadded", "versionchanged", "versionremoved", "deprecated"])


def parse_directive(masks: Masks, start: int, after_fence: int, end: int) -> "Directive | None":
    head = _HEAD.match(masks.page.source, after_fence, end)
    return Directive(masks, start, head) if head else None


class Directive:
    def __init__(self, masks: Masks, start: int, head: re.Match[str]) -> None:
        self._masks = masks
        self._page = masks.page
        self._start = start
        self._line_end = head.end()
        self._name = head[1].lower()
        argument = head[2].rstrip()
        self._argument = Snippet(argument, head.start(2), head.start(2) + len(argument))
        options = _OPTIONS.match(self._page.source, head.end())
        self._head_end = options.end() if options else head.end()
        self._options = {
            found[1]: Snippet(found[2].rstrip(), *found.span(2))
            for found in _OPTION.finditer(self._page.source, head.end(), self._head_end)
        }
        self.holds_prose = not any(
            self._name in names for names in (_CODE, _NOT_PROSE, _INCLUDES, ["toctree"])
        )

    def mask_head(self) -> int:
        """Mask the opening line and the options, and leave the title and the body to the parser."""
        title_start, title_end = self._argument.start, self._argument.end
        if self._name in _VERSIONED:
            title_start = title_end - len(self._argument.text.partition(" ")[2])
        begins_text = self._name in _NOTES or self._name in _VERSIONED
        if title_start == title_end or not (begins_text or self._name in _TITLED):
            return self._masks.add(Island(self._start, self._head_end, "wrapper", self._read_head))
        if begins_text and self._head_end == self._line_end:
            return self._masks.add(Island(self._start, title_start, "inline", self._page.builder.close))
        self._masks.line(self._start, self._line_end, (title_start, title_end))
        if self._head_end == self._line_end:
            return title_start
        options = self._page.source[self._line_end : self._head_end].lstrip()
        return self._masks.add(
            Island(self._head_end - len(options), self._head_end, "block", self._read_head)
        )

    def mask_whole(self, body_end: int, end: int) -> int:
        body = min(self._head_end + 1, body_end)

        def read() -> None:
            self._read_head()
            if self._name == "toctree":
                self._read_toctree(body, body_end)
            elif self._name == "eval-rst":
                self._read_rst(body, body_end)
            elif self._name not in _INCLUDES:
                language = self._argument.text.partition(" ")[0] if self._name in _CODE else self._name
                self._page.code_block(language, body, body_end)

        return self._masks.add(Island(self._start, end, "block", read))

    def _read_head(self) -> None:
        if name := self._options.get("name") or self._options.get("label"):
            self._page.document.anchors.append(name)
        if self._argument.text and self._name in _IMAGES:
            self._page.image(self._argument, self._options.get("alt"))
        elif self._argument.text and self._name in _INCLUDES:
            self._page.link("include", self._argument)

    def _read_rst(self, start: int, end: int) -> None:
        from docreview.markup import rst
        from docreview.markup.embedding import Excerpt, embed

        builder = self._page.builder
        excerpt, kind = Excerpt(builder.source), builder.kind
        excerpt.copy(start, end)
        if start < end:
            embed(builder, rst.read(builder.document.path, excerpt.text()), excerpt.offsets)
        builder.open(kind)

    def _read_toctree(self, start: int, end: int) -> None:
        source = self._page.source
        for entry in _ENTRY.finditer(source, start, end):
            title, named = titled_target(source, *entry.span())
            if not entry[0].startswith(("%", ":")):
                self._page.link("toctree", named, source[title[0] : title[1]] if title else None)
