"""Flags links, images and includes whose target is missing."""

from collections.abc import Iterator

from docreview.engine.check import Check, Hit, Undecided
from docreview.markup.document import Document, Link
from docreview.markup.site import Comparison, Site
from docreview.sites.outcomes import Missing


class Kind(Check, kw_only=True):
    def page(self, document: Document, site: Site) -> Iterator[Hit | Undecided]:
        # Most of the work is loading the generators, which a page with no link of its own is spared.
        links = [link for link in document.links if not link.target.startswith(("https://", "http://"))]
        if not links:
            return
        from docreview.sites.links import Links

        for link in links:
            outcome = site.shared(Links).follow(document, link)
            if outcome and outcome.doubt:
                yield Undecided(outcome.doubt, link.start)
            elif isinstance(outcome, Missing):
                yield _hit(site, document, link, outcome)

    def change(self, comparison: Comparison) -> Iterator[tuple[str, Hit | Undecided]]:
        from docreview.sites.breakage import Breakage

        for broken in Breakage(comparison).links():
            if doubt := broken.missing.doubt:
                yield broken.page.path, Undecided(doubt, broken.link.start)
            else:
                yield (
                    broken.page.path,
                    _hit(comparison.head, broken.page, broken.link, broken.missing, broken.moved_to),
                )


def _hit(site: Site, document: Document, link: Link, missing: Missing, moved_to: str | None = None) -> Hit:
    from docreview.sites.advice import Advice, problem

    target = site.shared(Advice).target(document, link, missing, moved_to)
    advice = f"Link to “{target}” if that is what you mean" if target else "Correct the target"
    return Hit(link.start, link.end, values={"problem": problem(missing), "advice": advice})
