"""Runs the checks on each requirement, and finds passages for those that no check settles."""

from collections.abc import Callable
from itertools import islice

from docreview.completeness.asks import Ask, parse
from docreview.completeness.checks import conflicts, entries, files, links, sections, shortfalls
from docreview.completeness.checks.examples import check_example
from docreview.completeness.checks.leftovers import check_anything_is_left
from docreview.completeness.checks.names import check_names_are_documented
from docreview.completeness.checks.outcome import Outcome, unsure
from docreview.completeness.checks.relevance import on_point
from docreview.completeness.checks.removals import check_removal
from docreview.completeness.checks.replacements import check_new_value, check_replacement
from docreview.completeness.checks.statements import check_duration, check_how_to, check_statement
from docreview.completeness.edits import Edits
from docreview.completeness.pages import is_page
from docreview.completeness.pieces import Piece
from docreview.completeness.places import Places, is_history
from docreview.evidence.tickets import Ticket
from docreview.markup.sentences import split_sentences
from docreview.markup.site import Comparison
from docreview.tickets.extraction.clauses import masked, split_requests

Check = Callable[[Ask, Edits], Outcome | None]

# The first check that knows the kind of edit has the last word.
_KINDS: list[Check] = [
    files.check_page_is_renamed,
    files.check_page_is_edited,
    sections.check_order,
    sections.check_move,
    check_replacement,
    check_new_value,
    check_removal,
    links.check_nav,
    files.check_page_is_created,
    links.check_link,
    entries.check_alt_text,
    entries.check_image,
]
# For a request to add text. The first that is sure decides.
_ADDITIONS: list[Check] = [
    check_example,
    check_names_are_documented,
    check_statement,
    sections.check_section_is_added,
    check_how_to,
    check_duration,
    entries.check_entry,
    entries.check_steps,
    entries.check_table,
    shortfalls.check_names,
    conflicts.check_values,
    conflicts.check_denial,
    conflicts.check_sense,
    shortfalls.check_series,
    conflicts.check_quantity,
    shortfalls.check_substance,
]
_UNSETTLED = "no exact check can settle this; read the closest passages"
_PASSAGES = 3
# A longer requirement is a paragraph, which asks for more than one check can prove.
_LONGEST_CHECKED = 600


class Matcher:
    def __init__(self, comparison: Comparison) -> None:
        self._edits = Edits(comparison)
        self._places = Places(self._edits)

    def match(self, ticket: Ticket) -> list[Outcome]:
        paths = self._pages_named_in(ticket)
        asks = [parse(text[: 2 * _LONGEST_CHECKED], self._places, paths) for text in ticket.requirements]
        outcomes = list(map(self._check_whole, asks))
        answers = [self._answers(ask, outcome) for ask, outcome in zip(asks, outcomes, strict=True)]
        taken = set().union(*answers)
        return [
            self._finish(ask, outcome, taken - own)
            for ask, outcome, own in zip(asks, outcomes, answers, strict=True)
        ]

    def _answers(self, ask: Ask, outcome: Outcome) -> set[Piece]:
        """The new pieces that this requirement explains."""
        return set(on_point(ask, self._edits)[:1] if outcome.verdict == "needs-look" else outcome.pieces)

    def _finish(self, ask: Ask, outcome: Outcome, taken: set[Piece]) -> Outcome:
        edits = self._edits
        spare = list(
            islice(
                (
                    piece
                    for piece in edits.evidence(ask.paths)
                    if piece not in taken and piece.kind != "heading"
                ),
                _PASSAGES,
            )
        )
        if outcome.reason == _UNSETTLED:
            outcome = check_anything_is_left(ask, spare, edits) or outcome
        if outcome.verdict == "missing" and edits.unread:
            outcome = unsure(f"{outcome.reason}, but {edits.unread[0]} can't be read", *outcome.pieces)
        more = self._passages(ask, spare) if outcome.verdict == "needs-look" else []
        return Outcome(outcome.verdict, outcome.reason, _one_a_line([*outcome.pieces, *more])[:_PASSAGES])

    def _check_whole(self, ask: Ask) -> Outcome:
        """A requirement that asks for several things is covered only if each of them is."""
        if len(ask.text) > _LONGEST_CHECKED:
            return unsure("too long for an exact check; read the closest passages")
        clauses = split_requests(ask.text)
        if len(clauses) == 1:
            outcome = self._check(ask)
            says_more = outcome.verdict == "covered" and len(split_sentences(masked(ask.text))) > 1
            return (
                unsure(f"{outcome.reason}, but the ticket says more", *outcome.pieces)
                if says_more
                else outcome
            )
        outcomes = [
            self._check(parse(clause, self._places, ask.paths or ask.ticket_paths)) for clause in clauses
        ]
        worst = min(outcomes, key=lambda outcome: ("missing", "needs-look", "covered").index(outcome.verdict))
        alike = [outcome for outcome in outcomes if outcome.verdict == worst.verdict]
        reason = "; ".join(dict.fromkeys(outcome.reason for outcome in alike))
        return Outcome(worst.verdict, reason, [piece for outcome in alike for piece in outcome.pieces])

    def _check(self, ask: Ask) -> Outcome:
        known = next(filter(None, (check(ask, self._edits) for check in _KINDS)), None)
        return known or self._check_addition(ask)

    def _check_addition(self, ask: Ask) -> Outcome:
        doubt = None
        for check in _ADDITIONS:
            outcome = check(ask, self._edits)
            if outcome and outcome.verdict != "needs-look":
                return outcome
            doubt = doubt or outcome
        return doubt or unsure(_UNSETTLED)

    def _passages(self, ask: Ask, spare: list[Piece]) -> list[Piece]:
        """A paraphrase shares no word, so new text that no other requirement explains gets a place too."""
        edits, paths = self._edits, ask.paths
        closest = sorted(
            edits.closest(ask.terms),
            key=lambda piece: (piece.path not in paths, is_history(piece.path), not is_page(piece.path)),
        )
        found = [*closest[: _PASSAGES - 1], *spare[:1], *closest, *spare, *edits.added[:_PASSAGES]]
        return found or edits.removed[:_PASSAGES]

    def _pages_named_in(self, ticket: Ticket) -> list[str]:
        places = map(self._places.by_path, filter(is_page, ticket.pages))
        by_path = [path for place in places if place for path in place.paths]
        return by_path + parse(ticket.title[:_LONGEST_CHECKED], self._places, []).paths


def _one_a_line(pieces: list[Piece]) -> list[Piece]:
    unique: dict[str, Piece] = {}
    for piece in pieces:
        unique.setdefault(piece.where, piece)
    return list(unique.values())
