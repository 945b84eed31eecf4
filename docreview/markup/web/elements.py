"""Follows the open elements of a page, and records the blocks, headings and links that they make."""

from msgspec import Struct

from docreview.core.limits import check_nesting
from docreview.markup.document import BlockKind, Link, Snippet
from docreview.markup.web import vocabulary
from docreview.markup.web.page import Page
from docreview.markup.web.tags import Tag


class _Element(Struct, gc=False):
    tag: Tag
    mark: tuple[int, int]
    # The kind of block to go back to. None for an inline element.
    outer: BlockKind | None
    link: Link | None
    blocks_before: int


class Elements:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._builder = page.builder
        self._open: list[_Element] = []

    @property
    def holds_markdown(self) -> bool:
        """Whether a component or a `markdown` attribute makes indentation here mere layout."""
        return any(each.tag.name[0].isupper() or "markdown" in each.tag.attributes for each in self._open)

    def start(self, tag: Tag, is_block: bool) -> None:
        builder = self._builder
        self._end_implied(tag)
        outer = None
        if is_block and builder.kind != "heading":
            outer = builder.kind
            builder.open(vocabulary.KINDS.get(tag.name, outer))
        link = self.record(tag) if tag.attributes else None
        self._open.append(_Element(tag, builder.mark(), outer, link, len(builder.document.blocks)))
        check_nesting(len(self._open))

    def end(self, tag: Tag) -> None:
        for depth in range(len(self._open) - 1, -1, -1):
            if self._open[depth].tag.name == tag.name:
                self.end_all(tag.end, depth)
                return
        if tag.name in vocabulary.BLOCKS:
            self._builder.close()

    def end_all(self, end: int, depth: int = 0) -> None:
        while len(self._open) > depth:
            self._finish(end)

    def empty(self, tag: Tag) -> None:
        self.record(tag)
        if tag.name == "br":
            self._builder.line_break(tag.start, tag.end)
        elif tag.name in vocabulary.BLOCKS:
            self._builder.close()

    def record(self, tag: Tag) -> Link | None:
        """Record the anchors and the link or image that the attributes give."""
        attributes = tag.attributes
        for name in ("id", "name") if tag.name == "a" else ("id",):
            if name in attributes:
                self._page.document.anchors.append(attributes[name])
        if tag.name in vocabulary.IMAGES and "src" in attributes:
            self._page.image(attributes["src"], attributes.get("alt"))
        elif tag.name in vocabulary.LINKS and (target := attributes.get("href") or attributes.get("to")):
            return self._page.link("link", target)
        return None

    def _end_implied(self, tag: Tag) -> None:
        for depth in range(len(self._open) - 1, -1, -1):
            element = self._open[depth]
            # Such as `<b>` typed for `</b>` in each row of a table.
            is_left_open = not element.outer and element.blocks_before < len(self._page.document.blocks)
            if tag.name in vocabulary.ENDED_BY.get(element.tag.name, ()) or (
                is_left_open and tag.name == element.tag.name
            ):
                self.end_all(tag.start, depth)
            elif element.outer:
                return

    def _finish(self, end: int) -> None:
        builder = self._builder
        element = self._open.pop()
        name = element.tag.name
        if element.link:
            element.link.text = builder.text_since(element.mark)
            builder.span("link-text", element.mark)
        elif name in vocabulary.SPANS:
            builder.span(vocabulary.SPANS[name], element.mark)
        if element.outer is None:
            return
        if name in vocabulary.HEADINGS:
            anchor: Snippet | None = element.tag.attributes.get("id")
            level = vocabulary.HEADINGS[name]
            builder.heading(level, element.mark, element.tag.start, end, anchor.text if anchor else None)
        builder.open(element.outer)
