"""Finds words and phrases in a document's prose."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator

from docreview.core.text import fold, straighten
from docreview.markup.document import Document, ascii_tokens

# These tie two words into a name or a compound, as in "docs/will.md" or "best-effort".
_JOINERS = "-/.@\\"
_SIGILS = (".", "/", "@", "$", "#", "-", "--")
_SPACES = re.compile(" +")
_REACH = 240
_QUOTES = ('"', "'", "“", "”", "‘")


# A range of the prose, with the word or pattern that matched there.
Match = tuple[int, int, str]


class Phrases:
    """Whole words and phrases. Only those whose words are all on the page are searched for."""

    def __init__(self, phrases: Iterable[str], *, ignore_case: bool = True) -> None:
        self._ignore_case = ignore_case
        self._by_word: dict[str, list[tuple[str, list[str]]]] = {}
        for phrase in phrases:
            if phrase.strip():
                tokens = ascii_tokens(fold(phrase))
                self._by_word.setdefault(max(tokens, key=len, default=""), []).append((phrase, tokens))

    def find(self, document: Document) -> list[Match]:
        """Of two matches that overlap, the longer is kept."""
        if not self._by_word:
            return []
        text = document.lower if self._ignore_case else document.plain
        vocabulary = document.vocabulary
        found = [
            (start, end, phrase)
            for word in (self._by_word.keys() & vocabulary) | {""}
            for phrase, tokens in self._by_word.get(word, ())
            if vocabulary.issuperset(tokens) and (len(tokens) < 2 or " ".join(tokens) in document.token_line)
            for start, end in find_words(text, straighten(fold(phrase) if self._ignore_case else phrase))
            if stands_alone(text, start, end)
        ]
        return list(without_overlaps(found)) if found else []


def find_words(text: str, phrase: str) -> Iterator[tuple[int, int]]:
    """Where the phrase occurs, however many spaces part its words. It compiles no regular expression."""
    first, *others = phrase.split()
    start = text.find(first)
    while start >= 0:
        end = start + len(first)
        for word in others:
            gap = _SPACES.match(text, end)
            if not gap or not text.startswith(word, gap.end()):
                break
            end = gap.end() + len(word)
        else:
            yield start, end
        start = text.find(first, start + 1)


def stands_alone(text: str, start: int, end: int) -> bool:
    """Whether the range is not part of a longer word, name or compound."""
    return not (
        (text[start].isalnum() and _continues(text[max(start - 2, 0) : start][::-1]))
        or (text[start - 1 : start] in _SIGILS and _is_prefixed(text, start))
        or (text[end - 1].isalnum() and _continues(text[end : end + 2]))
    )


def _is_prefixed(text: str, start: int) -> bool:
    """As in ".github" and "--force", but not after an ellipsis or a dash between words."""
    return text[max(start - 3, 0) : start].split()[-1].lstrip("([") in _SIGILS


def _continues(outward: str) -> bool:
    first = outward[:1]
    return (
        first.isalnum() or first == "_" or (len(outward) == 2 and first in _JOINERS and outward[1].isalnum())
    )


def without_overlaps(found: list[Match]) -> Iterator[Match]:
    reached = 0
    for match in sorted(found, key=lambda match: (match[0], -match[1], match[2])):
        if match[0] >= reached:
            reached = match[1]
            yield match


def within(ranges: list[tuple[int, int]], start: int, end: int) -> bool:
    """Whether one of the ordered ranges holds this one."""
    index = bisect_right(ranges, start, key=lambda bounds: bounds[0]) - 1
    return index >= 0 and end <= ranges[index][1]


def match_case(replacement: str, original: str) -> str:
    """Capitalize a lower-case replacement as the text that it replaces was."""
    if not original[:1].isupper() or not replacement.partition(" ")[0].islower():
        return replacement
    if original.isupper() and len(original) > 1:
        return replacement.upper()
    return replacement[0].upper() + replacement[1:]


def sides(document: Document, start: int, end: int) -> tuple[str, str]:
    """The sentence to the left and to the right of a range, as far as a rule has need to look."""
    first, last = document.sentence_at(start)
    return document.plain[max(first, start - _REACH) : start], document.plain[end : min(last, end + _REACH)]


def sees_whole_sentence(document: Document, start: int, end: int) -> bool:
    """Whether `sides` reaches both ends of the sentence."""
    first, last = document.sentence_at(start)
    return max(start - first, last - end) <= _REACH


def is_mentioned(document: Document, start: int, end: int) -> bool:
    """Whether the words stand alone in quotation marks, as when a style guide talks about them."""
    opening = document.plain[max(start - 1, 0) : start]
    return opening in _QUOTES and document.plain[end : end + 2].lstrip(",.").startswith(_QUOTES)
