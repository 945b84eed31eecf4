"""The open gaps, in the order to work through them."""

from msgspec import Struct

from docreview.gaps.listing import GapView, view
from docreview.gaps.log import read_log
from docreview.gaps.similarity import group
from docreview.project.workspace import Workspace


class Group(Struct):
    """Gaps about the same thing. `count` is how often they were seen in all."""

    count: int
    gaps: list[GapView]


def open_groups(workspace: Workspace) -> tuple[list[Group], list[str]]:
    """Repeats first, then the oldest. Also returns warnings about the log."""
    ledger = read_log(workspace.tree)
    viewed = ([view(gap) for gap in members] for members in group(ledger.with_status("open")))
    return [Group(sum(gap.count for gap in gaps), gaps) for gaps in viewed], ledger.problems
