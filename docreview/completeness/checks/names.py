"""Confirms a requirement that asks for nothing but some names to be documented."""

import re

from docreview.completeness.asks import Ask
from docreview.completeness.checks.outcome import Outcome, covered
from docreview.completeness.checks.relevance import has_body, is_in_place, tells_something
from docreview.completeness.claims import clauses
from docreview.completeness.edits import Edits
from docreview.completeness.pieces import Piece
from docreview.completeness.words import KIND_OF_NAME, find_name, is_negated, stems, subject_words
from docreview.core.text import fold

_WHAT_IT_DOES = r"\bwhat (?:the )?`x+`(?: \w+)? (?:does|means|is for)\W*$"
# "The flags of `export`" asks about the flags, which the ticket doesn't name.
_PARTS_OF_A_NAME = r"(?<!mention)(?<!description)(?<!explanation) (?:of|for) (?:the )?`"
_INTRODUCES = re.compile(
    r"(?:(?:to|for) [^,`]+, )?(?:you can )?(?:(?P<verb>set|use|pass|run|call|send|supply|specify|press) "
    r"|add(?:ed)? )?"
    r"(?:(?:the|an?) )?(?:new )?(?:`(?P<command>(?:[\w./-]+ )*))?$"
)
_EXPLAIN = r"explain\w*|describe\w*|what"
_DEFINES = rf"`? {KIND_OF_NAME},? (?:with|that|which) "


def check_names_are_documented(ask: Ask, edits: Edits) -> Outcome | None:
    if not _asks_only_for_names(ask):
        return None
    pieces = [
        next((piece for piece in edits.holding(stems(name)) if _documents(piece, name, ask, edits)), None)
        for name in ask.names
    ]
    if not all(pieces):
        return None
    return covered(f"added text documents {ask.listed_names}", *filter(None, pieces))


def _asks_only_for_names(ask: Ask) -> bool:
    if (
        not ask.names
        or ask.values
        or ask.statement
        or ask.is_denial
        or ask.says("warn\\w*|when|section|show|provide|include.* file|first|last")
    ):
        return False
    is_for_parts = re.search(_PARTS_OF_A_NAME, ask.plain) and not ask.says("entry|docs|documentation")
    if is_for_parts or (len(ask.names) == 1 and ask.says(f"{KIND_OF_NAME}s")):
        return False
    return not ask.is_open or bool(re.search(_WHAT_IT_DOES, ask.plain))


def _documents(piece: Piece, name: str, ask: Ask, edits: Edits) -> bool:
    if (
        find_name(name, piece.text) < 0
        or not is_in_place(piece, ask)
        or not piece.place_words.issuperset(ask.words)
    ):
        return False
    if piece.kind == "heading":
        return set(subject_words(piece.text)) <= set(ask.terms) and has_body(piece, ask, edits)
    is_denied = is_negated(piece.text.replace("without", ""))
    return not is_denied and _is_about(name, piece.text, ask) and tells_something(piece, ask, edits)


def _is_about(name: str, text: str, ask: Ask) -> bool:
    """To "mention" a name, any sentence will do."""
    if ask.says("mentions?|mentioned"):
        return True
    at = find_name(name, text)
    if text.count("`") <= 2 and re.match(_DEFINES, text[at + len(name) :]):
        return True
    lead = _INTRODUCES.match(fold(clauses(text[:at] + "|")[-1][:-1]))
    # A command can show a flag in use, which doesn't yet explain it.
    if not lead or (lead["command"] and (name[0] != "-" or ask.says(_EXPLAIN))):
        return False
    # "Set `x` in the file" tells nothing about `x`, unlike "Set `x` to limit retries".
    has_purpose = re.search(r"\b(?:to|and|so|when|if|for)\b|:", text[at:]) or text.startswith(("To ", "For "))
    return bool(has_purpose) or not lead["verb"] or not ask.says(rf"{_EXPLAIN}|document\w*")
