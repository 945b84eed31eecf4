"""When a ticket's title is a requirement of its own."""

import re

from docreview.core.text import fold, straighten
from docreview.tickets.extraction import cues
from docreview.tickets.extraction.clauses import plain

_TAGS = r"^(?:\[[^\]]{1,30}\]:? *|[A-Z][A-Z0-9]+-\d+:? +|(?i:docs?|documentation)(?:\(\w+\))?: *)+"


def without_tags(title: str) -> str:
    return re.sub(_TAGS, "", straighten(title)).strip()


def asks_for_more(title: str, requirements: list[str]) -> bool:
    """Whether the title states an edit that the body's requirements don't spell out."""
    said = fold(" ".join(requirements))
    names = re.findall(r"`([^`]+)`", fold(title))
    words = re.findall(r"\w{3,}", fold(title))[1:]
    is_spelled_out = all(name in said for name in names) and 2 * sum(w[:5] in said for w in words) > len(
        words
    )
    has_edit = any(
        cues.has("about-docs", plain(text)) or cues.has("imperative", plain(text)) for text in requirements
    )
    return cues.has("imperative", plain(title)) and not (is_spelled_out and has_edit)
