"""One pass over a page that steps over code and hands each piece of dialect markup to its module.

A site's dialect isn't configured: the markup of one is too unlike prose to be a fault in another.
Each module is imported when its markup first appears.
"""

import re
from functools import cached_property
from typing import TYPE_CHECKING

from docreview.markup.builder import DocumentBuilder
from docreview.markup.markdown.code import Code
from docreview.markup.markdown.masks import Masks
from docreview.markup.web.page import Page

if TYPE_CHECKING:
    from docreview.markup.web.templates import Templates

_LINE = (
    r"(?:[ \t>]|[-*+] |\d+[.)] )*+"
    r"(```|~~~|:::|///|!!!|\?\?\?|===|-+8<-|\*\[|\[(?=//\]|comment\]|_\])"
    r"|%|\((?=.{1,200}\)=)|import |export )"
)
# Each branch starts with a literal, which lets the search skip ahead.
# A simple code span is matched whole, and so stepped over.
_TRIGGER = re.compile(rf"\n{_LINE}|`(?:[^`\n]++`(?!`))?|<|\{{|\$|\\")


class Dialects:
    def __init__(self, builder: DocumentBuilder) -> None:
        self._source = builder.source
        self._masks = Masks(Page(builder))
        self._code = Code(self._masks)

    @cached_property
    def _templates(self) -> "Templates":
        from docreview.markup.web.templates import Templates

        return Templates(self._masks.page)

    def mask(self, position: int) -> Masks:
        source = self._source
        if first := _TRIGGER.match("\n" + source[: self._masks.page.find("\n", 0)]):
            position = max(position, self._line(first[1], first.start(1) - 1) or 0)
        while found := _TRIGGER.search(source, position):
            if found[1]:
                position = self._line(found[1], found.start(1)) or found.start(1)
            else:
                position = (len(found[0]) == 1 and self._inline(found[0], found.start())) or found.end()
        return self._masks

    def _line(self, mark: str, start: int) -> int | None:
        """Like every handler, returns where to go on, or None if the markup is not what it seemed."""
        masks = self._masks
        end = masks.page.find("\n", start)
        if mark in ("```", "~~~", ":::"):
            return self._code.fence(start, end)
        if mark in ("import ", "export "):
            from docreview.markup.markdown import mdx

            return mdx.statements(masks, start)
        if mark in "%(":
            from docreview.markup.markdown import myst

            return myst.comment(masks, start, end) if mark == "%" else myst.target(masks, start, end)
        from docreview.markup.markdown import mkdocs

        return mkdocs.line(masks, start, end)

    def _inline(self, mark: str, start: int) -> int | None:
        if mark == "`":
            return self._code.span_end(start)
        if mark == "<":
            return self._angle_bracket(start)
        if mark == "{":
            return self._brace(start)
        if self._source.startswith("\\{#", start):
            return self._brace(start + 1) or start + 2
        from docreview.markup.markdown import formulas

        return formulas.dollars(self._masks, start) if mark == "$" else formulas.backslash(self._masks, start)

    def _angle_bracket(self, start: int) -> int | None:
        source, masks = self._source, self._masks
        if source.endswith(("](", "]: "), 0, start) and not source.startswith(("<%", "<?"), start):
            return None
        if masks.is_mdx and source.startswith(("<>", "</>"), start):
            return masks.line(start, source.index(">", start) + 1)
        if island := masks.angles.island_at(start):
            return masks.add(island)
        if not re.compile(r"<[^\s<>]{1,2000}?[:@][^\s<>]*+>").match(source, start):
            # The parser might take it for HTML, and so hide the text that follows.
            masks.disarm(start)
        return None

    def _brace(self, start: int) -> int | None:
        from docreview.markup.markdown import braces

        masks = self._masks
        if end := braces.extension(masks, start):
            return end
        is_template = self._source.startswith(("{{", "{%", "{# ", "{#-", "{#\n"), start)
        if is_template and (island := self._templates.island_at(start)):
            return masks.add(island)
        if masks.is_mdx or self._source.startswith("{/*", start):
            from docreview.markup.markdown import mdx

            return mdx.expression(masks, start)
        return None
