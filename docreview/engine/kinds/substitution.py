"""Flags words or phrases, and names what to write in their place."""

from collections.abc import Iterator

from docreview.engine.check import Hit, prose_hit
from docreview.engine.kinds import existence
from docreview.engine.matching import match_case
from docreview.markup.document import Document
from docreview.markup.site import Site


class Kind(existence.Kind, kw_only=True):
    # Replacements that are safe to apply unread.
    swap: dict[str, str] = {}
    # Replacements that a writer must fit into the sentence.
    advise: dict[str, str] = {}

    def __post_init__(self) -> None:
        self.words = [*self.swap, *self.advise]
        super().__post_init__()

    def page(self, document: Document, site: Site) -> Iterator[Hit]:
        for start, end, phrase in self.matches(document):
            written = document.plain[start:end]
            replacement = match_case(self.swap.get(phrase) or self.advise.get(phrase, ""), written)
            if replacement != written:
                suggestion = replacement if replacement and phrase in self.swap else None
                yield prose_hit(document, start, end, suggestion, replacement=replacement)
