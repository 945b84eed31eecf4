"""What a change adds and removes, indexed once for all requirements."""

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cache, cached_property, partial
from heapq import nlargest

from docreview.completeness.cutter import cut
from docreview.completeness.novelty import Novelty
from docreview.completeness.pages import Page, is_nav, is_page
from docreview.completeness.pieces import NO_EVIDENCE, Piece, PieceKind
from docreview.core.changes import FileChange
from docreview.markup.document import Document, Link
from docreview.markup.site import Comparison

_CANDIDATES = 12


class Edits:
    def __init__(self, comparison: Comparison) -> None:
        self.tree = comparison.head.tree
        self.files = comparison.files
        self.changed = {change.path: change for change in self.files if change.path}
        self.added: list[Piece] = []
        # Each with the line that it stands on.
        self.links: list[tuple[Piece, Link]] = []
        # What these pages hold is unknown, so nothing is called missing for want of it.
        self.unread: list[str] = []
        self.page = cache(partial(Page, comparison.head))
        self.added_lines = cache(self._added_lines)
        self._base_page = cache(partial(Page, comparison.base))
        self.novelty = {path: Novelty(self.old_page(path), self.page(path)) for path in self.changed}
        self.is_new = cache(lambda piece: self.novelty[piece.path].is_new(piece))
        self._closest = cache(self._rank)
        for path, change in self.changed.items():
            self._add_file(self.page(path), change)
        self.by_word: dict[str, list[Piece]] = defaultdict(list)
        for piece in self.added:
            for word in piece.words:
                self.by_word[word].append(piece)

    @cached_property
    def removed(self) -> list[Piece]:
        """Each line that the change takes out, under its file's present name and its old number."""
        return [
            piece
            for change in self.files
            for piece in self._base_page(change.old_path).line_pieces(change.removed, change.path)
        ]

    @cached_property
    def pages(self) -> list[str]:
        """Every page of the head, changed or not."""
        return sorted(filter(is_page, self.tree.paths))

    @cached_property
    def navs(self) -> list[str]:
        return sorted(filter(is_nav, self.tree.paths))

    def old_page(self, path: str) -> Page:
        return self._base_page(self.changed[path].old_path)

    def holding(self, words: Iterable[str]) -> list[Piece]:
        """The added pieces that have all these words."""
        wanted = frozenset(words)
        rarest = min((self.by_word.get(word, []) for word in wanted), key=len, default=[])
        return [piece for piece in rarest if wanted <= piece.words]

    def closest(self, words: Iterable[str]) -> list[Piece]:
        """The added pieces that share the most telling words, best first."""
        return self._closest(tuple(words))

    def is_evidence(self, piece: Piece) -> bool:
        return piece.kind not in NO_EVIDENCE and self.is_new(piece)

    def evidence(self, paths: Collection[str] = (), kind: PieceKind | None = None) -> Iterator[Piece]:
        """The new pieces in these files, or in all."""
        pieces = (p for p in self.added if (not kind or p.kind == kind) and (not paths or p.path in paths))
        return filter(self.is_evidence, pieces)

    def source_of(self, piece: Piece, *, before: int = 0, after: int = 0) -> str:
        """The piece's lines and their neighbours, changed or not."""
        return "\n".join(
            self.page(piece.path).lines[max(piece.line - 1 - before, 0) : piece.last_line + after]
        )

    def _rank(self, words: tuple[str, ...]) -> list[Piece]:
        scores: dict[Piece, float] = defaultdict(float)
        for word in words:
            pieces = self.by_word.get(word, [])
            weight = math.log(1 + len(self.added) / (len(pieces) or 1))
            for piece in pieces:
                scores[piece] += weight
        return nlargest(_CANDIDATES, scores, key=scores.__getitem__)

    def _add_file(self, page: Page, change: FileChange) -> None:
        document = page.document
        if document:
            pieces = cut(document, change)
            self.added += pieces
            self.links += _added_links(document, change, pieces)
        elif is_page(page.path) and not page.text:
            self.unread.append(page.path)
        if not document or not is_page(page.path):
            self.added += self.added_lines(page.path)

    def _added_lines(self, path: str) -> list[Piece]:
        return self.page(path).line_pieces(self.changed[path].added) if path in self.changed else []


def _added_links(document: Document, change: FileChange, pieces: list[Piece]) -> Iterator[tuple[Piece, Link]]:
    for link in document.links:
        line = document.lines.number(link.start)
        if change.adds(line, line):
            index = bisect_right(pieces, line, key=lambda piece: piece.line)
            headings = pieces[index - 1].headings if index else ()
            yield Piece(document.path, line, line, "line", document.lines.text(line), headings), link
