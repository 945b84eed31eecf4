"""How closely a piece bears on a requirement."""

import re

from docreview.completeness.asks import Ask
from docreview.completeness.edits import Edits
from docreview.completeness.pieces import Piece
from docreview.completeness.words import VAGUE, is_negated, stem_set, stems, subject_words

# The share of a requirement's words that makes a piece one on the same point.
SAME_POINT = 0.6
_AS_GOOD = 0.15
# A sentence with one of these words may not describe the product as it is.
_DOUBTS = stem_set(
    "may might maybe perhaps probably previously formerly was were will would planned future soon later"
    " earlier old legacy deprecated removed ignored unsupported longer elsewhere see ask contact myth wrong"
    " pending scope unlike refer reference manual gone"
)
# With one of these, it claims less than its other words suggest.
_HEDGES = _DOUBTS | stem_set(
    "sometimes usually rarely if unless except until only least most more less fewer under over than but"
    " however whether optional optionally disabled"
)


def is_in_place(piece: Piece, ask: Ask) -> bool:
    """Whether the piece stands in every place that the requirement names, or else on the ticket's page."""
    if not ask.places:
        return not ask.ticket_paths or piece.path in ask.ticket_paths
    return all(
        piece.path in place.paths
        if place.paths
        else bool(place.words) and piece.place_words.issuperset(place.words)
        for place in ask.places
    )


def unmatched(words: list[str], piece: Piece) -> list[str]:
    """The words that are neither in the piece nor in the headings and path above it."""
    return [word for word in words if word not in piece.words and word not in piece.place_words]


def share(words: list[str], piece: Piece, *, in_place: bool = False) -> float:
    """How many of the words the piece has. `in_place` counts the headings above it too."""
    absent = unmatched(words, piece) if in_place else [word for word in words if word not in piece.words]
    return 1 - len(absent) / len(words) if words else 0


def related(ask: Ask, edits: Edits) -> list[Piece]:
    """New pieces that share a word with the requirement, best first."""
    return [piece for piece in edits.closest(ask.terms) if edits.is_evidence(piece)]


def on_point(ask: Ask, edits: Edits, least: float = SAME_POINT) -> list[Piece]:
    # A row leaves most of its words to the table's head.
    shares = {piece: share(ask.terms, piece, in_place=piece.kind == "row") for piece in related(ask, edits)}
    least = max(least, max(shares.values(), default=0) - _AS_GOOD)
    return [piece for piece, part in shares.items() if part >= least]


def candidates(ask: Ask, edits: Edits) -> list[Piece]:
    """New sentences and rows that share a word or a value with the requirement, best first."""
    words = [*ask.terms, *stems(" ".join(value.written for value in ask.values))]
    return [piece for piece in edits.closest(words) if piece.is_prose and edits.is_new(piece)]


def is_hedged(piece: Piece, ask: Ask) -> bool:
    return _adds_any(_HEDGES, piece, ask)


def tells_something(piece: Piece, ask: Ask, edits: Edits) -> bool:
    """It is new prose, with words of its own, about the product as it is."""
    own_words = set(subject_words(re.sub(r"`[^`]*`", "", piece.text))) - VAGUE - set(ask.words)
    is_plain = piece.is_prose and not _adds_any(_DOUBTS, piece, ask)
    return is_plain and len(own_words) >= 2 and edits.is_new(piece)


def has_body(heading: Piece, ask: Ask, edits: Edits) -> bool:
    """The heading is new, and its section tells something and promises nothing."""
    body = [piece for piece in edits.added if piece.is_under(heading)]
    is_finished = all(piece.kind != "placeholder" for piece in body)
    is_filled = any(tells_something(piece, ask, edits) and not is_negated(piece.text) for piece in body)
    return is_finished and is_filled and edits.is_new(heading)


def _adds_any(words: frozenset[str], piece: Piece, ask: Ask) -> bool:
    return piece.text.endswith("?") or bool((piece.words & words) - set(stems(ask.text)))
