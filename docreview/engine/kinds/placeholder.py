"""Flags words that stand in for missing text, unless the page shows them as an example."""

from collections.abc import Iterator

from docreview.engine.check import Hit
from docreview.engine.kinds import existence
from docreview.markup.document import Document
from docreview.markup.site import Site


class Kind(existence.Kind, kw_only=True):
    def page(self, document: Document, site: Site) -> Iterator[Hit]:
        hits = list(super().page(document, site))
        # A page about markup has each example twice: as source in a code block, and rendered.
        blocks = document.code_blocks if hits else []
        shown = {line.strip() for block in blocks for line in block.text.split("\n")}
        for hit in hits:
            line = document.lines.text(document.lines.number(hit.start)).strip()
            # A marker such as TODO stands in samples for their own reasons.
            if line not in shown or line.isupper():
                yield hit
