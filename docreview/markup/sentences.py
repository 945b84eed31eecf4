"""Sentence boundaries in prose that has one block a line."""

import re

_BOUNDARY = re.compile(r"[.!?\n。！？](?:(?<![.!?])|[\"')\]”’]* +)")
_NEVER_LAST = frozenset(
    ["e.g", "i.e", "eg", "ie", "cf", "vs", "viz", "mr", "mrs", "dr", "prof", "st", "approx", "incl", "resp"]
)
_BEFORE_NUMBER = frozenset(
    """no nos fig figs sec ch vol p pp ver v rev eq ca min max
    jan feb mar apr jun jul aug sep sept oct nov dec""".split()
)
_UNITS = frozenset(["s", "ms", "sec", "secs", "min", "mins", "hr", "hrs", "in", "ft", "lb", "oz"])
_MAY_BE_LAST = frozenset(["etc", "al", "inc", "ltd", "co", "corp", "jr", "sr", "a.k.a", "misc", "esp"])
_INITIALS = re.compile(r"(?:[a-z]\.)+[a-z]")


def split_sentences(prose: str) -> list[tuple[int, int]]:
    sentences = []
    start = 0
    for boundary in _BOUNDARY.finditer(prose):
        at, after = boundary.span()
        mark = prose[at]
        if mark == "\n":
            end = at
        elif mark in "。！？" or _ends_sentence(prose, start, at, after):
            end = at + len(boundary[0].rstrip())
        else:
            continue
        if end > start:
            sentences.append((start, end))
        start = after
    if start < len(prose):
        sentences.append((start, len(prose)))
    return sentences


def _ends_sentence(prose: str, start: int, at: int, after: int) -> bool:
    following = prose[after : after + 1]
    if prose.startswith("? ", at):
        return True
    if prose[at] != "." or prose[at + 1] != " " or prose[at - 1] == ".":
        # After a quotation, a bracket or an ellipsis, lower case carries the sentence on.
        return not following.islower()
    earlier, _, written = prose[max(start, at - 12) : at].rpartition(" ")
    word = written.lstrip("([\"'“").lower()
    if word in _UNITS and earlier[-1:].isdigit():
        return not following.islower()
    if word in _NEVER_LAST:
        return False
    if word in _BEFORE_NUMBER:
        return not following.isdigit()
    if word in _MAY_BE_LAST or ("." in word and _INITIALS.fullmatch(word)):
        return following.isupper()
    # A list number such as "1." starts its sentence.
    return not (word.isdigit() and at - len(word) == start)
