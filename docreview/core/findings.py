"""What a scan reports."""

from typing import Literal, get_args

from msgspec import Struct

from docreview.core.digests import digest

Dimension = Literal["clarity", "readability", "style", "completeness", "accuracy"]
Severity = Literal["info", "warning", "error"]

DIMENSIONS: tuple[Dimension, ...] = get_args(Dimension)
SEVERITIES: tuple[Severity, ...] = get_args(Severity)
SCHEMA_VERSION = 1


class Finding(Struct, gc=False):
    """One hit of one rule. `end_col` is the column after the last character."""

    rule: str
    dimension: Dimension
    severity: Severity
    path: str
    line: int
    col: int
    end_line: int
    end_col: int
    match: str
    message: str
    fix: str
    suggestion: str | None
    # Of the rule and the words around the hit, so it survives reflowing, moving and renaming.
    fingerprint: str
    # What `answer --item` takes. `ScanResult.sort` gives it.
    id: str = ""

    @property
    def place(self) -> str:
        return f"{self.path}:{self.line}"

    def order(self) -> tuple[str, int, int, str]:
        return self.path, self.line, self.col, self.rule


class Skipped(Struct, frozen=True, omit_defaults=True):
    """Something that was not checked.

    `excluded` is left out on purpose, `failed` should have been checked and couldn't be,
    and `undecided` is beyond what the rule can tell.
    """

    path: str
    reason: str
    kind: Literal["excluded", "failed", "undecided"]
    rule: str | None = None
    line: int | None = None


class ScanResult(Struct):
    schema: int = SCHEMA_VERSION
    findings: list[Finding] = []
    skipped: list[Skipped] = []
    suppressed: list[Finding] = []
    files: list[str] = []

    def add(self, other: "ScanResult") -> None:
        self.findings += other.findings
        self.skipped += other.skipped
        self.suppressed += other.suppressed
        self.files += other.files

    def sort(self) -> None:
        self.findings.sort(key=Finding.order)
        self.suppressed.sort(key=Finding.order)
        self.skipped = sorted(set(self.skipped), key=lambda s: (s.path, s.line or 0, s.rule or "", s.reason))
        self.files.sort()
        # A repeat of the same words in a file gets its own id, so that no answer covers it unseen.
        repeats: dict[tuple[str, str], int] = {}
        for finding in self.findings:
            key = finding.path, finding.fingerprint
            repeats[key] = repeats.get(key, 0) + 1
            finding.id = f"F-{digest(*key, str(repeats[key]), size=4)}"


def reaches(findings: list[Finding], threshold: str) -> bool:
    """Whether any finding is as severe as `threshold`: a severity, or "never"."""
    failing = SEVERITIES[SEVERITIES.index(threshold) :] if threshold in SEVERITIES else ()
    return any(finding.severity in failing for finding in findings)
