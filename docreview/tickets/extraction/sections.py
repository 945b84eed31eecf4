"""What a section of a ticket is for, judged by its heading."""

import re
from typing import Literal

# asks: all of it is wanted. open: its lists are. background: only plain requests are.
Role = Literal["asks", "open", "background", "out of scope", "form boilerplate"]

# The first that fits a heading decides.
_NAMES: list[tuple[Role, str]] = [
    (
        "out of scope",
        r"out[- ]of[- ]scope|not in[- ]scope|non[- ]?(?:goals?|requirements?)|won'?t (?:do|fix|have)|will not do"
        r"|not (?:needed|required|included|doing|covered here|planned|now|wanted|part of|(?:in |for )?this)"
        r"|exclu(?:ded|sions?)|alternatives?|open questions?|^later|for later|^future|^deferred|parking lot"
        r"|^(?:do not|don'?t) (?:change|touch)|^leave alone|already done|separate (?:ticket|issue)|^parked|\bskip|elsewhere",
    ),
    (
        "form boilerplate",
        r"code of conduct|existing issues?|duplicates?|before (?:you )?(?:submit|fil|open)\w*|^confirm\w*$"
        r"|^(?:pre-?(?:flight|submission)|submission|self)[- ]check\w*|^(?:terms|checks|prerequisites)$"
        r"|^(?:your |my )?(?:environment|browsers?|operating system|os|platform|system)(?: info\w*| details)?$"
        r"|^(?:\w+ )?versions?(?: info\w*| used)?$|^wh(?:at|ich) version|to reproduce|^repro\w*(?: steps)?$"
        r"|^(?:relevant )?logs?(?: output)?$|stack ?trace|^(?:screenshots?|attachments?|labels?|priority)$"
        r"|^(?:page|document|issue) (?:details|metadata)|willing to|like to (?:help|contribute|work)"
        r"|yourself|have you (?:\w+ )?(?:search|read|check)|^contribut\w+$|^(?:page |docs? )?(?:url|link)s?$|^link to|^(?:which|affected) pages?|^page$"
        r"|^(?:story points|estimate|sprint|assignee|owner|reporter|reviewers?|severity|components?|epic)$"
        r"|^(?:timeline|due(?: date)?|deadline|qa|testing|test plan|contact(?: details)?|stakeholders)$"
        r"|^(?:references?|resources|sources?|see also|related(?: \w+)?|dependencies|useful links)$",
    ),
    (
        "asks",
        r"acceptance|criteria|^acs?\d*$|requirements?|^(?:sub-?)?tasks?|to[- ]?dos?\b|done when|definition of done"
        r"|^dod$|(?:must|should|nice to)[- ]haves?|^musts?$|^(?:in[- ])?scope|expect|propos|solution|suggest"
        r"|deliverables?|^goals?$|^(?:the )?asks?$|^request|action items?|^actions?$|desired|^wanted"
        r"|^(?:required |needed |the )?(?:changes?|edits|updates|fix(?:es)?|work)(?: \w+)?$|^needed$"
        r"|^what (?:\w+ ){0,3}(?:should|needs?|want|like)\b|^how (?:\w+ ){1,3}(?:improve|fix)|^outcomes?$",
    ),
    (
        "background",
        r"^(?:additional |more |some )?(?:background|context|notes?|info(?:rmation)?)\b|^why\b|motivation|rationale"
        r"|^(?:actual|current(?:ly)?|today|observed)\b|^history$|^impact$|^audience$|anything else|^user story$"
        r"|assumptions?|constraints?|risks?|^what happened|^fyi$|^what i tried|^workaround|^evidence$|for (?:reference|context)",
    ),
    ("open", r"^(?:description|summary|details|overview|problem|checklist|issue)$"),
]
_PATTERNS = [(role, re.compile(pattern)) for role, pattern in _NAMES]
_LONGEST_NAME = 100


def role_of(heading: str) -> Role | None:
    name = _name(heading)
    return next((role for role, pattern in _PATTERNS if pattern.search(name)), None)


def is_section_name(text: str) -> bool:
    """Whether the text is a usual heading and little else, unlike a title that holds such a word."""
    name = _name(text)
    matched = (word for _, pattern in _PATTERNS for word in pattern.findall(name))
    return len(name.split()) <= 4 and sum(map(len, matched)) >= 0.6 * len(name) > 0


def _name(heading: str) -> str:
    return " ".join(re.findall(r"[\w'-]+", heading[:_LONGEST_NAME].lower().replace("_", " ")))
