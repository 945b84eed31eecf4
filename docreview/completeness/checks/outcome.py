"""What a check concludes."""

from msgspec import Struct

from docreview.completeness.pieces import Piece
from docreview.evidence.tickets import Verdict


class Outcome(Struct):
    verdict: Verdict
    reason: str
    pieces: list[Piece]


def covered(reason: str, *pieces: Piece) -> Outcome:
    return Outcome("covered", reason, list(pieces))


def missing(reason: str, *pieces: Piece) -> Outcome:
    return Outcome("missing", reason, list(pieces))


def unsure(reason: str, *pieces: Piece) -> Outcome:
    return Outcome("needs-look", reason, list(pieces))
