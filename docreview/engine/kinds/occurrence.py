"""Flags a part of a page that matches a pattern too often or too seldom."""

from collections.abc import Iterator

from docreview.core.tomlfile import BadValueError
from docreview.engine.check import Check, Hit, prose_hit
from docreview.engine.pattern_set import parts_of
from docreview.engine.patterns import compile_pattern, vet_patterns
from docreview.markup.document import Document, ProseScope
from docreview.markup.site import Site


class Kind(Check, kw_only=True):
    pattern: str
    min: int = 0
    max: int | None = None
    ignore_case: bool = True
    scope: ProseScope = "prose"

    def __post_init__(self) -> None:
        if self.max is None and not self.min:
            raise BadValueError("give `min` or `max`", self.pattern)
        vet_patterns(self.pattern, ignore_case=self.ignore_case)

    def page(self, document: Document, site: Site) -> Iterator[Hit]:
        pattern = compile_pattern(self.pattern, ignore_case=self.ignore_case)
        for start, end in parts_of(document, self.scope):
            text = document.plain[start:end]
            count = len(pattern.findall(text))
            if text and (count < self.min or (self.max is not None and count > self.max)):
                # From the first match to the end of its sentence.
                first = start + next((one.start() for one in pattern.finditer(text) if one[0].strip()), 0)
                last = max(min(document.sentence_at(first)[1], end), first + 1)
                yield prose_hit(document, first, last, count=str(count))
