"""Finds the files that a ticket names, by path or in words."""

import posixpath
import re
from collections import defaultdict
from functools import cached_property

from msgspec import Struct

from docreview.completeness.edits import Edits
from docreview.completeness.pages import is_page
from docreview.completeness.words import content_words, stem_set, stems
from docreview.core.text import fold

PAGE_NOUN = r"(?:page|guide|docs?|documentation|article|reference|tutorial|overview|runbook|manual|chapter)"
WELL_KNOWN = r"(?:readme|change ?log|release notes|glossary|faq|quick ?start)"
_HISTORY = re.compile(r"(?i)change_?log|changes\b|history|news\b|release[-_ ]?notes|whats-?new")
_PAGE_NOUNS = stem_set(PAGE_NOUN.replace("?", "") + " section index main existing same current new our")


class Place(Struct):
    """Where a requirement wants its edit."""

    written: str
    # Empty if no file has that name. The words may then name a section.
    paths: list[str]
    words: list[str] = []
    is_certain: bool = False


def is_history(path: str) -> bool:
    """Such a file keeps old names on purpose."""
    return bool(_HISTORY.search(path))


def is_same_page(target: str, path: str) -> bool:
    """Whether a link's target or a nav's entry can mean this file."""
    wanted, given = _route(path), _route(re.split(r"[#?]", target)[0])
    return bool(given) and f"/{wanted}".endswith(f"/{given}")


def _route(path: str) -> str:
    route = re.sub(r"^(?:\.{0,2}/)+", "", posixpath.splitext(path.rstrip("/"))[0])
    return re.sub(r"/(?:_?index|README)$", "", route)


class Places:
    def __init__(self, edits: Edits) -> None:
        self._edits = edits

    def by_path(self, written: str) -> Place | None:
        """None if no such file exists, before or after the change, and it can't be a page."""
        name = written.removeprefix("./")
        paths = [
            path
            for path in self._by_name.get(fold(posixpath.basename(name)), [])
            if fold(f"/{path}").endswith(fold(f"/{name}"))
        ]
        paths = [name] if name in paths else paths
        return (
            Place(written, paths, is_certain=True)
            if paths or (is_page(name) and not name.endswith(".txt"))
            else None
        )

    def by_words(self, written: str) -> Place:
        """A file whose name is these words, as "the install guide" can be install.md."""
        if re.search(r"(?i)change ?log|release notes", written):
            paths = [path for path in self._edits.pages if is_history(path)]
            return Place(written, paths, [] if paths else stems(written))
        words = [word for word in content_words(written) if word not in _PAGE_NOUNS]
        if not words or written.endswith("section"):
            return Place(written, [], words)
        key = frozenset(words)
        paths = self._by_words.get(key, [])
        if not paths and not any(key & title for title in self._titles.values()):
            paths = self._by_words.get(frozenset(words[:1]), [])
        # "The API docs" can be a folder, and a changed page with such a title may be the one that is meant.
        is_plural = bool(re.search(r"docs|documentation|reference", written))
        others = [path for path in self._edits.pages if key <= set(stems(path))] if is_plural else []
        others += [path for path, title in self._titles.items() if key <= title]
        return Place(
            written, list(dict.fromkeys(paths + others)) if paths else [], words, is_certain=bool(paths)
        )

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        index = defaultdict(list)
        deleted = [
            change.old_path for change in self._edits.files if change.old_path not in self._edits.changed
        ]
        for path in sorted({*self._edits.tree.paths, *filter(None, deleted)}):
            index[fold(posixpath.basename(path))].append(path)
        return index

    @cached_property
    def _by_words(self) -> dict[frozenset[str], list[str]]:
        index = defaultdict(list)
        for path in self._edits.pages:
            words = frozenset(stems(posixpath.basename(_route(path))))
            index[words - _PAGE_NOUNS].append(path)
        return index

    @cached_property
    def _titles(self) -> dict[str, frozenset[str]]:
        titles = {piece.path: piece.headings[:1] for piece in self._edits.added if piece.headings}
        return {path: frozenset(stems(" ".join([path, *title]))) for path, title in titles.items()}
