"""Flags words, phrases or patterns."""

from collections.abc import Iterator

from docreview.engine.check import Check, Hit, prose_hit
from docreview.engine.contexts import Context
from docreview.engine.matching import Match, Phrases, within, without_overlaps
from docreview.engine.pattern_set import PatternSet
from docreview.markup.document import Document, ProseScope
from docreview.markup.site import Site


class Kind(Check, kw_only=True):
    words: list[str] = []
    patterns: list[str] = []
    contexts: list[Context] = []
    # Longer phrases inside which a match is fine.
    exceptions: list[str] = []
    # A match is fine if one of these patterns is found in it.
    accept: list[str] = []
    ignore_case: bool = True
    scope: ProseScope = "prose"

    def __post_init__(self) -> None:
        self._words = Phrases(self.words, ignore_case=self.ignore_case)
        self._exceptions = Phrases(self.exceptions)
        self._patterns = PatternSet(self._all_patterns(), ignore_case=self.ignore_case)
        self._accepted = PatternSet(self.accept)

    def _all_patterns(self) -> list[str]:
        return self.patterns

    def page(self, document: Document, site: Site) -> Iterator[Hit]:
        for start, end, _ in self.matches(document):
            yield prose_hit(document, start, end)

    def matches(self, document: Document) -> list[Match]:
        """Each match's range in the prose, with the word or pattern that made it."""
        found = self._words.find(document)
        for context in self.contexts:
            found += context.find(document)
        if found and self.scope != "prose":
            ranges = document.ranges(self.scope)
            found = [match for match in found if within(ranges, match[0], match[1])]
        found += self._patterns.find(document, self.scope)
        if not found:
            return []
        allowed = [(start, end) for start, end, _ in self._exceptions.find(document)]
        return [
            (start, end, cause)
            for start, end, cause in without_overlaps(found)
            if not within(allowed, start, end) and not self._accepted.occurs_in(document.plain[start:end])
        ]
