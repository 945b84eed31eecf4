"""Cuts a document into pieces, and marks those that only promise content."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import groupby

from docreview.completeness.pieces import NO_EVIDENCE, Piece, PieceKind
from docreview.completeness.words import stem_set
from docreview.core.changes import FileChange
from docreview.markup.document import OPAQUE, Block, Document
from docreview.markup.sentences import split_sentences

_PLACEHOLDER = re.compile(
    r"\b(?:TODO|FIXME|TBD|TBA|TBC|XXX|WIP)\b"
    r"|(?i:\btodo:|coming soon|lorem ipsum|under construction|check back"
    r"|(?:work|still) in progress|stay tuned|watch this space|still (?:working|being written)"
    r"|\bplaceholder\W*$"
    r"|(?:to|will) (?:be|get) (?:\w+ )?(?:written|documented|added|described|covered|determined|confirmed"
    r"|completed|filled)"
    r"|will (?:\w+ )?(?:describe|document|explain|cover) |note to self"
    r"|(?:details|docs|more|content) (?:to|will) (?:come|follow)"
    r"|not (?:yet )?(?:been )?(?:documented|written)|goes here)"
)
# Each phrase above has one of these words. Looking them up is quicker than a search.
_PLACEHOLDER_HINTS = stem_set(
    "todo fixme tbd tba tbc xxx wip soon lorem construction back progress tuned watch still placeholder"
    " will self"
    " come follow documented written goes added described covered determined confirmed completed filled"
)


def cut(document: Document, change: FileChange | None = None) -> list[Piece]:
    """The pieces in the page's order. With a `change`, only those on the lines that it adds."""
    pieces = sorted(_Cutter(document, change).cut(), key=lambda piece: piece.line)
    noted_line = 0
    for piece in pieces:
        is_marked = not _PLACEHOLDER_HINTS.isdisjoint(piece.words) and _PLACEHOLDER.search(piece.text)
        if piece.kind != "comment" and (is_marked or piece.line == noted_line):
            piece.kind, noted_line = "placeholder", piece.last_line
    _mark_hollow_headings(pieces, document)
    return pieces


def _mark_hollow_headings(pieces: list[Piece], document: Document) -> None:
    filled = {
        piece.headings[: depth + 1]
        for piece in pieces
        if piece.kind not in (*NO_EVIDENCE, "heading")
        for depth in range(len(piece.headings))
    }
    promised = {piece.headings for piece in pieces if piece.kind == "placeholder"}
    starts = [heading.start for heading in document.headings] + [len(document.source)]
    for piece in pieces:
        if piece.kind == "heading" and (trail := (*piece.headings, piece.text)) not in filled:
            end = starts[bisect_right(starts, document.lines.offset(piece.last_line), hi=len(starts) - 1)]
            below = document.source[document.lines.offset(piece.last_line) : end].partition("\n")[2]
            if trail in promised or not re.search(r"\w", re.sub(r"(?s)<!--.*?(?:-->|\Z)", "", below)):
                piece.kind = "hollow heading"


class _Cutter:
    def __init__(self, document: Document, change: FileChange | None) -> None:
        self._document = document
        self._change = change
        self._code = {snippet.start: snippet.text for snippet in document.inline_code}
        self._heading_lines = [document.lines.number(heading.start) for heading in document.headings]
        self._trails: list[tuple[str, ...]] = [()]
        trail: dict[int, str] = {}
        for heading in document.headings:
            trail = {level: title for level, title in trail.items() if level < heading.level}
            trail[heading.level] = heading.title
            self._trails.append(tuple(trail.values()))

    def cut(self) -> Iterator[Piece]:
        document = self._document
        for is_table, group in groupby(document.blocks, key=lambda block: block.kind == "table-cell"):
            blocks = list(group)
            yield from self._rows(blocks) if is_table else self._sentences(blocks)
        for heading, trail in zip(document.headings, self._trails[1:], strict=True):
            for piece in self._piece("heading", heading.title, heading.start, heading.start + 1):
                piece.headings = trail[:-1]
                yield piece
        for block in document.code_blocks:
            yield from self._piece("code", block.text, block.start, block.end, block.language)
        for comment in document.comments:
            yield from self._piece("comment", comment.text, comment.start, comment.end)
        if front := document.front_matter:
            yield from self._piece("line", front.text, front.start, front.end)

    def _sentences(self, blocks: list[Block]) -> Iterator[Piece]:
        for block in blocks:
            start, end = block.prose_start, block.prose_end
            if block.kind == "heading" or not (
                lines := self._added(*self._document.source_range(start, end))
            ):
                continue
            for first, last in split_sentences(self._document.plain[start:end]):
                span = (start + first, start + last)
                own = lines if lines[0] == lines[1] else self._added(*self._document.source_range(*span))
                if own:
                    yield self._at(own, "sentence", self._text(*span))

    def _rows(self, cells: list[Block]) -> Iterator[Piece]:
        document, head = self._document, None
        for line, row in groupby(
            cells, lambda cell: document.lines.number(document.offsets.start(cell.prose_start))
        ):
            if head is None or self._change is None or self._change.adds(line, line):
                text = " | ".join(self._text(cell.prose_start, cell.prose_end) for cell in row)
                if self._change is None or self._change.adds(line, line):
                    yield self._at((line, line), "row", text, f"table | {head or ''}")
                head = head or text

    def _piece(self, kind: PieceKind, text: str, start: int, end: int, label: str = "") -> Iterator[Piece]:
        if lines := self._added(start, end):
            yield self._at(lines, kind, text, label)

    def _at(self, lines: tuple[int, int], kind: PieceKind, text: str, label: str = "") -> Piece:
        trail = self._trails[bisect_right(self._heading_lines, lines[0])]
        return Piece(self._document.path, *lines, kind, text, trail, label)

    def _added(self, start: int, end: int) -> tuple[int, int] | None:
        lines = self._document.lines.number(start), self._document.lines.number(max(start, end - 1))
        return lines if self._change is None or self._change.adds(*lines) else None

    def _text(self, start: int, end: int) -> str:
        text = self._document.plain[start:end]
        if OPAQUE not in text:
            return text
        return re.sub(OPAQUE, lambda found: self._spelled_out(start + found.start()), text)

    def _spelled_out(self, offset: int) -> str:
        start, end = self._document.source_range(offset, offset + 1)
        return f"`{self._code[start]}`" if start in self._code else self._document.source[start:end]
