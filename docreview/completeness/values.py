"""Numbers with their units, versions and booleans, in a form that compares."""

import re
from typing import NamedTuple

from docreview.core.text import fold

_SPELLED = dict(
    zip(
        (
            "zero one two three four five six seven eight nine ten eleven twelve fifteen twenty thirty"
            " sixty ninety"
        ).split(),
        [*range(13), 15, 20, 30, 60, 90],
        strict=True,
    )
) | {"twice": 2}
_SCALES: dict[str, dict[str, float]] = {
    "time": {
        "ms msec millisecond": 1,
        "s sec second": 1000,
        "min minute": 60_000,
        "h hr hour": 3_600_000,
        "d day": 86_400_000,
        "week": 604_800_000,
    },
    "months": {"month": 1, "year": 12},
    "size": {"byte": 1, "kb": 1e3, "mb": 1e6, "gb": 1e9, "tb": 1e12}
    | {"ki kib": 2**10, "mi mib": 2**20, "gi gib": 2**30, "ti tib": 2**40},
    "share": {"% percent": 1},
}
_UNITS = {
    name: (measure, factor)
    for measure, scale in _SCALES.items()
    for names, factor in scale.items()
    for name in names.split()
}
UNIT = "|".join(sorted(_UNITS, key=len, reverse=True))
_VALUE = re.compile(
    rf"(?<![\w.])(?:v?(\d{{1,15}}(?:,\d{{3}}){{0,4}}(?:\.(?:\d{{1,9}}|x\b)){{0,3}})"
    rf"|({'|'.join(_SPELLED)}|an?(?= (?:hour|day|week|month|year|minute))))"
    rf"(?:[ -]?({UNIT})s?)?(?!\w|\.\d)|\b(true|false)\b"
)


class Value(NamedTuple):
    # "time", "size" and so on, "boolean", or "" for a bare number.
    measure: str
    amount: str
    written: str

    def equals(self, other: "Value") -> bool:
        return (self.measure, self.amount) == (other.measure, other.amount)

    def is_in(self, others: "list[Value]") -> bool:
        return any(map(self.equals, others))


def find_values(text: str) -> list[Value]:
    return [value for found in _VALUE.finditer(fold(text)) if (value := _value(found, text))]


def without_values(text: str) -> str:
    return _VALUE.sub(lambda found: " " if _value(found, text) else found[0], fold(text))


def with_plain_values(text: str) -> str:
    """In lower case, with "1 hour" and "60 minutes" as the same word, which starts with §."""

    def rewrite(found: re.Match[str]) -> str:
        value = _value(found, found.string)
        return f"§{value.measure}{value.amount}" if value else found[0]

    return _VALUE.sub(rewrite, fold(text))


def unquote_values(text: str) -> str:
    """A value in code font is still a value."""
    return re.sub(r"`([^`]+)`", lambda code: code[0] if without_values(code[1]).strip() else code[1], text)


def _value(found: re.Match[str], text: str) -> Value | None:
    digits, spelled, unit, boolean = found.groups()
    written = text[found.start() : found.end()]
    if boolean:
        return Value("boolean", boolean, written)
    # "One" is mostly a pronoun, and "a quarter of an hour" is no hour.
    is_part = re.search(
        r"(?:of|half|per|times|once|twice) $", found.string[max(found.start() - 6, 0) : found.start()]
    )
    if spelled in ("one", "a", "an") and (not unit or is_part):
        return None
    amount = digits.replace(",", "") if digits else str(_SPELLED.get(spelled, 1))
    if not unit or not re.fullmatch(r"\d+(?:\.\d+)?", amount):
        return Value("", amount, written)
    measure, factor = _UNITS[unit]
    return Value(measure, f"{float(amount) * factor:.3f}", written)
