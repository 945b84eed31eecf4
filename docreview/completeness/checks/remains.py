"""Finds a name or a value that should be gone."""

import re
from collections.abc import Iterator
from functools import lru_cache

from docreview.completeness.asks import Ask
from docreview.completeness.edits import Edits
from docreview.completeness.pages import Page, is_page
from docreview.completeness.pieces import Piece
from docreview.completeness.places import is_history
from docreview.completeness.words import find_name
from docreview.core.text import fold

_EVERYWHERE = r"everywhere|anywhere|throughout|across|all|every|any|no (?:mention|reference)s?"


def occurs(term: str, text: str) -> bool:
    return _find(term, text) >= 0


def scope(ask: Ask, edits: Edits) -> list[str]:
    """The files to search: those that the requirement names, or else every page and nav."""
    if ask.paths:
        return ask.paths
    pages = dict.fromkeys([*filter(is_page, edits.changed), *edits.pages, *edits.navs])
    return [path for path in pages if not is_history(path)]


def still_standing(term: str, ask: Ask, edits: Edits) -> Iterator[Piece]:
    """The first line in each file that has the term."""
    for page in _pages_with(term, ask, edits):
        if (at := _find(term, page.text)) >= 0:
            yield page.line_at(at)


def _pages_with(term: str, ask: Ask, edits: Edits) -> Iterator[Page]:
    """A quick sieve, since a site can have thousands of pages."""
    words = re.findall(r"[^\W_]+", fold(term).removesuffix("s"))
    return (page for page in map(edits.page, scope(ask, edits)) if all(word in page.lower for word in words))


def scope_is_clear(piece: Piece, ask: Ask, edits: Edits) -> bool:
    """Whether the requirement plainly reaches as far as this piece."""
    if ask.says(_EVERYWHERE) and not ask.places:
        return True
    if ask.says("heading|title|section|table|example|sentence|paragraph|first|second|duplicated?|intro\\w*"):
        return piece.text.startswith(("#", "=")) or (ask.says("section") and not ask.places)
    return piece.path in ask.paths or piece.path in edits.changed or not (ask.places or ask.ticket_paths)


def _find(term: str, text: str) -> int:
    if not re.fullmatch(r"[^\W_]+(?: [^\W_]+)*", term) or term[-1].isdigit():
        return find_name(term, text)
    # Plain words may change their case, take a plural or wrap over a line.
    if fold(term).split()[0] not in fold(text):
        return -1
    found = _phrase(term).search(text)
    return found.start() if found else -1


@lru_cache(maxsize=256)
def _phrase(term: str) -> re.Pattern[str]:
    words = r"[\s*>]+".join(term.split())
    return re.compile(rf"(?i)(?<![^\W_])(?<!\d\.){words}(?:e?s|ed|ing)?(?![^\W_])")


def lingering(term: str, ask: Ask, edits: Edits, successor: str = "") -> Piece | None:
    """A line that has the term in another spelling, as "14-day" for "14 days", or inside a longer name."""
    spelling = r"[\W_]{0,3}".join(re.findall(r"[^\W_]+", term.removesuffix("s") if " " in term else term))
    start = "--" if term.startswith("--") else "/" if term.startswith("/") else r"(?<![^\W_])"
    pattern = re.compile(rf"(?i){start}{spelling}s?(?![^\W_]|\.\d)")
    for page in _pages_with(term, ask, edits) if spelling else []:
        text = page.text.replace(successor, " " * len(successor)) if term in successor else page.text
        if found := pattern.search(text):
            return page.line_at(found.start())
    return None
