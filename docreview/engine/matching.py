"""Finds words and phrases in a document's prose."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cache

from docreview.core.text import fold, straighten
from docreview.markup.document import Document, ProseScope, ascii_tokens

# These tie two words into a name or a compound, as in "docs/will.md" or "best-effort".
_JOINERS = "-/.@\\"


class Phrases:
    """Whole words and phrases. Only those whose longest word is on the page are searched for."""

    def __init__(self, phrases: Iterable[str], *, ignore_case: bool = True) -> None:
        self._ignore_case = ignore_case
        self._by_word: dict[str, list[str]] = {}
        for phrase in phrases:
            if phrase.strip():
                key = max(ascii_tokens(fold(phrase)), key=len, default="")
                self._by_word.setdefault(key, []).append(phrase)

    def find(self, document: Document) -> list[tuple[int, int, str]]:
        """Each match's range in the prose, with its phrase. Of two that overlap, the longer is kept."""
        if not self._by_word:
            return []
        text = document.lower if self._ignore_case else document.plain
        found = [
            (match.start(), match.end(), phrase)
            for word, phrases in self._by_word.items()
            if not word or word in document.vocabulary
            for phrase in phrases
            for match in _pattern(phrase, self._ignore_case).finditer(text)
            if stands_alone(text, *match.span())
        ]
        return list(without_overlaps(found))


@cache
def _pattern(phrase: str, ignore_case: bool) -> re.Pattern[str]:
    words = (fold(straighten(phrase)) if ignore_case else straighten(phrase)).split()
    return re.compile(" +".join(map(re.escape, words)))


def stands_alone(text: str, start: int, end: int) -> bool:
    """Whether the range is not part of a longer word, name or compound."""
    return not (
        (text[start].isalnum() and _continues(text[max(start - 2, 0) : start][::-1]))
        or (text[end - 1].isalnum() and _continues(text[end : end + 2]))
    )


def _continues(outward: str) -> bool:
    first = outward[:1]
    return (
        first.isalnum() or first == "_" or (len(outward) == 2 and first in _JOINERS and outward[1].isalnum())
    )


def without_overlaps(found: list[tuple[int, int, str]]) -> Iterator[tuple[int, int, str]]:
    reached = 0
    for match in sorted(found, key=lambda match: (match[0], -match[1])):
        if match[0] >= reached:
            reached = match[1]
            yield match


def within(ranges: list[tuple[int, int]], start: int, end: int) -> bool:
    """Whether one of the ordered ranges holds this one."""
    index = bisect_right(ranges, start, key=lambda bounds: bounds[0]) - 1
    return index >= 0 and end <= ranges[index][1]


def find_pattern(
    pattern: re.Pattern[str], document: Document, scope: ProseScope
) -> Iterator[tuple[int, int]]:
    """`^` and `$` match at the ends of each block, or of each part that the scope names."""
    for start, end in document.ranges(scope):
        for match in pattern.finditer(document.plain[start:end]):
            if match[0]:
                yield start + match.start(), start + match.end()


def match_case(replacement: str, original: str) -> str:
    """Capitalize a lower-case replacement as the text that it replaces was."""
    if not replacement.islower():
        return replacement
    return replacement[0].upper() + replacement[1:] if original[:1].isupper() else replacement
