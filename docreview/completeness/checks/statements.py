"""Confirms that an added sentence or row states what the requirement states."""

import re

from docreview.completeness.asks import Ask
from docreview.completeness.checks.outcome import Outcome, covered, unsure
from docreview.completeness.checks.relevance import candidates, is_hedged, is_in_place, unmatched
from docreview.completeness.claims import makes_claim
from docreview.completeness.edits import Edits
from docreview.completeness.pieces import Piece
from docreview.completeness.values import find_values
from docreview.completeness.words import content_words, find_name, is_negated, stems, subject_words

_ABOUT_THE_PAGE = "documented|explained|described|covered|listed|given|shown|stated|provided|named|mentioned"
_VERB = r"is|are|do|does|don't|doesn't|can|cannot|can't|must|(?<= )\w{3,}s (?:the|an?)"
_HOW = r"(?i)(?:(?:please|also|it|we|i|should|learn|explain|describe|show|document|say|state|cover)s? )*how"
_HOW_TO = rf"{_HOW} to (.+)"
_HOW_LONG = rf"{_HOW} (long|often) (.+?)\W*"
_ASKING = re.compile(
    r"(?i)^(?:please |also )*(?:add|document|mention|say|state|note|give|list|change|update|set|bump) "
    r"|\bshould "
)


def check_statement(ask: Ask, edits: Edits) -> Outcome | None:
    is_exact = ask.values or ask.names or ask.statement
    # With no name or value, only a sentence with a verb is a claim. Without one it is a topic.
    is_sentence = ask.says(_VERB) and not ask.says(_ABOUT_THE_PAGE)
    if ask.is_open or not (is_exact or is_sentence) or len(ask.words) + len(ask.names) + len(ask.values) < 2:
        return None
    claim = ask.statement or _ASKING.sub("", ask.claim)
    for piece in candidates(ask, edits):
        if not _may_state(piece, ask, edits) or edits.novelty[piece.path].had(claim):
            continue
        if (
            _row_states(piece, ask)
            if piece.kind == "row"
            else makes_claim(piece.text, claim, piece.place_words)
        ):
            rival = _rival(piece, ask, edits)
            if rival:
                return unsure(
                    f"{piece.where} states this, but {rival.where} gives another value", piece, rival
                )
            return covered(f"{piece.where} states this", piece)
    return None


def check_how_to(ask: Ask, edits: Edits) -> Outcome | None:
    """The ticket asks how to do something, and an added sentence starts "To do that, ..."."""
    task = re.match(_HOW_TO, ask.claim)
    if not task or ask.says("and|or"):
        return None
    for piece in candidates(ask, edits):
        answer = re.match(r"To ([^,]+), (.+)", piece.text)
        if answer and content_words(answer[1]) == content_words(task[1]) and is_in_place(piece, ask):
            is_concrete = "`" in answer[2] or "**" in edits.source_of(piece)
            if is_concrete and not is_hedged(piece, ask) and not is_negated(piece.text):
                return covered(f"{piece.where} says how", piece)
    return None


def check_duration(ask: Ask, edits: Edits) -> Outcome | None:
    """The ticket asks how long logs are kept, and an added sentence says "Logs are kept for 30 days"."""
    question = re.fullmatch(_HOW_LONG, ask.claim)
    if not question:
        return None
    joints = ("every",) if question[1] == "often" else ("for", "")
    for piece in candidates(ask, edits):
        times = [value.written for value in piece.values if value.measure in ("time", "months")]
        answers = (f"{question[2]} {joint} {time}" for joint in joints for time in times)
        if _may_state(piece, ask, edits) and any(
            makes_claim(piece.text, a, piece.place_words) for a in answers
        ):
            return covered(f"{piece.where} says how {question[1]}", piece)
    return None


def _rival(stating: Piece, ask: Ask, edits: Edits) -> Piece | None:
    """A sentence on the same page with the same subject and another value, such as the one to be updated."""
    subject = frozenset(ask.terms) & stating.words
    for piece in edits.page(stating.path).pieces if ask.values and subject else []:
        is_same_measure = subject <= piece.words and any(
            v.measure == ask.values[0].measure for v in piece.values
        )
        if is_same_measure and not ask.values[0].is_in(piece.values):
            return piece
    return None


def _may_state(piece: Piece, ask: Ask, edits: Edits) -> bool:
    lead = subject_words(ask.claim.removesuffix(ask.statement)) if ask.statement else []
    return (
        is_in_place(piece, ask)
        and not unmatched([word for word in lead if word in ask.words], piece)
        and all(find_name(name, piece.text) >= 0 for name in ask.names)
        and is_negated(piece.text) == ask.is_denial
        and not is_hedged(piece, ask)
        and "~~" not in edits.source_of(piece)
    )


def _row_states(row: Piece, ask: Ask) -> bool:
    """A name outside the first cell is only mentioned in some other thing's row."""
    subject, *cells = row.text.split(" | ")
    is_subject = (
        find_name(ask.names[0], subject) >= 0 if ask.names else set(subject_words(subject)) <= set(ask.words)
    )
    if not is_subject or not (ask.names or ask.values) or not ask.words or unmatched(ask.words, row):
        return False
    heads = row.label.split(" | ")[2:]
    # If the requirement names a column, as "defaults to" does, only that cell counts.
    named = [
        cell for head, cell in zip(heads, cells, strict=False) if set(stems(head)).intersection(ask.words)
    ]
    text = " ".join(named or cells)
    values = find_values(text)
    if not (ask.values or ask.names[1:]):
        return not named and set(subject_words(text)) <= set(ask.words)
    return all(find_name(name, text) >= 0 for name in ask.names[1:]) and (
        not ask.values or (len(values) == len(ask.values) == 1 and values[0].equals(ask.values[0]))
    )
