"""What people say about a change: answers, additions and tickets."""

from typing import Literal, TypeVar

from msgspec import Struct

from docreview.core.findings import SCHEMA_VERSION, Dimension
from docreview.evidence.tickets import Ticket

AnswerKind = Literal["quote", "documented", "deferred", "suggest", "raise", "dismiss", "note", "withdraw"]


class Entry(Struct, kw_only=True, omit_defaults=True):
    # Derived from the item's text and ticket, so it holds across commits.
    key: str
    by: str
    at: str


class Answer(Entry, kw_only=True):
    kind: AnswerKind
    value: str = ""
    # The item's text when it was answered.
    subject: str = ""
    # The text that the answer cites, and where it stands.
    path: str = ""
    line: int = 0
    quote: str = ""
    # A finding's, with its `path`, so that the answer can follow a renamed page.
    fingerprint: str = ""
    # A requirement's ticket.
    ticket: str = ""


class Addition(Entry, kw_only=True):
    """A requirement or a finding that the scans missed. A finding quotes its line."""

    kind: Literal["requirement", "finding"]
    text: str
    dimension: Dimension = "completeness"
    path: str = ""
    line: int = 0
    quote: str = ""


class NamedTicket(Entry, kw_only=True):
    """What someone gave to --ticket."""

    reference: str
    is_dropped: bool = False
    # For a file: where it is, unless it is on another machine, and what it last held.
    location: str = ""
    copy: Ticket | None = None


class Ledger(Struct):
    schema: int = SCHEMA_VERSION
    answers: list[Answer] = []
    additions: list[Addition] = []
    tickets: list[NamedTicket] = []
    # The change when this was last stored: its head, and the files that it touched.
    head: str = ""
    paths: list[str] = []

    @property
    def is_empty(self) -> bool:
        return not (self.answers or self.additions or self.tickets)

    @property
    def named_tickets(self) -> list[NamedTicket]:
        return [ticket for ticket in self.tickets if not ticket.is_dropped]

    def merged(self, other: "Ledger") -> "Ledger":
        """The later word on each item wins, whichever side has it. In a tie, this side wins."""
        return Ledger(
            answers=_latest(other.answers + self.answers),
            additions=_latest(other.additions + self.additions),
            tickets=_latest(other.tickets + self.tickets),
        )

    def standing_additions(self, kind: str) -> list[Addition]:
        removed = {answer.key: answer.at for answer in self.answers if answer.kind == "withdraw"}
        return [
            one for one in self.additions if one.kind == kind and removed.get(f"add:{one.key}", "") < one.at
        ]


E = TypeVar("E", bound=Entry)


def _latest(entries: list[E]) -> list[E]:
    """The oldest first, in the same order on every machine."""
    latest = {entry.key: entry for entry in sorted(entries, key=lambda entry: entry.at)}
    return sorted(latest.values(), key=lambda entry: (entry.at, entry.key))
