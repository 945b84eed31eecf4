"""POST-REVIEW for many pull requests: those with unread comments, or a stretch of history."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from docreview.core.errors import DocreviewError
from docreview.evidence.store import label_of
from docreview.forge.interface import ForgeError, ForgeReader, PullRequest
from docreview.gaps.entries import days_between, today
from docreview.gaps.history import History
from docreview.gaps.log import editing, read_log
from docreview.gaps.observing import Observation
from docreview.gaps.post_review import PostReview, keep_up, record_readings, summarize
from docreview.gaps.reading import Dismissals, PullReading, Reader
from docreview.gaps.recording import date_of
from docreview.gaps.records import SCHEMA, CaughtUp
from docreview.project.pulls import open_pull
from docreview.project.workspace import Workspace

FIRST_CATCH_UP_PULLS = 50
# A comment this old is history, however it comes to be read.
MINED_AFTER_DAYS = 30


class _UnopenedError(Exception):
    """One pull request's commits, or the config and rules in them, can't be read."""


def catch_up(
    workspace: Workspace,
    forge: ForgeReader,
    *,
    since: str | None = None,
    write: bool = True,
    always_keep_up: bool = True,
    dismissals: Dismissals | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> PostReview:
    """Read on from the last catch-up, or mine the history `since` a date.

    Without `always_keep_up`, open gaps are checked against the rules only if something new was read.
    """
    before = read_log(workspace.tree)
    start = since or before.caught_up
    listed = forge.pulls_updated_since(start or "")
    pulls = list(listed if start else islice(listed, FIRST_CATCH_UP_PULLS))[::-1]
    reader = Reader(workspace, before.comments, dismissals)
    readings, failures, reached = _read_all(workspace, forge, pulls, reader, progress)

    def is_mined(seen: Observation) -> bool:
        return bool(since) or days_between(date_of(seen.comment), today()) > MINED_AFTER_DAYS

    for reading in readings if since else ():
        reading.observations = [
            seen for seen in reading.observations if date_of(seen.comment) >= (since or "")
        ]
    with editing(workspace, write=write) as ledger:
        decisions = record_readings(ledger, readings, is_mined)
        if always_keep_up or ledger.new_records:
            keep_up(ledger, workspace, reader)
        # A mark alone is no reason to change a tracked file, and none may jump over unread days.
        is_continuous = not (since and ledger.caught_up) or (since or "") <= (ledger.caught_up or "")
        if ledger.new_records and is_continuous and reached > (ledger.caught_up or ""):
            ledger.note(CaughtUp(schema=SCHEMA, date=today(), until=reached))
    result = summarize(ledger, readings, decisions, written=write)
    result.warnings += failures
    result.complete = not failures
    return result


def _read_all(
    workspace: Workspace,
    forge: ForgeReader,
    pulls: list[PullRequest],
    reader: Reader,
    progress: Callable[[int, int], None],
) -> tuple[list[PullReading], list[str], str]:
    """Also return what failed, and the update time from which the next catch-up reads on."""
    readings, failures, reached, must_retry = [], [], "", False
    for done, pull in enumerate(pulls):
        progress(done, len(pulls))
        ref = label_of(pull.number)
        try:
            readings.append(reader.read(forge, pull, ref, partial(_history, workspace, forge, pull)))
        except ForgeError as error:
            # Such as a rate limit, which the next request would meet too.
            failures.append(f"stopped at {ref}, with {len(pulls) - done} left to read: {error}")
            break
        except _UnopenedError as error:
            failures.append(f"{ref} was not read: {error}")
            # Commits can be gone for good, and one such pull request must not hold the mark forever.
            must_retry |= days_between(pull.updated_at[:10] or today(), today()) <= MINED_AFTER_DAYS
        if not must_retry:
            reached = pull.updated_at
    return readings, failures, reached


def _history(workspace: Workspace, forge: ForgeReader, pull: PullRequest) -> History:
    try:
        history = History(open_pull(workspace, forge, pull))
        history.change_scan(history.change.rules)
    except ForgeError:
        raise
    except DocreviewError as error:
        raise _UnopenedError(error) from None
    return history
