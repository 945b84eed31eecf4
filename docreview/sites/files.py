"""Looks at the files around a page, and never fails on one."""

from collections.abc import Iterable
from itertools import islice

from docreview.core import globs
from docreview.core.errors import UnreadableError
from docreview.core.trees import DiskTree, Tree
from docreview.markup.document import Document
from docreview.markup.formats import format_of
from docreview.markup.site import Site
from docreview.sites.address import ancestors, below, join

_MOST_LOOSE_FILES = 20_000


def searchable_paths(tree: Tree) -> Iterable[str]:
    """Outside git the tree can be a whole home folder, which is too much to walk for one page."""
    return islice(tree.list_paths(), _MOST_LOOSE_FILES) if type(tree) is DiskTree else tree.paths


def text_of(tree: Tree, path: str) -> str:
    """The text, which is empty for a file that is missing or can't be read."""
    try:
        return tree.text(path) if tree.is_file(path) else ""
    except UnreadableError:
        return ""


def document_of(site: Site, path: str) -> Document | None:
    """None for a file that is no page or can't be read. A scan of that file says why."""
    try:
        return site.document(path) if format_of(path) else None
    except UnreadableError:
        return None


def first_file(tree: Tree, *paths: str) -> str | None:
    return next(filter(tree.is_file, paths), None)


def is_page(path: str) -> bool:
    """Whether the name alone shows that the file is written in a markup language."""
    return format_of(path) not in (None, "openapi", "plaintext")


class Ignored:
    """What git ignores is what a build writes, so its absence proves nothing."""

    def __init__(self, site: Site) -> None:
        self._tree = site.tree
        self._patterns: dict[str, list[str]] = {}

    def __contains__(self, path: str) -> bool:
        return any(globs.matches(below(path, folder), self._in(folder)) for folder in ancestors(path))

    def _in(self, folder: str) -> list[str]:
        if folder not in self._patterns:
            self._patterns[folder] = glob_lines(text_of(self._tree, join(folder, ".gitignore")))
        return self._patterns[folder]


def glob_lines(text: str) -> list[str]:
    lines = (line.partition(" #")[0].strip() for line in text.split("\n"))
    return [line for line in lines if line and not line.startswith("#")]
