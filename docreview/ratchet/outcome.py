"""What the ratchet's commands report. `--format json` prints these."""

from typing import Literal

from msgspec import Struct

from docreview.config.root import BASELINE
from docreview.core.findings import SCHEMA_VERSION, Finding, Skipped

# incomplete: nothing failed, but a file or a rule could not be checked.
Status = Literal["passed", "failed", "incomplete"]


class Drop(Struct):
    path: str
    rule: str
    excerpt: str
    cause: str


class Rise(Struct):
    """An entry that the base branch's baseline lacks. It is excused by a reason that the base lacks too."""

    path: str
    rule: str
    excerpt: str
    reason: str
    excused: bool


class BaseComparison(Struct):
    status: Literal["compared", "not-checked"]
    ref: str | None = None
    # Why it was not checked.
    reason: str | None = None
    rises: list[Rise] = []


class Outcome(Struct, kw_only=True):
    schema: int = SCHEMA_VERSION
    status: Status = "passed"
    baseline: str = BASELINE
    # The findings that the baseline doesn't allow.
    findings: list[Finding]
    dropped: list[Drop]
    skipped: list[Skipped]
    base: BaseComparison | None = None
    # Numbers of entries: with a finding, written by this run, moved or edited, and not checked.
    allowed: int
    added: int = 0
    moved: int
    unchecked: int
