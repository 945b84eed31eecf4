"""Flags a word that is typed twice in a row."""

import re
from collections.abc import Iterator

from docreview.engine.check import Check, Hit
from docreview.engine.matching import is_mentioned, sides, stands_alone
from docreview.engine.suggestions import suggest
from docreview.english.language import is_foreign
from docreview.markup.document import Document
from docreview.markup.site import Site

_DOUBLED = re.compile(r"\b([a-z]++) ++\1\b")
# "In in", "on on" and "is is" are right after a phrasal verb or in "what it is is".
_ENDS_IN_PARTICLE = (
    r"\b(?:(?:log|sign|check|opt|plug|fill|pass|turn|switch|zoom|kick|what)\w*(?: \w+)?|be|built) $"
)


class Kind(Check, kw_only=True):
    # Words that English does repeat.
    exceptions: list[str] = []
    # Words that are never right twice, so that dropping one is safe even across markup.
    certain: list[str] = []

    def page(self, document: Document, site: Site) -> Iterator[Hit]:
        for found in _DOUBLED.finditer(document.lower):
            word, (start, end) = found[1], found.span()
            is_word = word not in self.exceptions and (len(word) > 1 or word == "a")
            if (
                is_word
                and stands_alone(document.lower, start, end)
                and self._is_slip(document, start, end, word)
            ):
                yield suggest(document, start, end, document.prose[start : start + len(word)])

    def _is_slip(self, document: Document, start: int, end: int, word: str) -> bool:
        # "Die die" is good German, and "nous nous" good French.
        if is_foreign(document.vocabulary):
            return False
        second = document.plain[end - len(word) : end]
        if second != word or document.plain.startswith("'", end) or is_mentioned(document, start, end):
            return False
        # In "select Save save" or "plan A a", the capital marks a name.
        if document.plain[start].isupper() and document.sentence_at(start)[0] != start:
            return False
        if word in self.certain:
            return True
        left, right = sides(document, start, end)
        if word in ("in", "on", "is") and re.search(_ENDS_IN_PARTICLE, left.lower()):
            return False
        # A command may well take one word twice: "mount -t proc proc /proc".
        if re.search(r" --?\w+ $", left) or right.startswith((" -", " /")):
            return False
        # Markup between the two sets one apart, as in "the **file** file".
        first, last = document.source_range(start, end)
        return not document.source[first:last].lower().replace(word, "").strip(" \t\n>")
