"""Flags new pages that the navigation doesn't reach, and entries that a change leaves dangling."""

from collections.abc import Iterator
from typing import ClassVar

from docreview.engine.check import Check, Hit, Undecided
from docreview.markup.site import Comparison, Site
from docreview.sites.outcomes import Missing


class Kind(Check, kw_only=True):
    checks_pages_of_a_change: ClassVar[bool] = False

    def change(self, comparison: Comparison) -> Iterator[tuple[str, Hit | Undecided]]:
        from docreview.sites.nav_changes import dangling, orphans

        for path, navigation in orphans(comparison):
            yield path, _orphan(comparison.head, path, navigation.place)
        for entry, missing in dangling(comparison):
            if missing.doubt:
                yield entry.path, Undecided(missing.doubt, entry.start)
            else:
                yield entry.path, _dangling(comparison.head, entry.start, entry.target, missing)


def _orphan(site: Site, path: str, place: str) -> Hit:
    """The hit is on the page's title, or else on its first line."""
    from docreview.sites.files import document_of, text_of

    text = text_of(site.tree, path)
    document = document_of(site, path)
    start = document.headings[0].start if document and document.headings else 0
    line = text[start:].partition("\n")[0]
    values = {
        "problem": "No navigation entry or include reaches this page",
        "advice": f"Add it to {place}, or include it in another page",
    }
    return Hit(start, start + len(line), values=values, context=path)


def _dangling(site: Site, start: int, target: str, missing: Missing) -> Hit:
    from docreview.sites.nearest import Nearest

    nearest = site.shared(Nearest).file(missing.name, wants_page=True)
    advice = f"Point it at {nearest} if that is the page" if nearest else "Point it at a page that exists"
    values = {
        "problem": f"The navigation entry “{target}” names no page",
        "advice": f"{advice}, or remove it",
    }
    return Hit(start, start + len(target), values=values)
