"""Searches for many patterns at once. Each is compiled and run only where its literal text is."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from operator import itemgetter

from msgspec import Struct

from docreview.core.text import fold
from docreview.engine.matching import Match
from docreview.engine.patterns import compile_pattern, vet_patterns
from docreview.engine.regexes.literals import BOUNDARY, required_literals
from docreview.markup.document import Document, ProseScope, ascii_tokens, shape_of

Range = tuple[int, int]
# The pattern, where in the prose the text that it searched starts, and its match in that text.
Found = tuple[str, int, re.Match[str]]

# In a shape, where 0 stands for any digit.
_WHOLE_WORD = re.compile(r"(?<=[^a-z0])[a-z]+(?=[^a-z0])")


class _Literal(Struct):
    text: str
    is_word: bool


class _Index(Struct):
    """Literals, each with its pattern's number."""

    by_word: dict[str, list[tuple[_Literal, int]]] = {}
    # Those that hold no whole word. The empty text stands for a pattern that has no literal.
    others: list[tuple[_Literal, int]] = []


def parts_of(document: Document, scope: ProseScope) -> list[Range]:
    """The ranges that a pattern sees one at a time."""
    if scope == "prose":
        return [(block.prose_start, block.prose_end) for block in document.blocks]
    return document.ranges(scope)


def part_at(parts: list[Range], offset: int) -> Range:
    return parts[bisect_right(parts, offset, key=itemgetter(0)) - 1]


class PatternSet:
    def __init__(self, patterns: Iterable[str], *, ignore_case: bool = False) -> None:
        self._patterns = list(patterns)
        self._ignore_case = ignore_case
        vet_patterns(*self._patterns, ignore_case=ignore_case)

    def find(self, document: Document, scope: ProseScope) -> list[Match]:
        return [
            (offset + match.start(), offset + match.end(), pattern)
            for pattern, offset, match in self.find_groups(document, scope)
        ]

    def find_groups(self, document: Document, scope: ProseScope) -> Iterator[Found]:
        """Each pattern's matches in turn. `^` and `$` match at the ends of each part."""
        present = self._patterns and self._present(document.shape, document.vocabulary)
        if not present:
            return
        parts, text = parts_of(document, scope), document.plain
        for number, literals in sorted(present.items()):
            pattern = self._patterns[number]
            if holders := _holders(pattern, literals, document, parts):
                search = compile_pattern(pattern, ignore_case=self._ignore_case).finditer
                for start, end in holders:
                    for match in search(text[start:end]):
                        if match[0]:
                            yield pattern, start, match

    def search(self, text: str) -> Iterator[re.Match[str]]:
        """The matches in a short text, such as another pattern's match."""
        if self._patterns:
            lower = fold(text)
            for number in self._present(shape_of(lower), set(ascii_tokens(lower))):
                pattern = compile_pattern(self._patterns[number], ignore_case=self._ignore_case)
                yield from pattern.finditer(text)

    def occurs_in(self, text: str) -> bool:
        return bool(self._patterns) and any(self.search(text))

    def _present(self, shape: str, vocabulary: set[str]) -> dict[int, list[_Literal]]:
        """The patterns that could match, each with its literals that the text has."""
        index = self._index
        present: dict[int, list[_Literal]] = {}
        for entries in (index.others, *(index.by_word[word] for word in index.by_word.keys() & vocabulary)):
            for literal, number in entries:
                if literal.text in shape:
                    present.setdefault(number, []).append(literal)
        return present

    @cached_property
    def _index(self) -> _Index:
        index = _Index()
        for number, pattern in enumerate(self._patterns):
            for literal in next(iter(required_literals(pattern)), [""]):
                word = max(_WHOLE_WORD.findall(literal), key=len, default="")
                entries = index.by_word.setdefault(word, []) if word else index.others
                text = literal.replace(BOUNDARY, "")
                entries.append((_Literal(text, text == word), number))
        return index


def _holders(pattern: str, literals: list[_Literal], document: Document, parts: list[Range]) -> list[Range]:
    """The parts that hold one of the literals, and whatever else the pattern needs."""
    if not literals[0].text:
        return parts
    numbers: set[int] = set()
    for literal in literals:
        if literal.is_word:
            numbers.update(_parts_with(f" {literal.text} ", f" {document.spaced} ", parts))
        else:
            numbers.update(_parts_with(literal.text, document.shape, parts))
    holders = [parts[number] for number in sorted(numbers)]
    for choice in required_literals(pattern)[1:]:
        if len(choice) == 1:
            text = min(choice).replace(BOUNDARY, "")
            holders = [(start, end) for start, end in holders if document.shape.find(text, start, end) >= 0]
    return holders


def _parts_with(literal: str, text: str, parts: list[Range]) -> Iterator[int]:
    at = text.find(literal)
    while at >= 0:
        number = bisect_right(parts, (at, len(text))) - 1
        if number >= 0 and at < parts[number][1]:
            yield number
        at = text.find(literal, parts[number + 1][0]) if number + 1 < len(parts) else -1
