"""Flags a page whose counts, put into a formula, meet a condition."""

from collections.abc import Iterator

from docreview.engine.check import Check, Hit
from docreview.engine.formulas import Formula
from docreview.english.counts import COUNT_NAMES, count_page
from docreview.markup.document import Document
from docreview.markup.site import Site


class Kind(Check, kw_only=True):
    formula: str
    # Such as "> 8".
    condition: str

    def __post_init__(self) -> None:
        self._formula = Formula(self.formula, COUNT_NAMES)
        self._condition = Formula(f"value {self.condition}", [*COUNT_NAMES, "value"], self.condition)

    def page(self, document: Document, site: Site) -> Iterator[Hit]:
        counts = count_page(document)
        value = self._formula.value(counts) if counts["words"] else None
        if value is not None and self._condition.value({**counts, "value": value}):
            first_line = document.source.partition("\n")[0]
            yield Hit(0, len(first_line), values={"value": f"{value:.2f}"}, context="page")
