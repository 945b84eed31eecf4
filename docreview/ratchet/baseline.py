"""The baseline file.

Git reports a conflict when two branches change lines that touch. So a blank line follows each entry,
and an edit leaves every other line where it is, blank ones included.
"""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from msgspec import Struct

from docreview.config.root import BASELINE
from docreview.core.errors import DocreviewError, UnreadableError
from docreview.core.trees import Tree
from docreview.ratchet.entries import Entry, parse_entry

FORMAT = 1

_HEADER = [
    f"# docreview baseline, format {FORMAT}",
    "# Each line allows one old finding: path | rule | key | excerpt | reason, if any.",
    "# `docreview ratchet update` lowers it. Leave the blank lines: they keep merges clean.",
    "",
]
_VERSION = re.compile(r"(?im)^\s*#\s*docreview\s+baseline,?\s+format\s+(\d{1,9})\b")
_CONFLICT_MARKERS = ("<<<<<<<", "|||||||", "=======", ">>>>>>>")
_FAULTS_SHOWN = 10

# A comment or a blank line is kept as its text.
Row = Entry | str


class Baseline(Struct, dict=True):
    rows: list[Row]

    @classmethod
    def empty(cls) -> "Baseline":
        return cls(list(_HEADER))

    @cached_property
    def entries(self) -> list[Entry]:
        return [row for row in self.rows if isinstance(row, Entry)]

    def text(self) -> str:
        return "".join([f"{row if isinstance(row, str) else row.line()}\n" for row in self.rows])

    def edited(self, changes: Mapping[Entry, Entry | None], added: Iterable[Entry] = ()) -> "Baseline":
        """`changes` gives an entry's successor, or None to remove it."""
        leaving = {old for old, new in changes.items() if new is None or new.path != old.path}
        arriving = [*added, *(new for old, new in changes.items() if new and old in leaving)]
        rows = (
            row if isinstance(row, str) else changes.get(row) or row for row in _without(self.rows, leaving)
        )
        return Baseline(list(_with(rows, arriving)))

    def compacted(self) -> "Baseline":
        """Without the blank lines that removed entries left."""
        previous: list[Row] = ["", *self.rows]
        return Baseline([row for row, before in zip(self.rows, previous, strict=False) if row or before])


def baseline_text(tree: Tree) -> str | None:
    try:
        return tree.text(BASELINE) if tree.is_file(BASELINE) else None
    except UnreadableError as error:
        raise DocreviewError(f"{BASELINE}: {error}") from None


def parse_baseline(text: str) -> Baseline:
    _check_version(text)
    rows: list[Row] = []
    faults = []
    for number, line in enumerate(map(str.strip, text.removesuffix("\n").split("\n")), start=1):
        try:
            rows.append(_parse_row(line))
        except ValueError as error:
            faults.append(f"{BASELINE}:{number}: {error}")
    if faults:
        more = [f"and {len(faults) - _FAULTS_SHOWN:,} more"] if len(faults) > _FAULTS_SHOWN else []
        raise DocreviewError("\n".join([*faults[:_FAULTS_SHOWN], *more]))
    return Baseline(rows)


def _check_version(text: str) -> None:
    version = _VERSION.search(text)
    if not version:
        raise DocreviewError(f"{BASELINE}:1: the first line must be `{_HEADER[0]}`")
    if int(version[1]) > FORMAT:
        raise DocreviewError(f"{BASELINE} has format {version[1]}, from a later release; upgrade docreview")


def _parse_row(line: str) -> Row:
    if line.startswith(_CONFLICT_MARKERS):
        raise ValueError(
            "merge conflict marker; delete it, keep both sides' lines, and run `docreview ratchet update`"
        )
    return parse_entry(line) if line and not line.startswith("#") else line


def _without(rows: list[Row], leaving: set[Entry]) -> Iterator[Row]:
    """Neighbours that leave together take the blank lines between them."""
    blanks: list[Row] = []
    follows_a_removal = False
    for row in rows:
        if not row:
            blanks.append(row)
            continue
        if not (follows_a_removal and row in leaving):
            yield from blanks
        blanks = []
        follows_a_removal = row in leaving
        if not follows_a_removal:
            yield row
    yield from blanks


def _with(rows: Iterable[Row], arriving: list[Entry]) -> Iterator[Row]:
    waiting = deque(sorted(arriving, key=Entry.line))
    for row in rows:
        while waiting and isinstance(row, Entry) and waiting[0].line() < row.line():
            yield from (waiting.popleft(), "")
        yield row
    for entry in waiting:
        yield from (entry, "")
