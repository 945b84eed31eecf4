"""Flags the passive voice."""

import re
from collections.abc import Iterator

from docreview.engine.check import Check, Hit, prose_hit
from docreview.markup.document import Document
from docreview.markup.site import Site

_PASSIVE = re.compile(
    r"\b(?:am|is|are|was|were|be|been|being) +(?:(?:not|\w+ly) +)*"
    r"(\w\w+ed|(?:re)?(?:built|written|sent|set|run|read|made)|shown|given|taken|kept|done|found)\b"
)


class Kind(Check, kw_only=True):
    states: list[str] = []

    def page(self, document: Document, site: Site) -> Iterator[Hit]:
        for match in _PASSIVE.finditer(document.lower):
            if match[1] not in self.states:
                yield prose_hit(document, *match.span())
