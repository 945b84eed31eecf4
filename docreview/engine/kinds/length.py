"""Flags sentences, paragraphs or other parts that are too long."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from docreview.engine.check import Check, Hit, prose_hit
from docreview.english.words import count_words
from docreview.markup.document import OPAQUE, Document, ProseScope
from docreview.markup.site import Site

_WORD_START = re.compile(rf"[\w{OPAQUE}]")
Limit = Annotated[int, Meta(ge=1)]


class Kind(Check, kw_only=True):
    # In words.
    max: Limit = 25
    max_sentences: Limit | None = None
    scope: ProseScope = "sentence"

    def page(self, document: Document, site: Site) -> Iterator[Hit]:
        # Every word takes a character and a gap, so shorter text can't be too long.
        shortest = 2 * min(self.max, self.max_sentences or self.max)
        for start, end in [(a, b) for a, b in document.ranges(self.scope) if b - a > shortest]:
            excess = self._excess(document, start, end)
            if excess and (first := _WORD_START.search(document.plain, start, end)):
                count, limit, unit = excess
                yield prose_hit(document, first.start(), end, count=str(count), limit=str(limit), unit=unit)

    def _excess(self, document: Document, start: int, end: int) -> tuple[int, int, str] | None:
        # Counting spaces is far quicker than counting words, and rules out most text.
        text = document.plain[start:end]
        if text.count(" ") + text.count("—") >= self.max and (words := count_words(text)) > self.max:
            return words, self.max, "words"
        if self.max_sentences:
            sentences = bisect_left(document.sentences, (end,)) - bisect_left(document.sentences, (start,))
            if sentences > self.max_sentences:
                return sentences, self.max_sentences, "sentences"
        return None
