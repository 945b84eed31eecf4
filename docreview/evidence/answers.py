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


class Addition(Entry, kw_only=True):
    """A requirement or a finding that the scans missed. A finding quotes its line."""

    kind: Literal["requirement", "finding"]
    text: str
    dimension: Dimension = "completeness"
    path: str = ""
    line: int = 0
    quote: str = ""


class TicketFile(Struct):
    # Empty if the file is on another machine. The copy serves when the file can't be read.
    location: str
    copy: Ticket


class NamedTickets(Struct):
    at: str = ""
    references: list[str] = []
    files: list[TicketFile] = []


class Ledger(Struct):
    schema: int = SCHEMA_VERSION
    answers: list[Answer] = []
    additions: list[Addition] = []
    tickets: NamedTickets | None = None

    def merged(self, other: "Ledger") -> "Ledger":
        """The later word on each item wins, whichever side has it."""
        named = [tickets for tickets in (self.tickets, other.tickets) if tickets]
        return Ledger(
            answers=_latest(self.answers + other.answers),
            additions=_latest(self.additions + other.additions),
            tickets=max(named, key=lambda tickets: tickets.at, default=None),
        )

    def standing_additions(self, kind: str) -> list[Addition]:
        removed = {answer.key: answer.at for answer in self.answers if answer.kind == "withdraw"}
        return [
            one for one in self.additions if one.kind == kind and removed.get(f"add:{one.key}", "") < one.at
        ]


E = TypeVar("E", bound=Entry)


def _latest(entries: list[E]) -> list[E]:
    return list({entry.key: entry for entry in sorted(entries, key=lambda entry: entry.at)}.values())
