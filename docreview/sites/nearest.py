"""The existing name that a writer most likely meant."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from docreview.markup.site import Site
from docreview.sites.address import extension, parent, stem
from docreview.sites.files import is_page, searchable_paths

_NEIGHBOURS = 20
INDEX_NAMES = ("index", "_index", "readme")


class Names:
    """Compares a name only with those that start or end like it, so a long list takes no longer."""

    def __init__(self, names: Iterable[str], cutoff: float = 0.6) -> None:
        self._cutoff = cutoff
        self._answers: dict[str, str | None] = {}
        self._spellings = {name.lower(): name for name in sorted(names)}
        self._forwards = sorted(self._spellings)
        self._backwards = sorted(name[::-1] for name in self._spellings)

    def nearest(self, name: str) -> str | None:
        name = name.lower()[:200]
        if name not in self._spellings and name not in self._answers:
            self._answers[name] = self._search(name)
        return self._spellings.get(name) or self._answers.get(name)

    def _search(self, name: str) -> str | None:
        from difflib import get_close_matches

        around = {*_around(self._forwards, name), *(n[::-1] for n in _around(self._backwards, name[::-1]))}
        close = get_close_matches(name, around, n=1, cutoff=self._cutoff)
        return self._spellings[close[0]] if close else None


class Nearest:
    """Finds files by name."""

    def __init__(self, site: Site) -> None:
        self._by_name: defaultdict[str, list[str]] = defaultdict(list)
        for path in sorted(searchable_paths(site.tree)):
            self._by_name[name_of(path)].append(path)

    def named(self, path: str) -> list[str]:
        """The files that go by the same name as this one."""
        return self._by_name.get(name_of(path), [])

    def file(self, wanted: str, wants_page: bool) -> str | None:
        """A file of that name or nearly, as close to its folder as there is one."""
        name = (self._pages if wants_page else self._all).nearest(name_of(wanted))
        paths = [path for path in self._by_name.get(name or "", []) if is_page(path) == wants_page]
        at = bisect_left(paths, wanted)
        folders = set(enumerate(wanted.split("/")))
        return max(
            paths[max(at - _NEIGHBOURS, 0) : at + _NEIGHBOURS],
            key=lambda path: (
                len(folders & set(enumerate(path.split("/")))),
                extension(path) == extension(wanted),
            ),
            default=None,
        )

    @cached_property
    def _pages(self) -> Names:
        return Names(name for name, paths in self._by_name.items() if any(map(is_page, paths)))

    @cached_property
    def _all(self) -> Names:
        return Names(name for name, paths in self._by_name.items() if not all(map(is_page, paths)))


def name_of(path: str) -> str:
    """The word that any link to the file has in it. An index page goes by its folder."""
    name = stem(path).lower()
    return (parent(path).rpartition("/")[2].lower() or name) if name in INDEX_NAMES else name


def _around(names: list[str], name: str) -> list[str]:
    at = bisect_left(names, name)
    return names[max(at - _NEIGHBOURS, 0) : at + _NEIGHBOURS]
