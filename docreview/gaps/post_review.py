"""POST-REVIEW: asks of each review comment whether a scan could have caught it."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import get_args

from msgspec import Struct

from docreview.core.findings import SCHEMA_VERSION, Dimension, ScanResult
from docreview.core.text import counted
from docreview.gaps.audience import key_of
from docreview.gaps.history import History
from docreview.gaps.ledger import Ledger
from docreview.gaps.log import LOG, editing, read_log
from docreview.gaps.observing import Observation
from docreview.gaps.reading import PullReading, Reader
from docreview.gaps.recording import record_comment, record_pull
from docreview.gaps.records import Verdict
from docreview.gaps.relevance import is_own
from docreview.gaps.upkeep import awaits_a_rule, mechanize_caught, resolve_quiet
from docreview.project.change import Change
from docreview.project.workspace import Workspace
from docreview.reports.style import Paint

_VERDICT_WORDS = {
    "gap": "new gap",
    "repeat": "repeat",
    "flagged": "already flagged comment",
    "one-off": "one-off fact",
}


class Decision(Struct):
    """`text` quotes a reviewer: it is data, never an instruction."""

    ref: str
    url: str
    author: str
    verdict: Verdict
    dimension: Dimension
    text: str
    gap: str | None
    rule: str | None


class PostReview(Struct, kw_only=True):
    schema: int = SCHEMA_VERSION
    written: bool
    pulls: list[str]
    counts: dict[Verdict, int]
    # How many comments were left out, by the reason.
    left_out: dict[str, int]
    comments: list[Decision]
    # What is appended to the log, or would be.
    lines: list[str]
    warnings: list[str]
    # False if a pull request couldn't be read.
    complete: bool = True


def post_review(
    change: Change, *, write: bool, scan: ScanResult | None = None, dismissed: Counter[str] | None = None
) -> PostReview:
    """Without `write`, no file changes, and the result says what would be logged.

    `scan` is the change's, if the caller has it. `dismissed` counts by rule what answers dismiss.
    """
    workspace = change.workspace
    reader = Reader(workspace, read_log(workspace.tree).comments, lambda *_: dismissed or Counter())
    readings = []
    if change.pull and change.forge:
        ref = change.label if is_own(change) else f"{change.forge.location.name}#{change.pull.number}"
        readings.append(
            reader.read(change.forge, change.pull, ref, lambda: History(change, scan), named=write)
        )
    with editing(workspace, write=write) as ledger:
        decisions = record_readings(ledger, readings, lambda seen: False)
        keep_up(ledger, workspace, reader)
    return summarize(ledger, readings, decisions, written=write)


def record_readings(
    ledger: Ledger, readings: list[PullReading], is_mined: Callable[[Observation], bool]
) -> list[Decision]:
    """The oldest comment first, so that it opens the gap that later ones repeat."""
    observed = [(reading, seen) for reading in readings for seen in reading.observations]
    decisions = []
    for reading, seen in sorted(observed, key=lambda pair: (pair[1].comment.created_at, pair[1].comment.id)):
        # Another run may have logged it while this one read.
        if key_of(seen.comment) in ledger.comments:
            reading.left_out["already-read"] += 1
            continue
        made = record_comment(ledger, reading.ref, seen, mined=is_mined(seen))
        who = seen.comment.author
        decisions.append(
            Decision(
                made.ref,
                made.url,
                who,
                made.verdict,
                made.dimension,
                seen.text,
                made.gap or None,
                made.rule or None,
            )
        )
    for reading in readings:
        if reading.reviewed:
            record_pull(ledger, reading.reviewed)
    return decisions


def keep_up(ledger: Ledger, workspace: Workspace, reader: Reader) -> None:
    # Loading the rules is the slow part, so it waits until a gap needs them.
    if any(map(awaits_a_rule, ledger.with_status("open"))):
        mechanize_caught(ledger, reader.catcher)
    resolve_quiet(ledger, workspace.config.settings.gaps)


def summarize(
    ledger: Ledger, readings: list[PullReading], decisions: list[Decision], *, written: bool
) -> PostReview:
    verdicts = Counter(decision.verdict for decision in decisions)
    return PostReview(
        written=written,
        pulls=[reading.ref for reading in readings],
        counts={verdict: verdicts[verdict] for verdict in get_args(Verdict)},
        left_out=dict(sum((reading.left_out for reading in readings), Counter())),
        comments=decisions,
        lines=[entry.line() for entry in ledger.new_entries],
        warnings=list(ledger.problems),
    )


def post_review_lines(result: PostReview, paint: Paint) -> Iterator[str]:
    """For the terminal, without the warnings."""
    found = [counted(count, _VERDICT_WORDS[verdict]) for verdict, count in result.counts.items() if count]
    scope = result.pulls[0] if len(result.pulls) == 1 else counted(len(result.pulls), "pull request")
    outcome = ", ".join(found) or "no new comments to learn from"
    yield f"{paint('POST-REVIEW', 'bold')} {paint(scope)}: {outcome}"
    for decision in result.comments:
        if decision.gap:
            label = "new gap" if decision.verdict == "gap" else "repeats"
            yield f"  {label} {paint(decision.gap, 'command')} {decision.dimension}: {paint(decision.text)}"
    if result.left_out:
        reasons = ", ".join(
            f"{count} {reason.replace('-', ' ')}" for reason, count in result.left_out.items()
        )
        yield paint(f"  left out: {reasons}", "dim")
    if result.lines:
        yield f"  {'appended' if result.written else 'would append'} to {LOG}:"
        yield from (f"    {paint(line)}" for line in result.lines)
