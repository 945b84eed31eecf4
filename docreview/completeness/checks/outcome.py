"""What a check concludes, and the tests that all checks share."""

from msgspec import Struct

from docreview.completeness.asks import Ask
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
