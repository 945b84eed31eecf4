"""Collects what a reader finds into a Document. All offsets count in the source."""

import re
from collections.abc import Callable
from functools import cache

from docreview.markup.document import OPAQUE, Block, BlockKind, Document, Heading, Snippet, Span, SpanKind
from docreview.markup.offsets import OffsetMap


@cache
def _not_verbatim() -> re.Pattern[str]:
    url = r"""(?<![\w+.-])(?:[a-zA-Z][\w+.-]{0,20}://|www\.(?=\w))(?:[^\s<>]*[^\s<>.,;:!?)\]'"”])?"""
    return re.compile(rf"(?P<url>{url})|(?<![ \t])[ \t]*\n\s*")


class DocumentBuilder:
    """Add prose with the methods. Append links, anchors, code blocks and comments to `document`."""

    def __init__(self, path: str, format: str, source: str) -> None:
        self.source = source
        self._offsets = OffsetMap()
        self.document = Document(path, format, source, "", self._offsets)
        self.kind: BlockKind = "paragraph"
        self._pieces: list[str] = []
        self._block_start = 0
        self._source_end = 0
        self._after_space = True
        self._code_at: dict[int, str] = {}
        self._asides: list[Callable[[], None]] = []

    @property
    def in_block(self) -> bool:
        """Whether the current block has any prose yet."""
        return self._offsets.length > self._block_start

    def open(self, kind: BlockKind) -> None:
        """End the current block. The next prose starts one of this kind."""
        self.close()
        self.kind = kind

    def close(self) -> None:
        """End the current block. The next prose starts another of the same kind."""
        offsets = self._offsets
        end = offsets.length
        if end > self._block_start:
            pieces = self._pieces
            if self._after_space:
                # Padding becomes line breaks, so that no block ends in a space.
                kept = pieces[-1].rstrip(" ")
                end -= len(pieces[-1]) - len(kept)
                pieces[-1] = kept.ljust(len(pieces[-1]), "\n")
            self.document.blocks.append(Block(self.kind, self._block_start, end))
            pieces.append("\n")
            offsets.add(1, self._source_end, self._source_end)
            self._block_start = offsets.length
            self._after_space = True
        if self._asides:
            self._add_asides()

    def aside(self, add_prose: Callable[[], None]) -> None:
        """Add a label, such as alt text, once the current block ends, so that it splits no sentence."""
        self._asides.append(add_prose)

    def text(self, start: int, end: int) -> None:
        """Copy prose from the source. A line break becomes one space, and a bare URL one opaque word."""
        text = self.source[start:end]
        if self._after_space:
            text = text.lstrip()
            start = end - len(text)
        has_url = "://" in text or "www." in text
        if has_url or ("\n" in text and ("\n " in text or " \n" in text or "\n\n" in text)):
            base = start
            for found in _not_verbatim().finditer(text):
                self._verbatim(start, base + found.start())
                start = base + found.end()
                self.replace(OPAQUE if found["url"] else " ", base + found.start(), start)
            self._verbatim(start, end)
        elif text:
            if "\n" in text or "\t" in text:
                text = text.replace("\n", " ").replace("\t", " ")
            self.append(text, start, end)

    def replace(self, text: str, start: int, end: int) -> None:
        """Add prose that the source spells another way, such as an entity."""
        if text.isspace():
            if self._after_space:
                return
            text = " "
        if text:
            self.append(text.replace("\n", " "), start, end)

    def opaque(self, start: int, end: int) -> None:
        self.append(OPAQUE, start, end)

    def line_break(self, start: int, end: int) -> None:
        """A forced break parts two items, unless, outside a table, the sentence goes on in lower case."""
        goes_on = self.source[end : end + 80].lstrip(" \t\n>*_")[:1].islower()
        if self.kind == "heading" or (goes_on and self.kind != "table-cell"):
            self.replace(" ", start, end)
        else:
            self.close()

    def code(self, text: str, start: int, end: int) -> None:
        self._code_at[len(self._pieces)] = text
        self.document.inline_code.append(Snippet(text, start, end))
        self.append(OPAQUE, start, end)

    def mark(self) -> tuple[int, int]:
        """Remember this point, for `span`, `heading` or `text_since`."""
        return len(self._pieces), self._offsets.length

    def text_since(self, mark: tuple[int, int]) -> str:
        """The prose since the mark, with inline code spelled out."""
        indexes = range(mark[0], len(self._pieces))
        return "".join([self._code_at.get(index, self._pieces[index]) for index in indexes]).strip()

    def span(self, kind: SpanKind, mark: tuple[int, int]) -> None:
        if self._offsets.length > mark[1]:
            self.document.spans.append(Span(kind, mark[1], self._offsets.length))

    def heading(
        self, level: int, mark: tuple[int, int], start: int, end: int, explicit_id: str | None = None
    ) -> None:
        """Record the prose since the mark as a section's heading, and end its block."""
        self.document.headings.append(Heading(level, self.text_since(mark), start, end, explicit_id))
        self.open("paragraph")

    def finish(self) -> Document:
        self.close()
        self.document.prose = "".join(self._pieces)
        return self.document

    def append(self, text: str, start: int, end: int) -> None:
        """Add prose exactly as given. It must not be empty."""
        self._pieces.append(text)
        self._offsets.add(len(text), start, end)
        self._source_end = end
        self._after_space = text[-1] == " "

    def _verbatim(self, start: int, end: int) -> None:
        if end > start:
            self.append(self.source[start:end].replace("\n", " ").replace("\t", " "), start, end)

    def _add_asides(self) -> None:
        asides, self._asides = self._asides, []
        kind, self.kind = self.kind, "label"
        for add_prose in asides:
            add_prose()
            self.close()
        self.kind = kind
