"""What a section of a ticket is for, judged by its heading."""

import re
from typing import Literal

from docreview.tickets.extraction import cues

# asks: all of it is wanted. open: its lists are. background: only plain requests are.
Role = Literal["asks", "open", "background", "out of scope", "form boilerplate"]

# The first that fits a heading decides.
_WORDING: dict[Role, str] = {
    "out of scope": "out-of-scope-heading",
    "form boilerplate": "boilerplate-heading",
    "asks": "asking-heading",
    "background": "background-heading",
    "open": "neutral-heading",
}
_LONGEST_NAME = 100


def role_of(heading: str) -> Role | None:
    name = _name(heading)
    return next((role for role, wording in _WORDING.items() if cues.has(wording, name)), None)


def is_section_name(text: str) -> bool:
    """Whether the text is a usual heading and little else, unlike a title that holds such a word."""
    name = _name(text)
    matched = (words for wording in _WORDING.values() for words in cues.pattern(wording).findall(name))
    return len(name.split()) <= 4 and sum(map(len, matched)) >= 0.6 * len(name) > 0


def _name(heading: str) -> str:
    return " ".join(re.findall(r"[\w'-]+", heading[:_LONGEST_NAME].lower().replace("_", " ")))
