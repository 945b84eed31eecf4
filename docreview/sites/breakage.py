"""The links that a change breaks without touching them."""

import re
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from docreview.core.changes import FileChange
from docreview.markup.document import Document, Link
from docreview.markup.site import Comparison
from docreview.sites.address import ancestors, parent, stem
from docreview.sites.files import document_of, is_page, text_of
from docreview.sites.links import Links
from docreview.sites.nearest import name_of
from docreview.sites.outcomes import Found, Missing
from docreview.sites.search import Search

_BUILD_FILES = r"(?:^|/)(?:mkdocs|conf|docusaurus\.config|hugo|config|antora|_content)\.\w+$"


class Break(Struct):
    page: Document
    link: Link
    missing: Missing
    # Where the file is now that the link led to.
    moved_to: str | None = None


class Breakage:
    def __init__(self, comparison: Comparison) -> None:
        self._comparison = comparison
        self._base = comparison.base.shared(Links)
        self._head = comparison.head.shared(Links)
        self._changes = {change.path: change for change in comparison.files if change.path}
        self._changes_build = changes_build(comparison)
        self._moves = {change.old_path: change.path for change in comparison.files}

    def links(self) -> Iterator[Break]:
        """Each link that led somewhere in the base, on a line that the change doesn't add."""
        for path in self._suspects():
            change = self._changes.get(path, FileChange(path, path))
            page = document_of(self._comparison.head, path) if change.old_path else None
            if page:
                yield from self._broken_in(page, change)

    def _broken_in(self, page: Document, change: FileChange) -> Iterator[Break]:
        lost = []
        for link in page.links:
            line = page.lines.number(link.start)
            # On an added line, the page's own check reports all but the doubtful links.
            if isinstance(now := self._head.follow(page, link), Missing) and (
                now.doubt or not change.adds(line, line)
            ):
                lost.append((link, now))
        old = page
        if lost and page.path in self._changes:
            old = document_of(self._comparison.base, change.old_path or "") or page
        old_links = {(link.kind, link.target): link for link in old.links}
        for link, now in lost:
            old_link = old_links.get((link.kind, link.target))
            if old_link is None and not now.doubt:
                yield Break(page, link, now)
            elif old_link and isinstance(before := self._base.follow(old, old_link), Found):
                missing = replace(now, doubt="") if self._settles(before, now) else now
                yield Break(page, link, missing, self._moves.get(before.path, before.path))

    def _settles(self, before: Found, now: Missing) -> bool:
        """Whether the base lifts the doubt: the same build won't start to generate the target."""
        if before.doubt or self._changes_build:
            return False
        if now.noun != "anchor":
            return True
        anchors = self._base.anchors(before.path)
        return anchors is not None and anchors.may_generate(now.name)

    def _suspects(self) -> list[str]:
        """The pages that have a reason to be parsed."""
        head = self._comparison.head.tree
        search = Search(name for change in self._comparison.files for name in self._lost_names(change))
        suspects = {path for path, change in self._changes.items() if change.old_path and is_page(path)}
        if search:
            # A link up to an index page, such as `../`, has no name in it.
            gone = [c.old_path for c in self._comparison.files if c.old_path and c.old_path != c.path]
            indexed = {parent(path) for path in gone if name_of(path) != stem(path).lower()}
            for path in filter(is_page, head.paths - suspects):
                if not indexed.isdisjoint(ancestors(path)) or search.is_in(text_of(head, path)):
                    suspects.add(path)
        return sorted(filter(self._comparison.covers, suspects))

    def _lost_names(self, change: FileChange) -> Iterator[str]:
        """Words of which a link has at least one, if this change breaks it."""
        old, new = change.old_path, change.path
        if old is None:
            return
        if old != new:
            yield from (stem(old), name_of(old))
            gone = (folder for folder in ancestors(old) if not self._comparison.head.tree.is_folder(folder))
            yield from (folder.rpartition("/")[2] for folder in gone)
        if not is_page(old):
            return
        generator = self._base.generators.of(old)
        other_names = set(generator.other_names(old))
        if old == new:
            other_names -= set(self._head.generators.of(new).other_names(new))
        yield from (stem(re.split("[:/]", name.strip("/"))[-1]) for name in other_names)
        if change.removed or old != new:
            mark = "#" if generator.marks_anchors else ""
            yield from self._lost_anchors(old, new, mark)

    def _lost_anchors(self, old: str, new: str | None, mark: str) -> set[str]:
        before = self._base.anchors(old)
        after = self._head.anchors(new) if new else None
        if before is None:
            return set()
        lost = {mark + name for name in before.names - (after.names if after else set()) if name}
        # Where the slug is a guess, a link to the heading has at least the name of the page.
        return lost | ({name_of(old)} if after and before.guesses - after.guesses else set())


def changes_build(comparison: Comparison) -> bool:
    """Whether the change adds more to a site's config than entries of its navigation."""
    for change in comparison.files:
        if change.path and re.search(_BUILD_FILES, change.path):
            lines = enumerate(text_of(comparison.head.tree, change.path).split("\n"), 1)
            if any(change.adds(number, number) and ".md" not in line for number, line in lines):
                return True
    return False
