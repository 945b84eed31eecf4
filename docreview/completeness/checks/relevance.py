"""How closely a piece bears on a requirement."""

from docreview.completeness.asks import Ask
from docreview.completeness.checks.outcome import unmatched
from docreview.completeness.edits import Edits
from docreview.completeness.pieces import Piece
from docreview.completeness.words import stem_set, stems

# The share of a requirement's words that makes a piece one on the same point.
SAME_POINT = 0.6
_AS_GOOD = 0.15
# A sentence with one of these words claims less than its other words suggest.
_HEDGES = stem_set(
    "may might maybe perhaps probably sometimes usually if unless except until only previously formerly was"
    " were"
    " will would planned future soon later earlier old legacy deprecated removed ignored unsupported longer"
    " least"
    " most more less fewer under over than but however whether elsewhere see ask contact optional optionally"
    " disabled rarely myth wrong pending scope"
)


def share(words: list[str], piece: Piece, *, in_place: bool = False) -> float:
    """How many of the words the piece has. `in_place` counts the headings above it too."""
    absent = unmatched(words, piece) if in_place else [word for word in words if word not in piece.words]
    return 1 - len(absent) / len(words) if words else 0


def related(ask: Ask, edits: Edits) -> list[Piece]:
    """New pieces that share a word with the requirement, best first."""
    return [piece for piece in edits.closest(ask.terms) if edits.is_evidence(piece)]


def on_point(ask: Ask, edits: Edits, least: float = SAME_POINT) -> list[Piece]:
    shares = {piece: share(ask.terms, piece) for piece in related(ask, edits)}
    least = max(least, max(shares.values(), default=0) - _AS_GOOD)
    return [piece for piece, part in shares.items() if part >= least]


def candidates(ask: Ask, edits: Edits) -> list[Piece]:
    """New sentences and rows that share a word or a value with the requirement, best first."""
    words = [*ask.terms, *stems(" ".join(value.written for value in ask.values))]
    return [piece for piece in edits.closest(words) if piece.is_prose and edits.is_new(piece)]


def is_hedged(piece: Piece, ask: Ask) -> bool:
    return piece.text.endswith("?") or bool((piece.words & _HEDGES) - set(stems(ask.text)))
