"""The pages of a tree, and two trees side by side: what a rule sees beyond its own page."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

from msgspec import Struct

from docreview.config.settings import Settings
from docreview.core.changes import FileChange
from docreview.core.errors import NotDocumentationError, UnreadableError
from docreview.core.trees import Tree
from docreview.markup.document import Document
from docreview.markup.formats import format_of, read_document

T = TypeVar("T")


class Site:
    def __init__(self, tree: Tree, settings: Settings, outside: dict[str, Tree] | None = None) -> None:
        self.tree = tree
        self.settings = settings
        # Other repositories that the settings name, by the name that they have there.
        self.outside = outside or {}
        self._shared: dict[object, Any] = {}
        # Bounded, so that memory stays flat on a large site.
        self.document: Callable[[str], Document] = lru_cache(maxsize=64)(self._read)

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return Site, (self.tree, self.settings, self.outside)

    def shared(self, build: "Callable[[Site], T]") -> T:
        """Build an index of the site once, for every page and rule that asks for it."""
        if build not in self._shared:
            self._shared[build] = build(self)
        built: T = self._shared[build]
        return built

    def is_page(self, path: str) -> bool:
        """Whether the file is documentation, readable or not. Most YAML and JSON files aren't."""
        try:
            return format_of(path) is not None and self.document(path) is not None
        except UnreadableError as error:
            return not isinstance(error, NotDocumentationError)

    def _read(self, path: str) -> Document:
        return read_document(path, self.tree.text(path))


class Comparison(Struct):
    base: Site
    head: Site
    # Every file that differs, documentation or not.
    files: list[FileChange]
    # Whether the settings leave a path to be scanned, and the rule that asks is on for it.
    covers: Callable[[str], bool] = lambda path: True
