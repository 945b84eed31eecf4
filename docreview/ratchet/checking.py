"""`ratchet check`."""

from docreview.config.root import BASELINE
from docreview.core.errors import DocreviewError
from docreview.core.findings import ScanResult, reaches
from docreview.project.lint import narrowed
from docreview.ratchet.baseline import baseline_text, parse_baseline
from docreview.ratchet.entries import Entry
from docreview.ratchet.outcome import Drop, Outcome
from docreview.ratchet.rises import Base
from docreview.ratchet.scope import Scope
from docreview.ratchet.survey import Survey, survey


def check(scope: Scope, *, base: str | None = None, strict: bool = False, fail_on: str = "info") -> Outcome:
    text = required_text(scope)
    baseline = parse_baseline(text)
    comparison = Base(scope, base).compare(baseline, text)
    outcome = outcome_of(scope, *_survey_targets(scope, baseline.entries))
    outcome.base = comparison
    has_risen = not all(rise.excused for rise in comparison.rises)
    if reaches(outcome.findings, fail_on) or has_risen or (strict and outcome.dropped):
        outcome.status = "failed"
    elif any(
        skip.kind == "failed" and not skip.line for skip in outcome.skipped if skip not in scope.rules.not_run
    ):
        outcome.status = "incomplete"
    return outcome


def required_text(scope: Scope) -> str:
    text = baseline_text(scope.tree)
    if text is None:
        if scope.workspace.tree.is_file(BASELINE):
            raise DocreviewError(f"{BASELINE} is not staged; run `git add {BASELINE}`")
        raise DocreviewError(f"there is no {BASELINE}; record today's findings with `docreview ratchet init`")
    return text


def outcome_of(scope: Scope, found: Survey, result: ScanResult) -> Outcome:
    return Outcome(
        findings=list(found.new.values()),
        dropped=[
            Drop(entry.path, entry.rule, entry.excerpt, cause) for entry, cause in found.dropped.items()
        ],
        skipped=narrowed(ScanResult(skipped=result.skipped), scope.targets).skipped,
        allowed=found.allowed,
        moved=len(found.moved),
        unchecked=len(found.unchecked),
    )


def _survey_targets(scope: Scope, entries: list[Entry]) -> tuple[Survey, ScanResult]:
    """Some paths alone prove that nothing changed. Only all of them tell a move from a rise or a drop."""
    if not scope.includes(""):
        result = scope.scan(scope.targets)
        found = survey(scope, [entry for entry in entries if scope.includes(entry.path)], result)
        if not (found.new or found.dropped):
            return found, result
    result = scope.scan()
    return survey(scope, entries, result), result
