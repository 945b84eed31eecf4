"""The commands that write the baseline.

Each scans first and reads the baseline under the lock, so two runs at once keep each other's work.
"""

import os
import tempfile
from collections.abc import Sequence
from contextlib import AbstractContextManager

from msgspec.structs import replace

from docreview.config.root import BASELINE
from docreview.core.digests import digest
from docreview.core.errors import DocreviewError, RefusedError
from docreview.core.limits import MAX_FILE_BYTES
from docreview.core.storage import locked, write_atomically
from docreview.core.text import one_line
from docreview.core.tomlfile import unknown
from docreview.core.trees import DiskTree
from docreview.ratchet.baseline import Baseline, baseline_text, parse_baseline
from docreview.ratchet.checking import outcome_of, required_text
from docreview.ratchet.outcome import Outcome
from docreview.ratchet.rises import Base
from docreview.ratchet.scope import Scope
from docreview.ratchet.survey import Survey, survey


def init(scope: Scope) -> Outcome:
    """Record today's findings. A baseline that exists is lowered and tidied, and never raised."""
    result = scope.scan()
    with _lock(scope):
        existing = _read(scope)
        baseline = existing or Baseline.empty()
        found = survey(scope, baseline.entries, result)
        outcome = outcome_of(scope, found, result)
        if existing and found.new:
            return replace(outcome, status="failed", dropped=[], moved=0)
        baseline = _lowered(baseline, found).edited({}, found.new).compacted()
        _write(scope, baseline)
    # Deleting the file and starting again raises it too.
    comparison = Base(scope, None).compare(baseline, baseline.text())
    return replace(outcome, findings=[], added=len(found.new), base=comparison if comparison.rises else None)


def update(scope: Scope) -> Outcome:
    """Remove the entries whose findings are gone, and follow those that moved."""
    required_text(scope)
    result = scope.scan()
    with _lock(scope):
        baseline = _read(scope) or Baseline.empty()
        found = survey(scope, baseline.entries, result)
        if found.dropped or found.moved:
            _write(scope, _lowered(baseline, found))
    return outcome_of(scope, found, result)


def add(scope: Scope, rules: Sequence[str], reason: str, *, base: str | None = None) -> Outcome:
    """Allow these rules' new findings, and give the reason to their entries that need one."""
    reason = one_line(reason)
    if not reason:
        raise DocreviewError("--reason is empty; tell the reviewer why the baseline rises")
    _check_held(scope, rules)
    required_text(scope)
    base_branch = Base(scope, base)
    result = scope.scan()
    with _lock(scope):
        baseline = _read(scope) or Baseline.empty()
        found = survey(scope, baseline.entries, result)
        added = [entry for entry in found.new if entry.rule in rules]
        rises = base_branch.rises(baseline.entries)
        unexcused = [
            e for e, excused in rises.items() if not excused and e.rule in rules and scope.includes(e.path)
        ]
        for entry in added + unexcused:
            entry.reason = reason
            found.new.pop(entry, None)
        baseline = baseline.edited({}, added)
        rises = base_branch.rises(baseline.entries)
        if not all(rises.get(entry, True) for entry in added + unexcused):
            raise RefusedError("the base branch has that reason already; say why the baseline rises again")
        if added or unexcused:
            _write(scope, baseline)
    return replace(outcome_of(scope, found, result), added=len(added + unexcused), dropped=[], moved=0)


def _check_held(scope: Scope, rules: Sequence[str]) -> None:
    held = {rule.definition.id for rule in scope.rules.anywhere}
    for name in rules:
        if name not in scope.rules.catalog:
            raise DocreviewError(unknown("rule", name, scope.rules.catalog))
        if name not in held:
            raise DocreviewError(
                f"the ratchet doesn't run `{name}`; switch it on, or list it in [ratchet] rules"
            )


def _lowered(baseline: Baseline, found: Survey) -> Baseline:
    return baseline.edited({**dict.fromkeys(found.dropped), **found.moved})


def _lock(scope: Scope) -> AbstractContextManager[object]:
    workspace = scope.workspace
    folder = workspace.repo.common_folder if workspace.is_git else tempfile.gettempdir()
    return locked(os.path.join(folder, f"docreview-baseline-{digest(workspace.root, size=6)}.lock"))


def _read(scope: Scope) -> Baseline | None:
    # The workspace's tree remembers its listing from before the lock.
    text = baseline_text(DiskTree(scope.workspace.root))
    return None if text is None else parse_baseline(text)


def _write(scope: Scope, baseline: Baseline) -> None:
    content = baseline.text().encode("utf-8", "replace")
    if len(content) > MAX_FILE_BYTES:
        raise DocreviewError(
            f"{len(baseline.entries):,} findings would take {BASELINE} past {MAX_FILE_BYTES // 2**20} MB;"
            " hold fewer rules with `rules` under [ratchet]"
        )
    write_atomically(os.path.join(scope.workspace.root, BASELINE), content)
