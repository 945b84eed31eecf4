"""The commit statuses of a review."""

from contextlib import suppress

from docreview.core.text import counted
from docreview.evidence.review import Review
from docreview.forge.interface import ForgeError, ForgeWriter, Status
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


def send_statuses(forge: ForgeWriter, commit: str, statuses: list[Status], url: str) -> None:
    """A commit takes only so many statuses, so one that stands already isn't sent again."""
    current = []
    with suppress(ForgeError):
        current = forge.statuses(commit)
    for status in [one for one in statuses if one not in current]:
        try:
            forge.set_status(commit, status, url)
        except ForgeError as error:
            if error.status in (403, 404):
                raise ForgeError(
                    "the token can't set commit statuses, which need push access; all else is posted", 403
                ) from None
            # Unlike a comment, a status that is stored twice shows once.
            forge.set_status(commit, status, url)
