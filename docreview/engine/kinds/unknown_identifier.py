"""Flags a flag, environment variable or setting that a page documents and the source lacks."""

from collections.abc import Iterator

from docreview.engine.check import Check, Hit, Undecided
from docreview.markup.document import Document
from docreview.markup.site import Comparison, Site

_NO_SOURCES = "identifiers were not checked: set `source_paths` under [accuracy] in docreview.toml"


class Kind(Check, kw_only=True):
    def page(self, document: Document, site: Site) -> Iterator[Hit]:
        if not site.settings.accuracy.has_sources:
            return
        from docreview.engine.identifiers.foreign import is_foreign
        from docreview.engine.identifiers.mentions import mentions
        from docreview.engine.identifiers.sources import Sources

        sources = site.shared(Sources)
        for mention in mentions(document):
            is_ours = (
                mention.is_documented and not is_foreign(mention.name) and not sources.is_exempt(mention)
            )
            if is_ours and not sources.vocabulary.knows(mention):
                yield sources.hit(mention)

    def change(self, comparison: Comparison) -> Iterator[tuple[str, Undecided]]:
        if comparison.head.settings.accuracy.has_sources:
            return
        from docreview.sites.files import document_of

        added = (change.path for change in comparison.files if change.path and change.added)
        if any(comparison.covers(path) and document_of(comparison.head, path) for path in added):
            yield "", Undecided(_NO_SOURCES)
