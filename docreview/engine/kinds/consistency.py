"""Flags a page that uses both of two wordings."""

from collections.abc import Iterable, Iterator

from docreview.engine.check import Check, Hit, prose_hit
from docreview.engine.matching import without_overlaps
from docreview.engine.pattern_set import PatternSet, Range, part_at, parts_of
from docreview.markup.document import Document, ProseScope
from docreview.markup.site import Site


class Kind(Check, kw_only=True):
    # Pairs of patterns. A page may match either one of a pair.
    either: dict[str, str]
    ignore_case: bool = True
    scope: ProseScope = "prose"

    def __post_init__(self) -> None:
        self._pairs = [PatternSet(pair, ignore_case=self.ignore_case) for pair in self.either.items()]

    def page(self, document: Document, site: Site) -> Iterator[Hit]:
        for pair in self._pairs:
            yield from self._mixed_uses(pair, document)

    def _mixed_uses(self, pair: PatternSet, document: Document) -> Iterable[Hit]:
        """Once both wordings have appeared, the last use in each part."""
        seen: dict[str, str] = {}
        hits: dict[Range, Hit] = {}
        found = pair.find(document, self.scope)
        parts = parts_of(document, self.scope) if found else []
        for start, end, pattern in without_overlaps(found):
            seen[pattern] = document.plain[start:end]
            for other in seen.keys() - {pattern}:
                hits[part_at(parts, start)] = prose_hit(document, start, end, other=seen[other])
        return hits.values()
