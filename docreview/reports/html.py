"""The HTML report: the changed text, with its findings in place."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct

from docreview.core.changes import FileChange
from docreview.core.errors import UnreadableError
from docreview.core.findings import SEVERITIES, Finding
from docreview.core.trees import Tree
from docreview.evidence.review import Item, Review
from docreview.reports import wording
from docreview.reports.templating import render
from docreview.reports.terminal import fix_text

# Past this many added lines, a browser struggles, so only the lines with findings are shown.
_MOST_LINES = 10_000


class _Line(Struct):
    number: int
    is_added: bool
    follows_gap: bool
    # Each piece of the text, with the severity that marks it, if any.
    pieces: list[tuple[str, str | None]]
    items: list[Item]


def html_report(review: Review, files: list[FileChange], head: Tree) -> str:
    items: dict[str, list[Item]] = defaultdict(list)
    for item in review.of_kind("finding"):
        if item.finding:
            items[item.finding.path].append(item)
    scanned = set(review.gate.files)
    added = {file.path: set(file.added) for file in files if file.path in scanned}
    is_abridged = sum(map(len, added.values())) > _MOST_LINES
    paths = sorted(items.keys() | ({path for path in added if added[path]} if not is_abridged else set()))
    pages = {
        path: list(_lines(head, path, added.get(path, set()), items[path], is_abridged)) for path in paths
    }
    return render(
        "report.html.j2",
        review=review,
        gate=review.gate,
        pages=pages,
        is_abridged=is_abridged,
        wording=wording,
        fix_text=fix_text,
    )


def _lines(head: Tree, path: str, added: set[int], items: list[Item], is_abridged: bool) -> Iterator[_Line]:
    try:
        texts = head.text(path).removesuffix("\n").split("\n")
    except UnreadableError:
        return
    marks: dict[int, list[Finding]] = defaultdict(list)
    notes: dict[int, list[Item]] = defaultdict(list)
    for item in items:
        if finding := item.finding:
            last = min(finding.end_line, len(texts))
            notes[last].append(item)
            for number in range(finding.line, last + 1):
                marks[number].append(finding)
    shown = set(marks) if is_abridged else {n + step for n in added | set(marks) for step in (-1, 0, 1)}
    numbers = [number for number in sorted(shown) if 0 < number <= len(texts)]
    for previous, number in zip([None, *numbers], numbers, strict=False):
        pieces = _pieces(texts[number - 1], number, marks[number])
        yield _Line(number, number in added, previous not in (None, number - 1), pieces, notes[number])


def _pieces(text: str, number: int, findings: list[Finding]) -> list[tuple[str, str | None]]:
    """Cut the line wherever a finding starts or ends. Where findings overlap, the most severe shows."""
    edges = []
    for finding in findings:
        edges.append((finding.col - 1 if finding.line == number else 0, finding.severity, 1))
        edges.append((finding.end_col - 1 if finding.end_line == number else len(text), finding.severity, -1))
    depths = dict.fromkeys(reversed(SEVERITIES), 0)
    pieces: list[tuple[str, str | None]] = []
    done = 0
    for at, severity, step in sorted(edges):
        if at > done:
            pieces.append((text[done:at], next((name for name, depth in depths.items() if depth), None)))
            done = at
        depths[severity] += step
    return [*pieces, (text[done:], None)]
