"""Flags the terms that the settings forbid."""

import re
from collections.abc import Iterator

from docreview.engine.check import Check, Hit
from docreview.engine.kinds import substitution
from docreview.markup.document import Document
from docreview.markup.site import Site

_CHOICES = re.compile(r",| or |\|")


class Kind(Check):
    def page(self, document: Document, site: Site) -> Iterator[Hit]:
        for check in site.shared(_checks):
            for hit in check.page(document, site):
                replacement = hit.values["replacement"]
                hit.values["advice"] = f"Write “{replacement}”" if replacement else "Remove it, or reword"
                yield hit


def _checks(site: Site) -> list[substitution.Kind]:
    """A term in capitals matches only capitals, so that forbidding "IT" leaves "it" alone."""
    terms = {term.strip(): new.strip() for term, new in site.settings.terms.items() if term.strip()}
    # A term is right inside a longer replacement, as "Kafka" is in "Apache Kafka".
    lower_terms = {term.lower() for term in terms}
    exceptions = [new for new in terms.values() if new.lower() not in lower_terms]
    checks = []
    for ignore_case in (True, False):
        own = {term: new for term, new in terms.items() if term.isupper() != ignore_case}
        swap = {term: new for term, new in own.items() if _is_final(term, new, lower_terms)}
        checks.append(
            substitution.Kind(swap=swap, advise=own, exceptions=exceptions, ignore_case=ignore_case)
        )
    return checks


def _is_final(term: str, replacement: str, lower_terms: set[str]) -> bool:
    """Whether the replacement is one wording that isn't itself forbidden."""
    lower = replacement.lower()
    return not _CHOICES.search(replacement) and (lower == term.lower() or lower not in lower_terms)
