"""The words with which a text states a default, a version or a quantity."""

import re
from collections.abc import Iterator
from typing import Literal

FactKind = Literal["default", "version", "number"]

_DEFAULT = (
    r"(?i)\bby\s+default\b|\bdefaults?\s?(?:to\b|is\b|are\b|of\b|value|:)|\((?:the\s)?default\b"
    r"|\b(?:is|are|as)\s+the\s+default\b|\bthe\s+default(?:\s+\S{1,40}){1,4}?\s+(?:is|are)\b"
)
_VERSION = (
    r"(?<![\w./@-])(?:[vV]\d+\.\d|\d+\.\d+\.(?:\d+|x)(?!\.?\d)|(?i:version|release|since)\s+v?\d(?!\d{3})"
    r"|(?<=[a-z]\s)[A-Z][\w.]{1,20}\s\d+\.\d+|\d+\.\d+\+|v?\d+(?:\.\d+)?\s+(?:or|and)\s+(?:later|newer|earlier|above))"
    r"|[<>]=\s?v?\d+\.\d"
)
# Neither a part of a name, an address or a date, nor a year.
_NUMBER = (
    r"(?<![\w.,#/:=-])(?!(?:199|20[0-3])\d\b(?<!000))"
    r"\d++(?:,\d{3}){0,4}+(?:\.\d++)?+(?:[-–]\d++)?+(?![.:/-]\d)"
)
_UNIT = (
    r"%|[x×]\b|(?i:[kmgtp]i?b|[kmg]i?|[mnµu]?s|sec|min|h|d|px|[kmg]?hz|[kmg]bps|qps|rps|percent|bit|byte)\b"
)
_COUNTED = (
    r"(?:second|minute|hour|day|week|month|year|or\s(?:more|fewer|less))\b"
    r"|(?:\w+\s)?[A-Za-z]+[a-hj-rtv-zA-Z]s\b(?<!\b[hw]as)(?<!\bits)"  # A plural.
)
_BOUND = (
    r"(?i:\b(?:up\s+to|at\s+(?:most|least)|than|between|every|exceeds?|(?:max|min)(?:imum)?|limit(?:ed)?|ports?"
    r"|code|status|HTTP|returns?|set(?:\s+\S{1,60}){0,3}?\s+to|value|is|are)(?:\s+(?:of|to))?:?\s+)|[$€£]"
)
# A number that only names something counts nothing.
_LABELS = "".join(
    f"(?<!{label} )"
    for label in "step figure table example part section chapter line node issue pep rfc".split()
)
_QUANTITY = (
    rf"(?:{_BOUND}){_NUMBER}\b|(?i:{_LABELS}){_NUMBER}(?:[\s-]?(?:{_UNIT})|[\s-](?:{_COUNTED}))"
    rf"|(?m:^[ \t-]{{0,40}}{_NUMBER}[ \t]*$)"  # A table's cell.
)
_KINDS: dict[FactKind, re.Pattern[str]] = {
    "default": re.compile(_DEFAULT),
    "version": re.compile(_VERSION),
    "number": re.compile(_QUANTITY),
}
_CLUE = re.compile(r"\d|[Dd]efault|DEFAULT")


def claims_in(text: str) -> Iterator[tuple[FactKind, int]]:
    """Each claim with the offset of its number, if it has one. Defaults come first, then versions."""
    if _CLUE.search(text):
        for kind, pattern in _KINDS.items():
            for found in pattern.finditer(text):
                digit = re.search(r"\d", found[0])
                yield kind, found.start() + (digit.start() if digit else 0)
