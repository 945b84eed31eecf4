"""One file of a tree, read only as far as a check needs it."""

import posixpath
import re
from collections.abc import Iterable
from functools import cached_property

from msgspec.structs import replace

from docreview.completeness.cutter import cut
from docreview.completeness.pieces import Piece
from docreview.completeness.words import stems
from docreview.core.errors import UnreadableError
from docreview.core.text import fold, straighten
from docreview.markup.document import Document
from docreview.markup.formats import format_of, read_document
from docreview.markup.site import Site

_NAV_FILE = re.compile(
    r"(?:^|/)(?:(?:SUMMARY|_sidebar|nav|toc)\.(?:md|adoc)|\.pages"
    r"|[_.]?(?:mkdocs|sidebars?|toc|nav|navigation|menus?|meta|docs|mint)\.(?:ya?ml|json|toml|[cm]?js|ts))$"
    r"|\.ditamap$"
)
_DATA_SUFFIXES = (".yml", ".yaml", ".json", ".ditamap")


def is_page(path: str) -> bool:
    name = posixpath.basename(path)
    is_bare = name.isupper() and "." not in name
    return is_bare or (format_of(path) is not None and not name.lower().endswith(_DATA_SUFFIXES))


def is_nav(path: str) -> bool:
    return bool(_NAV_FILE.search(path))


class Page:
    """A file that is absent or can't be read is empty."""

    def __init__(self, site: Site, path: str | None) -> None:
        self._site = site
        self.path = path or ""

    @cached_property
    def text(self) -> str:
        try:
            return straighten(self._site.tree.text(self.path)) if self.path else ""
        except UnreadableError:
            return ""

    @cached_property
    def lower(self) -> str:
        return fold(self.text)

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def stems(self) -> list[str]:
        return stems(self.text)

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return frozenset(self.stems)

    @cached_property
    def document(self) -> Document | None:
        try:
            if format_of(self.path):
                return self._site.document(self.path)
            if is_page(self.path):
                # README or NEWS, with no suffix.
                return replace(read_document(f"{self.path}.txt", self.text), path=self.path)
        except UnreadableError:
            pass
        return None

    @cached_property
    def pieces(self) -> list[Piece]:
        return cut(self.document) if self.document else []

    def line_pieces(self, numbers: Iterable[int], path: str | None = None) -> list[Piece]:
        """`path` is the name to cite the file by, if not its own."""
        lines = ((number, self.lines[number - 1].strip()) for number in numbers if number <= len(self.lines))
        return [Piece(path or self.path, number, number, "line", line) for number, line in lines if line]

    def line_at(self, offset: int) -> Piece:
        return self.line_pieces([self.text.count("\n", 0, offset) + 1])[0]
