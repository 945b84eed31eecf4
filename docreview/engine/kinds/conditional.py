"""Flags a term that the page uses before it defines it."""

from collections.abc import Iterator

from docreview.engine.check import Check, Hit, prose_hit
from docreview.engine.pattern_set import PatternSet
from docreview.markup.document import Document, ProseScope
from docreview.markup.site import Site


class Kind(Check, kw_only=True):
    # A pattern for the terms.
    use: str
    # A pattern whose groups hold the terms that it defines.
    definition: str
    accept: list[str] = []
    scope: ProseScope = "prose"

    def __post_init__(self) -> None:
        self._uses = PatternSet([self.use])
        self._definitions = PatternSet([self.definition])
        self._accepted = PatternSet(self.accept)

    def page(self, document: Document, site: Site) -> Iterator[Hit]:
        uses = [
            (start, end, document.plain[start:end]) for start, end, _ in self._uses.find(document, self.scope)
        ]
        terms = {term for term in {term for _, _, term in uses} if not self._accepted.occurs_in(term)}
        defined_from = self._defined_from(document) if terms else {}
        for start, end, term in uses:
            if term in terms and document.offsets.start(start) < defined_from.get(term, len(document.source)):
                yield prose_hit(document, start, end)

    def _defined_from(self, document: Document) -> dict[str, int]:
        """For each term, where in the source the sentence that first defines it starts."""
        starts: dict[str, int] = {}
        for _, offset, found in self._definitions.find_groups(document, self.scope):
            start = document.offsets.start(document.sentence_at(offset + found.start())[0])
            for term in found.groups(""):
                starts[term] = min(start, starts.get(term, start))
        return starts
