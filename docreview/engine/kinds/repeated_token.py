"""Flags a pattern's match that comes again right after itself."""

from collections.abc import Iterator
from itertools import groupby
from operator import eq

from docreview.engine.check import Check, Hit, prose_hit
from docreview.engine.pattern_set import PatternSet, parts_of
from docreview.engine.patterns import compile_pattern, vet_patterns
from docreview.markup.document import OPAQUE, Document, ProseScope
from docreview.markup.site import Site


class Kind(Check, kw_only=True):
    # What a token is.
    pattern: str = r"\S+"
    # How many repeats are fine.
    max: int = 0
    letters_only: bool = False
    accept: list[str] = []
    ignore_case: bool = True
    scope: ProseScope = "prose"

    def __post_init__(self) -> None:
        vet_patterns(self.pattern, ignore_case=self.ignore_case)
        self._accepted = PatternSet(self.accept)

    def page(self, document: Document, site: Site) -> Iterator[Hit]:
        pattern = compile_pattern(self.pattern, ignore_case=self.ignore_case)
        prose = document.lower if self.ignore_case else document.plain
        for offset, end in parts_of(document, self.scope):
            text = prose[offset:end]
            tokens = [one[0] for one in pattern.finditer(text)] if pattern.groups else pattern.findall(text)
            if any(map(eq, tokens, tokens[1:])):
                for token, run in groupby(pattern.finditer(text), key=lambda one: one[0].strip()):
                    spans = [one.span() for one in run]
                    if len(spans) > self.max + 1 and self._counts(token):
                        yield from self._hit(document, offset + spans[0][0], offset + spans[-1][1], token)

    def _counts(self, token: str) -> bool:
        return token.isalpha() or (bool(token) and OPAQUE not in token and not self.letters_only)

    def _hit(self, document: Document, start: int, end: int, token: str) -> Iterator[Hit]:
        if end <= document.sentence_at(start)[1] and not self._accepted.occurs_in(document.plain[start:end]):
            yield prose_hit(document, start, end, token=document.plain[end - len(token) : end])
