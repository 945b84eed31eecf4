"""Flags a flag, environment variable or setting that a page documents and the source lacks."""

from collections.abc import Iterator

from docreview.engine.check import Check, Hit, Undecided
from docreview.markup.document import Document
from docreview.markup.site import Comparison, Site

_NO_SOURCES = "identifiers were not checked: set `source_paths` under [accuracy] in docreview.toml"
_OTHER_CODE = "the setting may belong to other code, like many names on its page"
_MANY = 5


class Kind(Check, kw_only=True):
    def page(self, document: Document, site: Site) -> Iterator[Hit | Undecided]:
        if not site.settings.accuracy.has_sources:
            return
        from docreview.engine.identifiers.mentions import mentions
        from docreview.engine.identifiers.sources import Sources

        sources = site.shared(Sources)
        named = sources.own(mentions(document))
        unknown = [mention for mention in named if not sources.vocabulary.knows(mention)]
        # A tutorial is full of names from its own sample code, and these look just like settings.
        strange, settings = ({m.name for m in group if m.kind == "setting"} for group in (unknown, named))
        is_about_other_code = len(strange) >= _MANY and 3 * len(strange) > len(settings)
        for mention in unknown:
            if mention.is_documented or (
                not mention.is_in_sample and sources.vocabulary.has_variables_like(mention.name)
            ):
                in_doubt = mention.kind == "setting" and is_about_other_code
                yield Undecided(_OTHER_CODE, mention.start) if in_doubt else sources.hit(mention)

    def change(self, comparison: Comparison) -> Iterator[tuple[str, Undecided]]:
        if comparison.head.settings.accuracy.has_sources:
            return
        from docreview.sites.files import document_of

        added = (change.path for change in comparison.files if change.path and change.added)
        if any(comparison.covers(path) and document_of(comparison.head, path) for path in added):
            yield "", Undecided(_NO_SOURCES)
