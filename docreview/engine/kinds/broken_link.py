"""Flags links, images and includes whose target is missing."""

from collections.abc import Iterator

from docreview.engine.check import Check, Hit, Undecided
from docreview.markup.document import Document
from docreview.markup.site import Site
from docreview.sites.outcomes import Broken, Unsure
from docreview.sites.plain import resolve


class Kind(Check, kw_only=True):
    def page(self, document: Document, site: Site) -> Iterator[Hit | Undecided]:
        for link in document.links:
            outcome = resolve(site, document, link)
            if isinstance(outcome, Unsure):
                yield Undecided(outcome.reason, link.start)
            elif isinstance(outcome, Broken):
                values = {
                    "problem": f"there is no {outcome.noun} {outcome.name}",
                    "advice": "Correct the target",
                }
                yield Hit(link.start, link.end, values=values)
