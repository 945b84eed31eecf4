"""The one model that every reader produces and every rule reads.

`start` and `end` count in the source. `prose_start` and `prose_end` count in `Document.prose`.
"""

from bisect import bisect_right
from functools import cached_property
from typing import Literal

from msgspec import Struct

from docreview.core.text import Lines, fold, straighten
from docreview.markup.offsets import OffsetMap
from docreview.markup.sentences import split_sentences

# Stands in the prose for one word that isn't English: inline code, a URL, a variable, a formula.
OPAQUE = "\ufffc"

# A label is a title or caption that opens no section, or a term in a definition list.
BlockKind = Literal["paragraph", "heading", "list-item", "table-cell", "quote", "label"]
SpanKind = Literal["link-text", "strong", "emphasis"]
# link, image, include: a URL or a path. doc, ref, toctree: Sphinx and MyST names.
# xref: AsciiDoc and Antora. relref: Hugo.
LinkKind = Literal["link", "image", "include", "doc", "ref", "toctree", "xref", "relref"]
ProseScope = Literal["prose", "heading", "paragraph", "sentence", "list-item", "table-cell", "link-text"]

_SPACE_FOR_NON_WORD = bytes(byte if byte < 128 and chr(byte).isalnum() else 32 for byte in range(256))
_SHAPES = bytes.maketrans(b"123456789\t\n\r\f\v", b"000000000     ")


class Block(Struct, gc=False):
    kind: BlockKind
    prose_start: int
    prose_end: int


class Span(Struct, gc=False):
    kind: SpanKind
    prose_start: int
    prose_end: int


class Heading(Struct, gc=False):
    """`start` and `end` cover its whole markup. `title` includes the text of inline code."""

    level: int
    title: str
    start: int
    end: int
    explicit_id: str | None = None


class Link(Struct, gc=False):
    """`start` and `end` cover the target. `text` is the link text or alt text, if any was given."""

    kind: LinkKind
    target: str
    start: int
    end: int
    text: str | None = None


class Snippet(Struct, gc=False):
    """Inline code, a comment or an explicit anchor: `text` is its content without the markers."""

    text: str
    start: int
    end: int


class CodeBlock(Struct, gc=False):
    """`text` has lost its indentation but has one line for each source line from `start` on."""

    language: str
    text: str
    start: int
    end: int
    info: str = ""


class Document(Struct, dict=True):
    path: str
    format: str
    source: str
    # One line for each block, with no markup.
    prose: str
    offsets: OffsetMap
    blocks: list[Block] = []
    spans: list[Span] = []
    headings: list[Heading] = []
    links: list[Link] = []
    anchors: list[Snippet] = []
    inline_code: list[Snippet] = []
    code_blocks: list[CodeBlock] = []
    comments: list[Snippet] = []
    front_matter: Snippet | None = None
    # Parts of the page that the reader could not read.
    problems: list[Snippet] = []

    @cached_property
    def lines(self) -> Lines:
        return Lines(self.source)

    @cached_property
    def plain(self) -> str:
        """The prose with typed apostrophes and spaces, at the same offsets."""
        return straighten(self.prose)

    @cached_property
    def lower(self) -> str:
        return fold(self.plain)

    @cached_property
    def shape(self) -> str:
        return shape_of(self.lower)

    @cached_property
    def spaced(self) -> str:
        """`lower` with a space for everything between tokens."""
        return _spaced(self.lower)

    @cached_property
    def tokens(self) -> list[str]:
        return self.spaced.split()

    @cached_property
    def token_line(self) -> str:
        """Lets a rule pass over a page that has a phrase's words, but not in a row."""
        return " ".join(self.tokens)

    @cached_property
    def vocabulary(self) -> set[str]:
        """Lets a rule pass over a page that has none of its words."""
        return set(self.tokens)

    @cached_property
    def sentences(self) -> list[tuple[int, int]]:
        return split_sentences(self.plain)

    def sentence_at(self, offset: int) -> tuple[int, int]:
        index = bisect_right(self.sentences, (offset, len(self.prose))) - 1
        return self.sentences[index] if index >= 0 else (offset, offset)

    def block_at(self, offset: int) -> Block:
        return self.blocks[bisect_right(self.blocks, offset, key=lambda block: block.prose_start) - 1]

    def ranges(self, scope: ProseScope) -> list[tuple[int, int]]:
        """The ranges of the prose that a scope covers, in order."""
        if scope == "prose":
            return [(0, len(self.prose))]
        if scope == "sentence":
            return self.sentences
        parts: list[Span] | list[Block] = self.spans if scope == "link-text" else self.blocks
        return [(part.prose_start, part.prose_end) for part in parts if part.kind == scope]

    def source_range(self, prose_start: int, prose_end: int) -> tuple[int, int]:
        return self.offsets.start(prose_start), self.offsets.end(prose_end)


def ascii_tokens(text: str) -> list[str]:
    """Runs of ASCII letters and digits. Several times as fast as a regular expression."""
    return _spaced(text).split()


def shape_of(text: str) -> str:
    """With 0 for each digit, a space for each kind of space, and ? for all beyond ASCII. Offsets stay."""
    return text.encode("ascii", "replace").translate(_SHAPES).decode()


def _spaced(text: str) -> str:
    return text.encode("ascii", "replace").translate(_SPACE_FOR_NON_WORD).decode()
