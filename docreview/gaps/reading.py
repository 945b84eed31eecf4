"""Reads one pull request's comments. It may use the network, so it runs before the log is locked."""

from collections import Counter
from collections.abc import Callable, Container
from functools import cached_property

from msgspec import Struct, field

from docreview.core.findings import Finding
from docreview.forge.interface import Comment, ForgeReader, PullRequest
from docreview.gaps.audience import NO_REVIEWER, all_comments, is_page, key_of, why_left_out
from docreview.gaps.catching import Catcher
from docreview.gaps.classifier.classify import classify
from docreview.gaps.entries import today
from docreview.gaps.history import History
from docreview.gaps.observing import Observation, observe
from docreview.gaps.passages import from_hunk
from docreview.gaps.records import SCHEMA, PullReviewed
from docreview.project.change import Change
from docreview.project.workspace import Workspace

# Counts by rule those of a change's findings that people have dismissed in their answers.
Dismissals = Callable[[Change, list[Finding]], Counter[str]]


class PullReading(Struct):
    ref: str
    observations: list[Observation] = []
    left_out: Counter[str] = field(default_factory=Counter)
    # None if it has no documentation, or nobody has reviewed it yet.
    reviewed: PullReviewed | None = None


class Reader:
    def __init__(
        self, workspace: Workspace, already_read: Container[str], dismissals: Dismissals | None
    ) -> None:
        self._workspace = workspace
        self._already_read = already_read
        self._dismissals = dismissals

    @cached_property
    def catcher(self) -> Catcher:
        return Catcher(self._workspace)

    def read(
        self,
        forge: ForgeReader,
        pull: PullRequest,
        ref: str,
        opener: Callable[[], History],
        *,
        named: bool = False,
    ) -> PullReading:
        """`opener` fetches commits, so it is called only for a comment, or if a person `named` this one."""
        reading = PullReading(ref)
        worthwhile, reviewed_at = self._sift(all_comments(forge, pull), pull, reading.left_out)
        if reviewed_at or named:
            reading.reviewed = PullReviewed(schema=SCHEMA, date=(reviewed_at or today())[:10], ref=ref)
        if not (worthwhile or named):
            return reading
        history = opener()
        if not history.change.has_documentation:
            # A page that was commented on can have left the pull request since.
            reading.left_out.update("not-documentation" for comment in worthwhile if not comment.path)
            reading.reviewed, worthwhile = None, [comment for comment in worthwhile if comment.path]
        history.fetch_for(worthwhile)
        for comment in worthwhile:
            outcome = observe(comment, history, self.catcher)
            if isinstance(outcome, str):
                reading.left_out[outcome] += 1
            else:
                reading.observations.append(outcome)
        if reading.reviewed:
            self._count_findings(history, reading.reviewed)
        return reading

    def _sift(
        self, comments: list[Comment], pull: PullRequest, left_out: Counter[str]
    ) -> tuple[list[Comment], str | None]:
        """The comments worth a closer look, and when the pull request was reviewed."""
        worthwhile, times = [], []
        for comment in comments:
            reason = why_left_out(comment, pull, self._workspace.config.settings)
            if reason not in NO_REVIEWER:
                times.append(comment.created_at)
            if reason := reason or self._why_skipped(comment):
                left_out[reason] += 1
            else:
                worthwhile.append(comment)
        paths = [comment.path for comment in comments if comment.path]
        if paths and not any(is_page(path, self._workspace.config.settings) for path in paths):
            return worthwhile, None
        return worthwhile, min(filter(None, times), default=pull.merged_at)

    def _why_skipped(self, comment: Comment) -> str | None:
        if key_of(comment) in self._already_read:
            return "already-read"
        excerpt = from_hunk(comment)
        kind = classify(comment.body, excerpt.text if excerpt else "").kind
        return None if kind in ("gap", "one-off") else kind

    def _count_findings(self, history: History, reviewed: PullReviewed) -> None:
        scan = history.change_scan(history.change.rules)
        dismissed = self._dismissals(history.change, scan.findings) if self._dismissals else Counter()
        suppressed = Counter(finding.rule for finding in scan.suppressed)
        reviewed.catches = dict(Counter(finding.rule for finding in scan.findings) + suppressed)
        reviewed.dismissals = dict(dismissed + suppressed)
