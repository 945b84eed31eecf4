"""Runs the checks on each requirement, and finds passages for those that no check settles."""

import re
from collections.abc import Callable
from itertools import chain, islice

from docreview.completeness.asks import Ask, parse
from docreview.completeness.checks import parts, shortfalls
from docreview.completeness.checks.examples import check_example
from docreview.completeness.checks.outcome import Outcome, unsure
from docreview.completeness.checks.removals import check_removal
from docreview.completeness.checks.replacements import check_replacement
from docreview.completeness.checks.statements import check_statement
from docreview.completeness.edits import Edits, is_page
from docreview.completeness.pieces import Piece
from docreview.completeness.places import PATH, Places
from docreview.completeness.words import stems
from docreview.evidence.tickets import Ticket
from docreview.markup.site import Comparison

Check = Callable[[Ask, Edits], Outcome | None]

# The first check that knows the kind of edit has the last word.
_KINDS: list[Check] = [
    shortfalls.check_page_is_edited,
    check_replacement,
    check_removal,
    parts.check_nav,
    parts.check_page,
    parts.check_link,
    parts.check_image,
]
# For a request to add text. The first that is sure decides.
_ADDITIONS: list[Check] = [
    check_example,
    check_statement,
    shortfalls.check_names,
    shortfalls.check_values,
    shortfalls.check_sense,
    shortfalls.check_series,
    shortfalls.check_quantity,
    shortfalls.check_substance,
    shortfalls.check_anything_is_added,
]
_PASSAGES = 3
# A longer requirement is a paragraph, which asks for more than one check can prove.
_LONGEST_CHECKED = 600


class Matcher:
    def __init__(self, comparison: Comparison) -> None:
        self._edits = Edits(comparison)
        self._places = Places(self._edits)

    def match(self, ticket: Ticket) -> list[Outcome]:
        paths = self._pages_named_in(ticket)
        asks = [parse(text[: _LONGEST_CHECKED + 1], self._places, paths) for text in ticket.requirements]
        outcomes = [
            self._check(ask) if len(text) <= _LONGEST_CHECKED else unsure("too long to check")
            for ask, text in zip(asks, ticket.requirements, strict=True)
        ]
        taken = {piece for outcome in outcomes if outcome.verdict == "covered" for piece in outcome.pieces}
        for ask, outcome in zip(asks, outcomes, strict=True):
            more = self._passages(ask, taken) if outcome.verdict == "needs-look" else []
            outcome.pieces = _one_a_line([*outcome.pieces, *more])[:_PASSAGES]
        return outcomes

    def _check(self, ask: Ask) -> Outcome:
        outcome = next(
            filter(None, (check(ask, self._edits) for check in _KINDS)), None
        ) or self._check_addition(ask)
        if outcome.verdict == "missing" and self._edits.unread:
            return unsure(f"{outcome.reason}, but {self._edits.unread[0]} can't be read", *outcome.pieces)
        return outcome

    def _check_addition(self, ask: Ask) -> Outcome:
        doubt = None
        for check in _ADDITIONS:
            outcome = check(ask, self._edits)
            if outcome and outcome.verdict != "needs-look":
                return outcome
            doubt = doubt or outcome
        return doubt or unsure("no exact check can settle this; read the closest passages")

    def _passages(self, ask: Ask, taken: set[Piece]) -> list[Piece]:
        """A paraphrase shares no word, so new text that no other requirement explains comes next."""
        edits = self._edits
        closest = sorted(
            edits.closest(stems(" ".join(ask.names)) + ask.words),
            key=lambda piece: (bool(ask.paths) and piece.path not in ask.paths, not is_page(piece.path)),
        )
        spare = (piece for piece in edits.evidence(ask.paths) if piece not in taken)
        others = chain(spare, (piece for piece, _ in edits.links), edits.added)
        return [
            *closest[: _PASSAGES - 1],
            *islice(others, 1),
            *closest,
            *islice(others, _PASSAGES),
        ] or edits.removed[:_PASSAGES]

    def _pages_named_in(self, ticket: Ticket) -> list[str]:
        text = "\n".join(
            [ticket.title, *(part.text for part in ticket.left_out if part.reason != "out of scope")]
        )
        places = (self._places.by_path(name) for name in re.findall(PATH, text) if is_page(name))
        return [path for place in places if place for path in place.paths]


def _one_a_line(pieces: list[Piece]) -> list[Piece]:
    unique: dict[str, Piece] = {}
    for piece in pieces:
        unique.setdefault(piece.where, piece)
    return list(unique.values())
