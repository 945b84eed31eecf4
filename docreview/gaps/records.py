"""The lines of the evidence file. Each is a JSON object that names its `type` and `schema`."""

from typing import Literal

import msgspec
from msgspec import Struct

from docreview.core.findings import Dimension
from docreview.gaps.entries import parse_date

SCHEMA = 1
Verdict = Literal["gap", "repeat", "flagged", "one-off"]


class Draft(Struct, frozen=True, omit_defaults=True, gc=False):
    """The check that would have caught a gap."""

    # The kind of fault: a name from topics.toml.
    topic: str = ""
    phrase: str = ""
    # Empty means that the phrase should go, and None that the reviewer named no replacement.
    replacement: str | None = None


class Sample(Struct, omit_defaults=True, gc=False):
    """What shows a gap: a passage, or whole files by path."""

    text: str = ""
    path: str = ""
    # The passage as the reviewer wants it.
    fixed: str | None = None
    files: dict[str, str] = {}
    # Fingerprints of findings that the passage has only when it is cut from its page.
    noise: list[str] = []
    draft: Draft = Draft()
    # Whether the text is Markdown although its page isn't, as a sentence from a notebook is.
    as_markdown: bool = False

    @property
    def path_to_scan(self) -> str:
        return f"{self.path}.md" if self.as_markdown else self.path


class Record(Struct, kw_only=True, omit_defaults=True, gc=False):
    schema: int
    date: str

    def __post_init__(self) -> None:
        self.date = parse_date(self.date)


class CommentRead(Record, kw_only=True, tag="comment"):
    """A review comment, and what was decided of it. `date` is when it was made."""

    comment: str
    ref: str
    url: str
    verdict: Verdict
    dimension: Dimension
    read_on: str
    gap: str = ""
    # The rule that had flagged the text.
    rule: str = ""
    sample: Sample | None = None
    mined: bool = False
    reopened: bool = False

    def __post_init__(self) -> None:
        self.date, self.read_on = parse_date(self.date), parse_date(self.read_on)


class PullReviewed(Record, kw_only=True, tag="pull"):
    ref: str
    # Findings by rule.
    catches: dict[str, int] = {}
    dismissals: dict[str, int] = {}


class CaughtUp(Record, kw_only=True, tag="caught-up"):
    """Every pull request that was last updated before `until` has been read."""

    until: str


class SampleGiven(Record, kw_only=True, tag="example"):
    gap: str
    sample: Sample


class RuleProven(Record, kw_only=True, tag="rule"):
    """Each sample was caught by one of these rules, and must go on being caught."""

    gap: str
    rules: list[str]
    samples: list[Sample]


class KeptOpen(Record, kw_only=True, tag="kept-open"):
    """A person looked at the gap and wants it open."""

    gap: str


AnyRecord = CommentRead | PullReviewed | CaughtUp | SampleGiven | RuleProven | KeptOpen
_DECODER = msgspec.json.Decoder(AnyRecord)


def parse_record(line: str) -> AnyRecord | None:
    """None for a blank line. Raises ValueError."""
    if not line.strip():
        return None
    try:
        record: AnyRecord = _DECODER.decode(line)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(f"not a record that this release of docreview reads: {error}") from None
    return record


def record_line(record: AnyRecord) -> str:
    return msgspec.json.encode(record).decode()
