"""Collects what a reader finds into a Document. All offsets count in the source."""

import re

from docreview.markup.document import OPAQUE, Block, BlockKind, Document, Heading, Snippet, Span, SpanKind
from docreview.markup.offsets import OffsetMap

_URL = r"""(?<![\w+.-])[a-zA-Z][\w+.-]{0,20}://(?:[^\s<>]*[^\s<>.,;:!?)\]'"”])?"""
_NOT_VERBATIM = re.compile(rf"(?P<url>{_URL})|(?<![ \t])[ \t]*\n\s*")


class DocumentBuilder:
    """Add prose with the methods. Append links, anchors, code blocks and comments to `document`."""

    def __init__(self, path: str, format: str, source: str) -> None:
        self.source = source
        self._offsets = OffsetMap()
        self.document = Document(path, format, source, "", self._offsets)
        self._pieces: list[str] = []
        self._kind: BlockKind = "paragraph"
        self._block_start = 0
        self._after_space = True
        self._code_at: dict[int, str] = {}

    def open(self, kind: BlockKind) -> None:
        """End the current block. The next prose starts one of this kind."""
        self.close()
        self._kind = kind

    def close(self) -> None:
        """End the current block. The next prose starts another of the same kind."""
        end = self._offsets.length
        if end > self._block_start:
            last = self._pieces[-1]
            trailing = len(last) - len(last.rstrip(" "))
            self.document.blocks.append(Block(self._kind, self._block_start, end - trailing))
            # Padding becomes line breaks, so that no block ends in a space.
            self._pieces[-1] = last.rstrip(" ") + "\n" * trailing
            source_end = self._offsets.end(end)
            self._append("\n", source_end, source_end)
            self._block_start = self._offsets.length
        self._after_space = True

    def text(self, start: int, end: int) -> None:
        """Copy prose from the source. A line break becomes one space, and a bare URL one opaque word."""
        text = self.source[start:end]
        if self._after_space:
            text = text.lstrip()
            start = end - len(text)
        if "://" in text or ("\n" in text and ("\n " in text or " \n" in text or "\n\n" in text)):
            base = start
            for found in _NOT_VERBATIM.finditer(text):
                self._verbatim(self.source[start : base + found.start()], start)
                start = base + found.end()
                self.replace(OPAQUE if found["url"] else " ", base + found.start(), start)
            text = self.source[start:end]
        self._verbatim(text, start)

    def replace(self, text: str, start: int, end: int) -> None:
        """Add prose that the source spells another way, such as an entity."""
        if text.isspace():
            if self._after_space:
                return
            text = " "
        if text:
            self._append(text.replace("\n", " "), start, end)

    def opaque(self, start: int, end: int) -> None:
        self._append(OPAQUE, start, end)

    def code(self, text: str, start: int, end: int) -> None:
        self._code_at[len(self._pieces)] = text
        self.document.inline_code.append(Snippet(text, start, end))
        self._append(OPAQUE, start, end)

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

    def _verbatim(self, text: str, start: int) -> None:
        if text:
            self._append(text.replace("\n", " ").replace("\t", " "), start, start + len(text))

    def _append(self, text: str, start: int, end: int) -> None:
        self._pieces.append(text)
        self._offsets.add(len(text), start, end)
        self._after_space = text[-1] == " "
