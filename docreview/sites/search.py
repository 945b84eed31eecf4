"""Finds the pages that may mention any of some names, without parsing one."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from docreview.markup.document import ascii_tokens
from docreview.sites.address import decoded

_FEW = 12


class Search:
    """A text mentions a name if it has all its words. The time doesn't grow with the number of names."""

    def __init__(self, names: Iterable[str]) -> None:
        word_sets = {frozenset(ascii_tokens(name.lower())) or frozenset([""]) for name in names}
        uses = Counter(word for words in word_sets for word in words)
        self._by_rarest: defaultdict[str, list[frozenset[str]]] = defaultdict(list)
        for words in word_sets:
            self._by_rarest[min(words, key=lambda word: (uses[word], -len(word), word))].append(words)

    def __bool__(self) -> bool:
        return bool(self._by_rarest)

    def is_in(self, text: str) -> bool:
        text = decoded(text).lower()
        if len(self._by_rarest) <= _FEW and not any(word in text for word in self._by_rarest):
            return False
        words = {"", *ascii_tokens(text)}
        return any(name <= words for word in words for name in self._by_rarest.get(word, ()))
