"""Reads text that the source holds in pieces or in another spelling, and keeps the source's positions."""

from typing import TypeVar

from msgspec.structs import replace

from docreview.markup.builder import DocumentBuilder
from docreview.markup.document import CodeBlock, Document, Heading, Link, Snippet, Span
from docreview.markup.offsets import OffsetMap

Part = TypeVar("Part", Heading, Link, Snippet, CodeBlock)


class Excerpt:
    """A text derived from the source, with the way back."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.offsets = OffsetMap()
        self._pieces: list[str] = []

    def copy(self, start: int, end: int) -> None:
        self.add(self.source[start:end], start, end)

    def add(self, text: str, start: int, end: int) -> None:
        if text:
            self._pieces.append(text)
            self.offsets.add(len(text), start, end)

    def text(self) -> str:
        return "".join(self._pieces)


def embed_markdown(builder: DocumentBuilder, excerpt: Excerpt) -> None:
    from docreview.markup import markdown

    if excerpt.offsets.length:
        embed(builder, markdown.read(builder.document.path, excerpt.text()), excerpt.offsets)


def embed(builder: DocumentBuilder, inner: Document, offsets: OffsetMap) -> None:
    """Add all of `inner` to the builder's document. `offsets` leads from its source to the builder's."""
    outer = builder.document
    shifts = {}
    for block in inner.blocks:
        builder.open(block.kind)
        shifts[block.prose_start] = builder.mark()[1] - block.prose_start
        _copy_prose(builder, inner, offsets, block.prose_start, block.prose_end)
    builder.close()
    for span in inner.spans:
        block = inner.block_at(span.prose_start)
        shift, end = shifts[block.prose_start], min(span.prose_end, block.prose_end)
        if span.prose_start < end:
            outer.spans.append(Span(span.kind, span.prose_start + shift, end + shift))
    for name in ("headings", "links", "anchors", "inline_code", "code_blocks", "comments", "problems"):
        if parts := getattr(inner, name):
            getattr(outer, name).extend([_moved(part, offsets) for part in parts])


def _copy_prose(builder: DocumentBuilder, inner: Document, offsets: OffsetMap, at: int, stop: int) -> None:
    for length, start, end in inner.offsets.pieces(at, stop):
        verbatim = length == end - start
        pieces = offsets.pieces(start, end) if verbatim else [(length, *_range(offsets, start, end))]
        for size, source_start, source_end in pieces:
            builder.append(inner.prose[at : at + size], source_start, source_end)
            at += size


def _moved(part: Part, offsets: OffsetMap) -> Part:
    start, end = _range(offsets, part.start, part.end)
    return replace(part, start=start, end=end)


def _range(offsets: OffsetMap, start: int, end: int) -> tuple[int, int]:
    source_start = offsets.start(start)
    return source_start, max(source_start, offsets.end(end))
