"""Flags an identifier that a change removes from the source and a page still names."""

from collections.abc import Iterator
from typing import ClassVar

from docreview.engine.check import Check, Hit
from docreview.markup.site import Comparison


class Kind(Check, kw_only=True):
    checks_pages_of_a_change: ClassVar[bool] = False

    def change(self, comparison: Comparison) -> Iterator[tuple[str, Hit]]:
        if not comparison.head.settings.accuracy.has_sources:
            return
        from docreview.engine.identifiers.removals import stale_mentions
        from docreview.engine.identifiers.sources import Sources

        for path, mention in stale_mentions(comparison):
            yield path, comparison.head.shared(Sources).hit(mention)
