"""The commit statuses of a review."""

from docreview.core.text import counted
from docreview.evidence.review import Review
from docreview.forge.interface import Status
from docreview.reports.terminal import severity_counts
from docreview.reports.wording import verdict_reason

SCANS = "docreview/scans"
COMPLETION = "docreview/completion"


def statuses_of(review: Review) -> list[Status]:
    found = severity_counts(review.standing_findings) or "No findings"
    if unread := review.of_kind("unread"):
        found += f"; {counted(len(unread), 'check')} could not run"
    is_waiting = review.open_items or review.raised
    return [
        Status(SCANS, "failure" if review.errors else "success", found),
        Status(COMPLETION, "pending" if is_waiting else "success", verdict_reason(review)),
    ]
