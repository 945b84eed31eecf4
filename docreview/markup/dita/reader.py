"""Turns a DITA tree into a Document."""

import re
from collections.abc import Iterator

from docreview.markup.builder import DocumentBuilder
from docreview.markup.dita import vocabulary
from docreview.markup.dita.parsing import Element, parse
from docreview.markup.document import CodeBlock, Document, Link, Snippet
from docreview.markup.web.page import Page, unescape


def read(path: str, source: str) -> Document:
    builder = DocumentBuilder(path, "dita", source)
    reader = _Reader(builder)
    for element in parse(source):
        reader.element(element, "")
    return builder.finish()


class _Reader:
    def __init__(self, builder: DocumentBuilder) -> None:
        self._builder = builder
        self._document = builder.document
        self._source = builder.source
        self._page = Page(builder)
        self._level = 0

    def element(self, element: Element, parent: str) -> None:
        builder, name = self._builder, element.name
        link = self._record(element) if element.attributes else None
        if name == "<![CDATA[":
            builder.text(element.content_start, element.content_end)
        elif name[0] == "<" or name in vocabulary.NOT_PROSE:
            self._not_prose(element)
        elif name in vocabulary.PHRASES:
            self._phrase(element, link)
        elif name == "image":
            self._image(element, link)
        elif name in vocabulary.ASIDES and builder.in_block:
            builder.aside(lambda: self._content(element))
        elif builder.in_block and name not in vocabulary.BLOCKS:
            self._phrase(element, link)
        else:
            self._block(element, is_heading=name in vocabulary.TITLES and parent in vocabulary.SECTIONS)

    def _record(self, element: Element) -> Link | None:
        """Record the anchor and the links that the attributes give. Returns the link of `href`."""
        if anchor := element.attribute("id", self._source):
            self._document.anchors.append(anchor)
        if conref := element.attribute("conref", self._source):
            self._document.links.append(Link("include", conref.text, conref.start, conref.end))
        href = element.attribute("href", self._source)
        # A key takes the place of `href`, and another scope is outside this set of files.
        if not href or "keyref" in element.attributes or element.attributes.get("scope", "local") != "local":
            return None
        link = Link(vocabulary.HREF_KINDS.get(element.name, "link"), href.text, href.start, href.end)
        self._document.links.append(link)
        return link

    def _block(self, element: Element, is_heading: bool) -> None:
        builder = self._builder
        outer = builder.kind
        opens_section = element.name in vocabulary.SECTIONS
        builder.open("heading" if is_heading else vocabulary.KINDS.get(element.name, outer))
        mark = builder.mark()
        self._level += opens_section
        self._content(element)
        self._level -= opens_section
        if is_heading:
            builder.heading(self._level, mark, element.start, element.end)
        elif ("conref" in element.attributes or "conkeyref" in element.attributes) and builder.mark() == mark:
            builder.opaque(element.start, element.end)
        builder.open(outer)

    def _phrase(self, element: Element, link: Link | None) -> None:
        builder = self._builder
        mark = builder.mark()
        self._content(element)
        if builder.mark() == mark:
            # A key or a reference supplies the text.
            builder.opaque(element.start, element.end)
        elif element.name == "xref":
            builder.span("link-text", mark)
            if link:
                link.text = builder.text_since(mark)
        elif element.name in vocabulary.SPANS:
            builder.span(vocabulary.SPANS[element.name], mark)

    def _image(self, element: Element, link: Link | None) -> None:
        alt = next((child for child in element.children if child.name == "alt"), None)
        if link:
            link.text = self._spelled(alt).strip() if alt else element.attributes.get("alt")
        if self._builder.in_block:
            self._builder.opaque(element.start, element.end)
        if alt:
            self._builder.aside(lambda: self._content(alt))

    def _not_prose(self, element: Element) -> None:
        builder, name = self._builder, element.name
        if name == "<!--" or name in vocabulary.COMMENTS:
            self._document.comments.append(Snippet(self._spelled(element), element.start, element.end))
        elif name in vocabulary.INLINE_CODE:
            builder.code(self._spelled(element), element.start, element.end)
        elif name in vocabulary.FIGURES:
            builder.opaque(element.start, element.end)
        elif name in vocabulary.CODE_BLOCKS:
            builder.close()
            style = element.attributes.get("outputclass", "")
            found = re.search(r"\blang(?:uage)?-([\w+#-]+)", style)
            language = found[1] if found else style if style.isalnum() else ""
            code = self._spelled(element)
            self._document.code_blocks.append(
                CodeBlock(language.lower(), code, element.content_start, element.content_end, style)
            )
            for child in element.children:
                self._record(child)

    def _content(self, element: Element) -> None:
        for start, end, child in _parts(element):
            if end > start:
                self._page.text(start, end)
            if child:
                self.element(child, element.name)

    def _spelled(self, element: Element) -> str:
        """All the text in the element."""
        if element.name[0] == "<":
            return self._source[element.content_start : element.content_end]
        pieces = []
        for start, end, child in _parts(element):
            pieces.append(unescape(self._source[start:end]))
            if child and child.name not in ("<!--", "<?"):
                pieces.append(self._spelled(child))
        return "".join(pieces)


def _parts(element: Element) -> Iterator[tuple[int, int, Element | None]]:
    """Each range of text, with the child that follows it."""
    start = element.content_start
    for child in element.children:
        yield start, child.start, child
        start = child.end
    yield start, element.content_end, None
