import pytest

from docreview.core.findings import ScanResult, Skipped
from docreview.project.workspace import Workspace
from docreview.ratchet.coverage import Coverage
from docreview.ratchet.entries import Entry
from docreview.ratchet.scope import Scope

ENTRY = Entry("a.md", "broken-link", "0" * 12, "See [this](«gone.md»).")


@pytest.mark.parametrize(
    ("skip", "covered"),
    [
        (Skipped("a.md", "the rule crashed", "failed", "broken-link"), False),
        (Skipped("", "the rule crashed", "failed", "broken-link"), False),
        (Skipped("a.md", "a part can't be read", "failed", line=2), False),
        (Skipped("a.md", "can't tell", "undecided", "broken-link", 1), False),
        (Skipped("a.md", "can't tell of another link", "undecided", "broken-link", 2), True),
        (Skipped("a.md", "another rule crashed", "failed", "filler"), True),
        (Skipped("b.md", "another file", "failed"), True),
    ],
)
def test_only_a_rule_that_ran_can_drop_an_entry(folder, skip, covered):
    folder.write({"a.md": "See [this](gone.md).\nSee [that](other.md).\n"})
    coverage = Coverage(Scope(Workspace(str(folder.root))), ScanResult(skipped=[skip], files=["a.md"]))
    assert coverage.covers(ENTRY) is covered
