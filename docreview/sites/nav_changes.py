"""The pages that a change leaves out of the navigation, and the entries that it leaves dangling."""

from collections.abc import Iterator

from msgspec.structs import replace

from docreview.core.changes import FileChange
from docreview.markup.site import Comparison, Site
from docreview.sites.address import parent
from docreview.sites.breakage import changes_build
from docreview.sites.detect import Generators
from docreview.sites.files import is_page
from docreview.sites.generator import Generator
from docreview.sites.inclusions import Inclusions
from docreview.sites.navigation import Entry, Navigation
from docreview.sites.outcomes import Found, Missing, Outcome


def orphans(comparison: Comparison) -> Iterator[tuple[str, Navigation]]:
    """New and moved pages that no entry or include reaches."""
    for change in comparison.files:
        path, old_path = change.path, change.old_path
        if path and path != old_path and is_page(path) and comparison.covers(path):
            navigation = _lacking(comparison.head, path)
            if navigation and not (old_path and _lacking(comparison.base, old_path)):
                yield path, navigation


def dangling(comparison: Comparison) -> Iterator[tuple[Entry, Missing]]:
    """The entries that name no page, unless they named none in the base either."""
    changes = {change.path: change for change in comparison.files}
    is_same_build = not changes_build(comparison)
    for folder, generator in _affected_sites(comparison):
        entries = _entries(generator)
        missing = [(entry, entry.outcome) for entry in entries if isinstance(entry.outcome, Missing)]
        before = _base_outcomes(comparison, folder, generator) if missing else {}
        for entry, now in missing:
            old_path = changes[entry.path].old_path if entry.path in changes else entry.path
            old = before.get((old_path, entry.target))
            if isinstance(old, Found):
                yield entry, replace(now, doubt="") if is_same_build else now
            elif old is None:
                yield entry, now


def _lacking(site: Site, path: str) -> Navigation | None:
    """The navigation that should reach the page and doesn't."""
    navigation = site.shared(Generators).of(path).navigation
    if navigation is None or not navigation.needs_entry(path) or path in navigation.pages:
        return None
    return None if site.shared(Inclusions).hosts(path) else navigation


def _affected_sites(comparison: Comparison) -> Iterator[tuple[str, Generator]]:
    """Each site with a folder from which it is found."""
    generators = comparison.head.shared(Generators)
    folders = {}
    for change in comparison.files:
        for folder in map(parent, filter(None, (change.old_path, change.path))):
            for generator in generators.around(folder):
                if generator not in folders and _can_dangle(comparison, change, generator):
                    folders[generator] = folder
    return ((folder, generator) for generator, folder in folders.items())


def _can_dangle(comparison: Comparison, change: FileChange, generator: Generator) -> bool:
    path = change.old_path or change.path or ""
    if not is_page(path):
        return path.endswith((".yml", ".yaml")) or "sidebar" in path.lower() or path == generator.config
    if change.path != path or generator.may_hold_navigation(path):
        return True
    # An edit can change the id by which a sidebar names the page.
    return change.old_path is not None and _names(comparison.base, path) != _names(comparison.head, path)


def _names(site: Site, path: str) -> list[str]:
    return list(site.shared(Generators).of(path).other_names(path))


def _base_outcomes(
    comparison: Comparison, folder: str, head: Generator
) -> dict[tuple[str | None, str], Outcome]:
    same = (base for base in comparison.base.shared(Generators).around(folder) if base.config == head.config)
    return {(entry.path, entry.target): entry.outcome for base in same for entry in _entries(base)}


def _entries(generator: Generator) -> list[Entry]:
    return generator.navigation.entries if generator.navigation else []
