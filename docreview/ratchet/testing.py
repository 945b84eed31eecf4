"""Runs the ratchet inside a team's own test suite."""

import io
import os

from docreview.project.workspace import Workspace
from docreview.ratchet.checking import check
from docreview.ratchet.scope import Scope
from docreview.ratchet.wording import check_report
from docreview.reports.style import Paint


def assert_ratchet(
    project: str | os.PathLike[str] = ".", *, strict: bool = False, base: str | None = None
) -> None:
    """Fail as `docreview ratchet check` does. `project` is any file or folder in the project."""
    __tracebackhide__ = True
    scope = Scope(Workspace.around([os.fspath(project)]))
    outcome = check(scope, strict=strict, base=base)
    report = "\n".join(check_report(outcome, scope, Paint(io.StringIO())))
    if outcome.status != "passed":
        raise AssertionError(report)
    print(report)


def test_ratchet() -> None:
    """Import this into a test module, and pytest collects it."""
    __tracebackhide__ = True
    assert_ratchet()
