"""A review as it stands: the artifacts, and each item with its answer."""

from typing import Literal

from msgspec import Struct

from docreview.core.findings import Finding
from docreview.evidence.answers import Answer
from docreview.evidence.artifacts import Gate, Outcome, Preflight, Tickets
from docreview.evidence.tickets import Requirement

ItemKind = Literal["ticket", "requirement", "finding", "unread", "gap"]


class Item(Struct, kw_only=True):
    """Something that a person or an agent can answer."""

    id: str
    key: str
    kind: ItemKind
    text: str
    place: str = ""
    needs_answer: bool
    answer: Answer | None = None
    # Who added it, if the scans didn't.
    added_by: str = ""
    finding: Finding | None = None
    requirement: Requirement | None = None

    @property
    def is_open(self) -> bool:
        return self.needs_answer and self.answer is None

    @property
    def answered(self) -> str | None:
        return self.answer.kind if self.answer else None


class Review(Struct, kw_only=True):
    label: str
    title: str
    url: str
    preflight: Preflight
    tickets: Tickets
    gate: Gate
    items: list[Item]
    warnings: list[str]

    def of_kind(self, kind: ItemKind) -> list[Item]:
        return [item for item in self.items if item.kind == kind]

    @property
    def open_items(self) -> list[Item]:
        return [item for item in self.items if item.is_open]

    @property
    def waivers(self) -> list[Item]:
        return [item for item in self.items if item.answered == "dismiss"]

    @property
    def standing(self) -> list[Item]:
        """The findings that nobody has dismissed."""
        return [item for item in self.of_kind("finding") if item.answered != "dismiss"]

    @property
    def standing_findings(self) -> list[Finding]:
        return [item.finding for item in self.standing if item.finding]

    @property
    def errors(self) -> int:
        return sum(finding.severity == "error" for finding in self.standing_findings)

    @property
    def raised(self) -> list[Item]:
        """What the author must still settle, findings aside."""
        return [
            item for item in self.items if item.kind != "finding" and item.answered in ("raise", "suggest")
        ]

    @property
    def deferred(self) -> list[Item]:
        return [item for item in self.items if item.answered == "deferred"]

    @property
    def outcome(self) -> Outcome:
        if self.open_items:
            return "open"
        if self.raised or self.errors:
            return "changes-needed"
        return "deferred" if self.deferred else "complete"
