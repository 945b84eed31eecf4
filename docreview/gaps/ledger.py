"""What the log and its evidence add up to."""

from msgspec import Struct

from docreview.core.errors import DocreviewError
from docreview.core.findings import Dimension
from docreview.gaps.entries import Entry, Status, today
from docreview.gaps.records import (
    AnyRecord,
    CaughtUp,
    CommentRead,
    Draft,
    KeptOpen,
    PullReviewed,
    RuleProven,
    Sample,
    SampleGiven,
)


class Gap(Struct, gc=False):
    id: str
    ref: str
    dimension: Dimension
    text: str
    entries: list[Entry]
    status: Status
    # The dates of its earliest line, and of the line that gives its status.
    opened: str
    changed: str
    # How often it was seen.
    count: int = 1
    comments: list[CommentRead] = []
    # What a rule must catch to mechanize it.
    samples: list[Sample] = []
    proof: RuleProven | None = None
    is_triaged: bool = False

    @property
    def last_seen(self) -> str:
        return max([self.opened, *(comment.date for comment in self.comments)])

    @property
    def draft(self) -> Draft | None:
        """The check that its evidence suggests."""
        samples = self.samples or [comment.sample for comment in self.comments if comment.sample]
        return samples[0].draft if samples else None

    @property
    def paths(self) -> list[str]:
        samples = [*self.samples, *(comment.sample for comment in self.comments if comment.sample)]
        return list(dict.fromkeys(path for one in samples for path in (one.path, *one.files) if path))

    @property
    def is_mined(self) -> bool:
        """Whether it comes from history, and nobody has triaged it yet."""
        return not self.is_triaged and any(c.mined and c.verdict == "gap" for c in self.comments)

    def take(self, entry: Entry) -> None:
        self.entries.append(entry)
        self.opened = min(self.opened, entry.date)
        if entry.date >= self.changed:
            self.status, self.changed = entry.status, entry.date


class Ledger:
    """`append` and `note` change it in memory. `log.editing` stores what they add."""

    def __init__(self, entries: list[Entry], records: list[AnyRecord], problems: list[str]) -> None:
        self.gaps: dict[str, Gap] = {}
        self.comments: dict[str, CommentRead] = {}
        self.pulls: dict[str, PullReviewed] = {}
        self.caught_up: str | None = None
        self.problems = problems
        self.new_entries: list[Entry] = []
        self.new_records: list[AnyRecord] = []
        self._logged_twice: set[str] = set()
        for entry in entries:
            self._take_entry(entry)
        for record in records:
            self._take_record(record)
        for gap_id in self._logged_twice & self.gaps.keys():
            _drop_echoes(self.gaps[gap_id])

    def with_status(self, status: Status) -> list[Gap]:
        return [gap for gap in self.gaps.values() if gap.status == status]

    def find(self, name: str) -> Gap:
        """The gap with this id, or with the only id that starts so."""
        start = "G-" + name.strip().lower().removeprefix("g-")
        found = [gap for gap in self.gaps.values() if gap.id.startswith(start)] if len(start) >= 6 else []
        if len(found) != 1:
            cause = "more than one gap has an id that starts with" if found else "no gap has the id"
            raise DocreviewError(f"{cause} `{name}`; see `docreview gaps list`")
        return found[0]

    def append(self, entry: Entry) -> Gap:
        self.new_entries.append(entry)
        return self._take_entry(entry)

    def note(self, record: AnyRecord) -> None:
        self.new_records.append(record)
        self._take_record(record)

    def set_status(self, gap: Gap, status: Status) -> None:
        if gap.status != status:
            # The latest date wins, and a line from another time zone can be ahead of today.
            self.append(Entry(max(today(), gap.changed), gap.ref, gap.dimension, gap.text, status))

    def _take_entry(self, entry: Entry) -> Gap:
        gap_id = entry.gap_id
        gap = self.gaps.get(gap_id)
        if gap:
            gap.take(entry)
        else:
            gap = self.gaps[gap_id] = Gap(
                gap_id, entry.ref, entry.dimension, entry.text, [entry], entry.status, entry.date, entry.date
            )
        return gap

    def _take_record(self, record: AnyRecord) -> None:
        if isinstance(record, CommentRead):
            self._take_comment(record)
        elif isinstance(record, PullReviewed):
            self.pulls[record.ref] = record
        elif isinstance(record, CaughtUp):
            self.caught_up = max(self.caught_up or "", record.until)
        elif gap := self.gaps.get(record.gap):
            if isinstance(record, SampleGiven):
                gap.samples = [record.sample]
            elif isinstance(record, KeptOpen):
                gap.is_triaged = True
            else:
                gap.proof = record

    def _take_comment(self, comment: CommentRead) -> None:
        if comment.comment in self.comments:
            self._logged_twice.add(comment.gap)
            return
        self.comments[comment.comment] = comment
        if gap := self.gaps.get(comment.gap):
            gap.comments.append(comment)
            gap.count += comment.verdict == "repeat"
            is_needed = comment.reopened or not (gap.samples or comment.rule)
            if comment.sample and comment.sample.text and is_needed:
                gap.samples.append(comment.sample)


def _drop_echoes(gap: Gap) -> None:
    """Two clones logged one comment. Merged last, the second `open` must not undo a status of that day."""
    if gap.is_triaged or any(comment.reopened for comment in gap.comments):
        return
    first, *later = gap.entries
    gap.entries, gap.status, gap.changed = [first], first.status, first.date
    for entry in later:
        if entry != first:
            gap.take(entry)
