"""Judges one requirement against pages that are written as diffs."""

from docreview.completeness.verdicts import judge
from docreview.evidence.tickets import Ticket
from tools.score_tickets import comparison_of


def row_for(requirement, diffs, **ticket):
    """A line that starts with + is added, and one that starts with - is removed."""
    ticket = Ticket(ref="#1", source="github", requirements=[requirement], **ticket)
    [row] = judge([ticket], comparison_of(_side(diffs, "-", "+"), _side(diffs, "+", "-")))
    return row


def _side(diffs, own, other):
    files = {
        path: "".join(
            f"{line.removeprefix(own)}\n" for line in diff.split("\n") if not line.startswith(other)
        )
        for path, diff in diffs.items()
    }
    return {path: text for path, text in files.items() if text}
