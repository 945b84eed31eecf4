"""What a change adds and removes, indexed once for all requirements."""

import math
import posixpath
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from heapq import nlargest

from msgspec.structs import replace

from docreview.completeness.pieces import NO_EVIDENCE, Piece, document_pieces, line_pieces
from docreview.completeness.words import stems
from docreview.core.changes import FileChange
from docreview.core.errors import UnreadableError
from docreview.core.text import straighten
from docreview.markup.document import Document, Link
from docreview.markup.formats import format_of, read_document
from docreview.markup.site import Comparison, Site

_DATA_SUFFIXES = (".yml", ".yaml", ".json", ".ditamap")
_CANDIDATES = 12


class Edits:
    def __init__(self, comparison: Comparison) -> None:
        self.head, self.base = comparison.head, comparison.base
        self.files = comparison.files
        self.changed = {change.path: change for change in self.files if change.path}
        self.added: list[Piece] = []
        self.links: list[tuple[Piece, Link]] = []
        # What these files hold is unknown, so nothing is called missing for want of it.
        self.unread: list[str] = []
        self.pieces_of = cache(self._all_pieces)
        self.text_of = cache(lambda path: _text(self.head, path))
        self.added_lines = cache(self._added_lines)
        self._lines_of = cache(lambda path: self.text_of(path).split("\n"))
        self._old_words = cache(self._read_old_words)
        for path, change in self.changed.items():
            self._add_file(path, change)
        self._by_word: dict[str, list[Piece]] = defaultdict(list)
        for piece in self.added:
            for word in piece.words:
                self._by_word[word].append(piece)

    @cached_property
    def removed(self) -> list[Piece]:
        """Each line that the change takes out, under its file's present name and its old number."""
        return [
            piece
            for change in self.files
            if change.old_path and change.removed
            for piece in line_pieces(
                change.path or change.old_path, _text(self.base, change.old_path), change.removed
            )
        ]

    @cached_property
    def pages(self) -> list[str]:
        """Every page of the head, changed or not."""
        return sorted(filter(is_page, self.head.tree.paths))

    def holding(self, words: Iterable[str]) -> list[Piece]:
        """The added pieces that have all these words."""
        wanted = frozenset(words)
        rarest = min((self._by_word.get(word, []) for word in wanted), key=len, default=[])
        return [piece for piece in rarest if wanted <= piece.words]

    def closest(self, words: Iterable[str]) -> list[Piece]:
        """The added pieces that share the most telling words, best first."""
        scores: dict[Piece, float] = defaultdict(float)
        for word in words:
            pieces = self._by_word.get(word, [])
            weight = math.log(1 + len(self.added) / (len(pieces) or 1))
            for piece in pieces:
                scores[piece] += weight
        return nlargest(_CANDIDATES, scores, key=scores.__getitem__)

    def is_new(self, piece: Piece) -> bool:
        """A piece on an added line may only have been moved, wrapped anew or stood beside an edit."""
        return not self.had(piece.path, piece.text) or self._is_short(piece)

    def is_evidence(self, piece: Piece) -> bool:
        return piece.kind not in NO_EVIDENCE and self.is_new(piece)

    def evidence(self, paths: Iterable[str] = ()) -> Iterator[Piece]:
        """The new pieces in these files, or in all."""
        wanted = set(paths)
        return (p for p in self.added if (not wanted or p.path in wanted) and self.is_evidence(p))

    def had(self, path: str, text: str) -> bool:
        """Whether the file had these words in this order before the change."""
        old_path = self.changed[path].old_path
        return bool(old_path) and _spaced(text) in self._old_words(old_path)

    def old_text_of(self, path: str) -> str:
        old_path = self.changed[path].old_path
        return _text(self.base, old_path) if old_path else ""

    def source_of(self, piece: Piece, *, before: int = 0, after: int = 0) -> str:
        """The piece's lines and their neighbours, changed or not."""
        return "\n".join(
            self._lines_of(piece.path)[max(piece.line - 1 - before, 0) : piece.last_line + after]
        )

    def _is_short(self, piece: Piece) -> bool:
        # A few words can be found anywhere by chance. They are new if they now occur more often.
        words, old_path = _spaced(piece.text), self.changed[piece.path].old_path or ""
        return len(piece.words) < 3 and _spaced(self.text_of(piece.path)).count(words) > self._old_words(
            old_path
        ).count(words)

    def _read_old_words(self, path: str) -> str:
        document = _document(self.base, path)
        if not document:
            return _spaced(_text(self.base, path))
        # The source keeps link targets and roles between the words.
        return _spaced(document.source) + _spaced(" ".join(piece.text for piece in document_pieces(document)))

    def _add_file(self, path: str, change: FileChange) -> None:
        if not change.added:
            if is_page(path) and not _document(self.head, path):
                self.unread.append(path)
            return
        document = _document(self.head, path)
        if document:
            pieces = document_pieces(document, change)
            self.added += pieces
            for link in document.links:
                line = document.lines.number(link.start)
                if change.adds(line, line):
                    index = bisect_right(pieces, line, key=lambda piece: piece.line)
                    piece = Piece(
                        path,
                        line,
                        line,
                        "line",
                        document.lines.text(line).strip(),
                        pieces[index - 1].headings if index else (),
                    )
                    self.links.append((piece, link))
        if not document or not is_page(path) or document.problems:
            self.added += self.added_lines(path)

    def _added_lines(self, path: str) -> list[Piece]:
        return line_pieces(path, self.text_of(path), self.changed[path].added) if path in self.changed else []

    def _all_pieces(self, path: str) -> list[Piece]:
        document = _document(self.head, path)
        return document_pieces(document) if document else []


def is_page(path: str) -> bool:
    name = posixpath.basename(path)
    is_bare = name.isupper() and "." not in name
    return is_bare or (format_of(path) is not None and not name.lower().endswith(_DATA_SUFFIXES))


def _document(site: Site, path: str) -> Document | None:
    try:
        if format_of(path) or not is_page(path):
            return site.document(path) if format_of(path) else None
        # README or NEWS, with no suffix.
        return replace(read_document(f"{path}.txt", site.tree.text(path)), path=path)
    except UnreadableError:
        return None


def _text(site: Site, path: str) -> str:
    try:
        return straighten(site.tree.text(path))
    except UnreadableError:
        return ""


def _spaced(text: str) -> str:
    return f" {' '.join(stems(text))} "
