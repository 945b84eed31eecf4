"""Splits a sentence that asks for several things."""

import re

from docreview.core.text import fold
from docreview.tickets.extraction.cues import expression

_EDIT_VERB = expression("edit-verb")

# Code, in Markdown's or Jira's markup, and quotations.
_VERBATIM = re.compile(r"`[^`]{1,300}`|\{\{[^{}]{1,300}\}\}|\"[^\"]{1,300}\"|“[^“”]{1,300}”")
_ADDRESS = re.compile(r"(?:(?<=://)|(?<=\w@))[^\s<>()\]|]{0,300}\w")
_JOINT = re.compile(
    rf"(?:[,;] (?:and |then |but |plus )*| and (?:then )?)(?=(?:also |please )*{_EDIT_VERB} (?!of\b|and\b"
    r"|or\b|is\b|in\b))"
    r"|, and (?=that |(?:it|we|there|the(?: \w+){1,7}) (?:should|needs?|must)\b)"
)
# After these words, a bare "and" joins the reader's actions: "how to create and delete a key".
_SUBORDINATE = re.compile(r"\b(?:how|that|who|which|when|where|why|whether|if|can|steps|\w+s to)\b")
_OBJECT = re.compile(
    r"(?:also |please )*(?:\w+ )(?:the|an?|that|how|it|its|what|why|which|to|out)\b|\w+ [`\"{“]"
)
_SHORTEST_REQUEST = 3
_READ_LENGTH = 1000


def masked(text: str) -> str:
    """Hide what stands in code font, quotation marks or an address. Offsets stay the same."""
    text = _ADDRESS.sub(lambda found: "X" * len(found[0]), text)
    return _VERBATIM.sub(lambda found: found[0][0] + "X" * (len(found[0]) - 2) + found[0][-1], text)


def plain(text: str) -> str:
    """The text as cues see it: in lower case, masked, and without emphasis. Cues stand near its start."""
    return fold(masked(text[:_READ_LENGTH])).replace("*", "").strip("_ ")


def split_requests(sentence: str) -> list[str]:
    text = masked(sentence)
    clauses, start = [], 0
    for joint in _JOINT.finditer(text):
        before, after = (
            text[max(start, joint.start() - _READ_LENGTH) : joint.start()],
            text[joint.end() : joint.end() + 100],
        )
        is_subordinate = _SUBORDINATE.search(before) and not re.match(r", and |; ", joint[0])
        is_whole = _OBJECT.match(after) or joint[0] == ", and "
        if (
            is_whole
            and not is_subordinate
            and _is_request(before)
            and not re.match(r"\w+ (?:it|them)\W*$", after)
        ):
            clauses.append(sentence[start : joint.start()])
            start = joint.end()
    return [*clauses, sentence[start:]]


def _is_request(clause: str) -> bool:
    has_verb = re.search(rf"(?i)\b(?:{_EDIT_VERB}|should|needs?) ", clause)
    return bool(has_verb) and (len(clause.split()) >= _SHORTEST_REQUEST or "XX" in clause)
