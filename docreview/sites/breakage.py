"""The links that a change breaks without touching them."""

import re
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from docreview.core.changes import FileChange
from docreview.markup.document import Document, Link
from docreview.markup.site import Comparison
from docreview.sites.files import document_of, is_page, text_of
from docreview.sites.links import Links
from docreview.sites.losses import Losses
from docreview.sites.outcomes import Found, Missing
from docreview.sites.rewording import is_rewording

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
        head = self._comparison.head
        changes = [change for change in self._comparison.files if not self._is_harmless(change)]
        losses = Losses(self._comparison, changes)
        edited = {change.path for change in changes if change.path and change.old_path}
        # The other pages are searched before any is parsed, and only if something is lost.
        others = head.tree.paths - {change.path for change in changes} if losses else frozenset()
        for path in sorted(filter(is_page, edited | others)):
            is_near = path in edited or losses.is_near(path)
            is_suspect = is_near or losses.search.is_in(text_of(head.tree, path))
            if is_suspect and self._comparison.covers(path) and (page := document_of(head, path)):
                links = [link for link in page.links if is_near or losses.search.is_in(link.target)]
                yield from self._broken_in(page, links, self._changes.get(path, FileChange(path, path)))

    def _is_harmless(self, change: FileChange) -> bool:
        return (
            not self._changes_build and is_page(change.path or "") and is_rewording(self._comparison, change)
        )

    def _broken_in(self, page: Document, links: list[Link], change: FileChange) -> Iterator[Break]:
        lost = []
        for link in links:
            line = page.lines.number(link.start)
            now = self._head.follow(page, link)
            # On an added line, the page's own check reports all but the doubtful links.
            if isinstance(now, Missing) and (now.doubt or not change.adds(line, line)):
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


def changes_build(comparison: Comparison) -> bool:
    """Whether the change adds more to a site's config than entries of its navigation."""
    for change in comparison.files:
        if change.path and re.search(_BUILD_FILES, change.path):
            lines = enumerate(text_of(comparison.head.tree, change.path).split("\n"), 1)
            if any(change.adds(number, number) and ".md" not in line for number, line in lines):
                return True
    return False
