"""The ratchet's outcomes, for a person at a terminal."""

from collections import Counter
from collections.abc import Iterable, Iterator

from docreview.config.root import BASELINE
from docreview.core.text import counted
from docreview.ratchet.outcome import BaseComparison, Outcome
from docreview.ratchet.scope import Scope
from docreview.reports.style import Paint
from docreview.reports.terminal import finding_lines, skipped_lines

_DROPS_SHOWN = 50


def check_report(outcome: Outcome, scope: Scope, paint: Paint) -> Iterator[str]:
    yield from finding_lines(outcome.findings, scope.tree, scope.workspace.root, paint)
    yield from _details(outcome, paint)
    if outcome.dropped:
        dropped = counted(len(outcome.dropped), "finding")
        yield f"{dropped} dropped. Lower the baseline with `docreview ratchet update`."
    if outcome.findings:
        yield "For a new rule's old findings, run `docreview ratchet add RULE --reason TEXT`."
    if outcome.status == "incomplete":
        yield "Repair what was not checked, or list it under `exclude` in docreview.toml."
    new = counted(len(outcome.findings), "new finding") if outcome.findings else "no new findings"
    verdict = f"Ratchet {outcome.status}: {new}, {outcome.allowed:,} in the baseline."
    yield paint(verdict, "good" if outcome.status == "passed" else "error")


def edit_report(outcome: Outcome, paint: Paint) -> Iterator[str]:
    yield from _details(outcome, paint)
    counts = {"recorded": outcome.added, "removed": len(outcome.dropped), "followed": outcome.moved}
    done = [f"{verb} {counted(count, 'finding')}" for verb, count in counts.items() if count]
    if outcome.status == "failed":
        yield paint(f"{BASELINE} exists, and `init` doesn't raise it.", "error")
    else:
        yield f"{BASELINE}: {', '.join(done) or 'no finding to record or remove'}."
    if outcome.findings:
        yield paint(
            f"{counted(len(outcome.findings), 'new finding')} left out. See `docreview ratchet check`,"
            f" or raise the baseline: {_add_command(finding.rule for finding in outcome.findings)}."
        )


def _add_command(rules: Iterable[str]) -> str:
    return f'`docreview ratchet add {" ".join(sorted(set(rules)))} --reason "WHY"`'


def _details(outcome: Outcome, paint: Paint) -> Iterator[str]:
    for drop in outcome.dropped[:_DROPS_SHOWN]:
        yield paint(f"Dropped: {drop.path} {drop.rule} ({drop.cause}): {drop.excerpt}", "good")
    if len(outcome.dropped) > _DROPS_SHOWN:
        yield f"… and {len(outcome.dropped) - _DROPS_SHOWN:,} more"
    yield from skipped_lines([skip for skip in outcome.skipped if skip.kind == "failed"], paint)
    if undecided := sum(skip.kind == "undecided" for skip in outcome.skipped):
        yield paint(f"Not checked: {counted(undecided, 'place')} that `docreview scan` lists.", "dim")
    if outcome.unchecked:
        yield paint(f"Not checked, so kept: {counted(outcome.unchecked, 'old finding')}.", "dim")
    if outcome.base:
        yield from _base_lines(outcome.base, paint)


def _base_lines(base: BaseComparison, paint: Paint) -> Iterator[str]:
    if base.status == "not-checked":
        yield paint(f"The base branch's baseline was not checked: {base.reason}.", "dim")
    excused = Counter((rise.rule, rise.reason) for rise in base.rises if rise.excused)
    for (rule, reason), count in excused.items():
        yield paint(f"Raised over {base.ref} by {counted(count, 'finding')} of {rule}, because: {reason}")
    unexcused = [rise for rise in base.rises if not rise.excused]
    for rise in unexcused:
        lack = f"its reason is on {base.ref} already" if rise.reason else "it has no reason"
        yield paint(f"Higher than {base.ref}, and {lack}: {rise.path} {rise.rule}: {rise.excerpt}", "error")
    if unexcused:
        yield f"  {paint('fix:', 'good')} " + paint(
            "Correct the text and run `docreview ratchet update`,"
            f" or tell the reviewer why: {_add_command(rise.rule for rise in unexcused)}."
        )
