"""What a change takes away that links may name."""

import re
from collections.abc import Iterator

from docreview.core.changes import FileChange
from docreview.markup.site import Comparison, Site
from docreview.sites.address import ancestors, parent, stem
from docreview.sites.files import document_of, is_page, text_of
from docreview.sites.inclusions import Inclusions
from docreview.sites.links import Links
from docreview.sites.nearest import INDEX_NAMES, name_of
from docreview.sites.search import Search

_COMMENT = r"<!--|\{/\*|////|\{%-? *comment"


class Losses:
    """A link that the change breaks has a name in `search`, or stands in a page that `is_near`."""

    def __init__(self, comparison: Comparison, changes: list[FileChange]) -> None:
        self._base, self._head = comparison.base, comparison.head
        self._near_pages: set[str] = set()
        self._near_folders: set[str] = set()
        self.search = Search(name for change in changes for name in self._lost_names(change))

    def __bool__(self) -> bool:
        return bool(self.search or self._near_pages)

    def is_near(self, path: str) -> bool:
        """Whether the page can link to what is lost without naming it, as with `../` or `#anchor`."""
        return path in self._near_pages or not self._near_folders.isdisjoint(ancestors(path))

    def _lost_names(self, change: FileChange) -> Iterator[str]:
        old, new = change.old_path, change.path
        if old is None:
            return
        if old != new:
            yield name_of(old)
            gone = (folder for folder in ancestors(old) if not self._head.tree.is_folder(folder))
            yield from (folder.rpartition("/")[2] for folder in gone)
        if not is_page(old):
            return
        names = _names(self._base, old) - (_names(self._head, old) if old == new else set())
        yield from names
        if names and _is_index(old):
            self._near_folders.add(parent(old))
        if change.removed or old != new or self._may_hide_text(old):
            yield from self._lost_anchors(old, new)
            yield from _labels(self._base, old) - _labels(self._head, new)

    def _may_hide_text(self, path: str) -> bool:
        """Added lines take an anchor away only by making a comment of it."""
        before, after = (re.findall(_COMMENT, text_of(site.tree, path)) for site in (self._base, self._head))
        return before != after

    def _lost_anchors(self, old: str, new: str | None) -> Iterator[str]:
        """Each anchor, with the name of a page that had it."""
        links = self._base.shared(Links)
        before = links.anchors(old)
        after = self._head.shared(Links).anchors(old) if old == new else None
        if before is None:
            return
        lost = before.names - (after.names if after else set())
        if after and before.guesses - after.guesses:
            lost.add("")  # The slug is unknown, so any link to the page may have it.
        hosts = links.hosts(old) if lost else []
        if lost and links.may_be_included(old):
            self._near_pages |= self._base.shared(Inclusions).with_parts([old, *hosts])
        for page in [old, *hosts] if after else hosts:
            names = [""] if _is_index(page) else _names(self._base, page)
            yield from (f"{name} {anchor}" for name in names for anchor in lost)


def _is_index(path: str) -> bool:
    return stem(path).lower() in INDEX_NAMES


def _names(site: Site, path: str) -> set[str]:
    """The last part of each path, URL and alias of the page."""
    others = site.shared(Links).generators.of(path).other_names(path)
    return {stem(path), *(stem(re.split("[:/]", name.strip("/"))[-1]) for name in others)} - {""}


def _labels(site: Site, path: str | None) -> set[str]:
    document = document_of(site, path) if path else None
    return set(site.shared(Links).generators.of(document.path).labels_in(document)) if document else set()
