"""Finds the pages that may mention any of some names, without parsing one."""

import re
from collections.abc import Iterable

from docreview.markup.document import ascii_tokens
from docreview.sites.address import decoded

_FEW = 12


class Search:
    """Never misses a mention. Its time doesn't grow with the number of names."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = {name.lower() for name in names}
        self._by_word: dict[str, list[set[str]]] = {}
        for name in self._names:
            words = ascii_tokens(name)
            # A number sets apart names that are otherwise alike.
            rarest = max(words, key=lambda word: (not word.isalpha(), len(word)), default="")
            self._by_word.setdefault(rarest, []).append(set(words))

    def __bool__(self) -> bool:
        return bool(self._names)

    def is_in(self, text: str) -> bool:
        text = decoded(text).lower()
        if len(self._names) > _FEW or any(" " in name for name in self._names):
            return self.has_words_of_one(text)
        return any(name in text and re.search(rf"{re.escape(name)}(?![a-z])", text) for name in self._names)

    def has_words_of_one(self, text: str) -> bool:
        words = {"", *ascii_tokens(text.lower())}
        return any(name <= words for word in words & self._by_word.keys() for name in self._by_word[word])
