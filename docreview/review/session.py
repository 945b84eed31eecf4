"""Works a review out from a change, and stores it."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from copy import copy
from functools import cached_property
from typing import TypeVar

import msgspec

from docreview.core.findings import ScanResult, Skipped
from docreview.engine.changes import scan_change
from docreview.engine.parallel import Progress
from docreview.evidence.answers import Ledger
from docreview.evidence.artifacts import Completion, Gate, Pinned, Preflight, Tickets
from docreview.evidence.review import Review
from docreview.evidence.store import ArtifactError, Kind
from docreview.evidence.tickets import Ticket
from docreview.project.change import Change
from docreview.review.gate import build_gate, digest_of
from docreview.review.items import list_items
from docreview.review.ledger import load_ledger, save_ledger
from docreview.review.preflight import pin, plan
from docreview.review.tickets import (
    gather_tickets,
    name_tickets,
    reread_ticket_files,
    set_ticket_files_aside,
    tickets_status,
    with_answers,
)

A = TypeVar("A", bound=Pinned)
# Shows the scans' progress for as long as they run.
Watch = Callable[[], AbstractContextManager[Progress | None]]


class Session:
    """Scans and tickets are worked out once, and never taken from an artifact.

    `tickets` replaces those that this user named before; None keeps them.
    """

    def __init__(
        self, change: Change, tickets: Sequence[str] | None = None, watch: Watch = nullcontext
    ) -> None:
        self.change = change
        self._watch = watch
        self._built: tuple[list[Ticket], Gate] | None = None
        ledger = load_ledger(change)
        self.ledger = reread_ticket_files(
            change, ledger if tickets is None else name_tickets(change, ledger, tickets)
        )
        self._set_aside = [] if change.pull else set_ticket_files_aside(change, self.ledger)

    @cached_property
    def scan(self) -> ScanResult:
        with self._watch() as progress:
            result = scan_change(self.change.rules, self.change.comparison, progress)
        result.skipped += [Skipped(path, "named with --ticket", "excluded") for path in self._set_aside]
        return result

    @cached_property
    def _tickets(self) -> list[Ticket]:
        change = self.change
        is_wanted = change.has_documentation or change.has_only_pages or self.ledger.named_tickets
        return gather_tickets(change, self.ledger) if is_wanted else []

    def review(self, preflight: Preflight | None = None) -> Review:
        """Given a stored `preflight`, its frozen gaps are the ones to answer."""
        change = self.change
        preflight = preflight or plan(change)
        tickets = with_answers(self._tickets, self.ledger)
        # An answer seldom changes the tickets, and judging them again is slow in a large change.
        if self._built is None or self._built[0] != tickets:
            self._built = tickets, build_gate(change, self.scan, tickets)
        gate = copy(self._built[1])
        items = list_items(change, gate, tickets, preflight.gaps, self.ledger)
        gate.answers = list({item.key: item.answer for item in items if item.answer}.values())
        return Review(
            label=change.label,
            title=change.pull.title
            if change.pull
            else f"Working tree of {change.branch or 'a detached HEAD'}",
            url=change.pull.url if change.pull else "",
            preflight=preflight,
            tickets=Tickets(**pin(change), status=tickets_status(tickets), tickets=tickets),
            gate=gate,
            items=items,
            warnings=change.warnings,
        )

    def record(self, ledger: Ledger) -> None:
        self.ledger = self.ledger.merged(ledger)
        save_ledger(self.change, self.ledger)

    def store(self, review: Review) -> None:
        """Write the artifacts and the report. A review file that no longer holds goes."""
        from docreview.reports.html import html_report

        save_ledger(self.change, self.ledger)
        artifacts = self.change.artifacts
        report = html_report(review, self.change.comparison.files, self.change.comparison.head.tree)
        with artifacts.lock():
            if not self.is_completed(review):
                self.discard_completion()
            self.write("preflight.json", review.preflight)
            self.write("tickets.json", review.tickets)
            self.write("gate.json", review.gate)
            artifacts.write_text("report.html", report)

    def discard_completion(self) -> None:
        self.change.artifacts.remove("completion.json")
        self.change.artifacts.remove("review.md")

    def is_completed(self, review: Review) -> bool:
        with suppress(ArtifactError):
            completion = self.read("completion.json", Completion)
            is_same = completion.gate == review.gate.digests and completion.answers == answers_digest(review)
            return is_same and not review.open_items
        return False

    def write(self, kind: Kind, artifact: Pinned) -> None:
        artifact.seal = self.change.artifacts.write(kind, msgspec.to_builtins(artifact))

    def read(self, kind: Kind, shape: type[A]) -> A:
        try:
            return msgspec.convert(self.change.artifacts.read(kind), shape)
        except msgspec.ValidationError:
            raise ArtifactError(self.change.artifacts.name(kind), "corrupt") from None


def answers_digest(review: Review) -> str:
    return digest_of([review.gate.answers, [item.key for item in review.items if item.added_by]])
