"""Flags a word that is typed twice in a row."""

from collections.abc import Iterator
from itertools import compress
from operator import eq

from docreview.engine.check import Check, Hit
from docreview.engine.matching import find_words, is_mentioned, stands_alone, without_overlaps
from docreview.engine.suggestions import suggest
from docreview.markup.document import Document
from docreview.markup.site import Site

# After these, "in in" and "on on" join a phrasal verb to its preposition.
_PHRASAL = (
    "log",
    "sign",
    "check",
    "opt",
    "plug",
    "fill",
    "pass",
    "turn",
    "built",
    "switch",
    "zoom",
    "kick",
    "what",
)


class Kind(Check, kw_only=True):
    # Words that English does repeat.
    exceptions: list[str] = []
    # Words that are never right twice, so that dropping one is safe even across markup.
    certain: list[str] = []

    def page(self, document: Document, site: Site) -> Iterator[Hit]:
        tokens = document.tokens
        doubled = set(compress(tokens, map(eq, tokens, tokens[1:]))).difference(self.exceptions)
        found = [
            (start, end, word)
            for word in doubled
            if word.isalpha() and (len(word) > 1 or word == "a")
            for start, end in find_words(document.lower, f"{word} {word}")
            if stands_alone(document.lower, start, end) and self._is_slip(document, start, end, word)
        ]
        for start, end, word in without_overlaps(found):
            yield suggest(document, start, end, document.prose[start : start + len(word)])

    def _is_slip(self, document: Document, start: int, end: int, word: str) -> bool:
        second = document.plain[end - len(word) : end]
        if second != word or document.plain.startswith("'", end) or is_mentioned(document, start, end):
            return False
        # In "select Save save" or "plan A a", the capital marks a name.
        if document.plain[start].isupper() and document.sentence_at(start)[0] != start:
            return False
        if word in self.certain:
            return True
        before = document.lower[max(start - 24, 0) : start].split()[-2:]
        if word in ("in", "on", "is") and any(other.startswith(_PHRASAL) for other in before):
            return False
        # Markup between the two sets one apart, as in "the **file** file".
        first, last = document.source_range(start, end)
        return not document.source[first:last].lower().replace(word, "").strip(" \t\n>")
