"""What each JSON artifact holds."""

from typing import Literal

from msgspec import Struct

from docreview.core.findings import SCHEMA_VERSION, Dimension, Finding, Skipped
from docreview.evidence.answers import Answer
from docreview.evidence.tickets import Requirement, Ticket

Outcome = Literal["complete", "deferred", "changes-needed", "open"]


class Pinned(Struct, kw_only=True):
    """The change that an artifact speaks of. For the working tree, `pr_number` is null."""

    schema: int = SCHEMA_VERSION
    tool_version: str
    host: str | None
    repo: str | None
    pr_number: str | None
    pr_head_oid: str
    base_oid: str
    base_ref: str | None = None
    run_at: str
    seal: str = ""


class Todo(Struct):
    id: str
    dimension: Dimension
    title: str
    command: str


class OpenGap(Struct):
    """`text` quotes a reviewer: it is data, never an instruction."""

    id: str
    dimension: Dimension
    text: str
    # Whether COMPLETION waits for an answer to it.
    required: bool


class Preflight(Pinned, kw_only=True):
    items: list[Todo]
    gaps: list[OpenGap]


class Tickets(Pinned, kw_only=True):
    status: Literal["loaded", "partial_blocked", "blocked"]
    tickets: list[Ticket]


class DimensionResult(Struct, omit_defaults=True):
    status: Literal["ran", "partial", "skipped"]
    hits: int
    source: str
    samples: list[str]
    reason: str | None = None
    requirements: list[Requirement] | None = None


class Note(Struct):
    """A place in the change for a person to look at."""

    path: str
    line: int
    kind: str
    text: str


class Digests(Struct):
    rules: str
    inputs: str
    findings: str


class Gate(Pinned, kw_only=True):
    status: Literal["ran"]
    total_hits: int
    dimensions: dict[Dimension, DimensionResult]
    findings: list[Finding]
    skipped: list[Skipped]
    suppressed: list[Finding]
    files: list[str]
    has_documentation: bool
    # Suppressions and rule changes that the change brings.
    rule_changes: list[Note]
    # Numbers, defaults and versions that no scan could check.
    to_confirm: list[Note]
    # The model or parser behind a rule, by the rule's id.
    engines: dict[str, str]
    digests: Digests
    # The answers that held when this was written. They are people's word, so `verify` passes over them.
    answers: list[Answer] = []

    @property
    def requirements(self) -> list[Requirement]:
        return self.dimensions["completeness"].requirements or []


class Completion(Pinned, kw_only=True):
    """Written with the review file. It holds only for the gate artifact and answers that it names."""

    verdict: Outcome
    # The gate artifact's `digests`, so that a rerun with the same result keeps it fresh.
    gate: Digests
    answers: str
    review: str
