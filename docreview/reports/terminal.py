"""Findings for a person at a terminal."""

import os
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from operator import attrgetter

from docreview.core.errors import UnreadableError
from docreview.core.findings import SEVERITIES, Finding, ScanResult, Skipped
from docreview.core.text import counted, one_line
from docreview.core.trees import Tree
from docreview.reports.style import Paint

_EXCERPT_WIDTH = 96
_SKIPS_NAMED = 3


def scan_report(result: ScanResult, tree: Tree, root: str, paint: Paint) -> Iterator[str]:
    yield from finding_lines(result.findings, tree, root, paint)
    yield from skipped_lines(result.skipped, paint)
    yield summary_line(result, paint)


def finding_lines(findings: list[Finding], tree: Tree, root: str, paint: Paint) -> Iterator[str]:
    """Paths are shown from the current folder, so that a terminal can open them."""
    label = cache(lambda severity, rule: f"{paint(severity, severity)} {paint(rule, 'dim')}")
    advice = cache(lambda fix, suggestion: f"  {paint('fix:', 'good')} {paint(_fix_text(fix, suggestion))}\n")
    bar = paint("  │ ", "dim")
    for path, in_file in groupby(findings, key=attrgetter("path")):
        shown = shown_path(os.path.join(root, path))
        try:
            lines = tree.text(path).split("\n")
        except UnreadableError:
            lines = []
        for finding in in_file:
            place = paint(f"{shown}:{finding.line}:{finding.col}", "bold")
            excerpt = (
                _excerpt(finding, lines[finding.line - 1], bar, paint) if finding.line <= len(lines) else ""
            )
            heading = f"{place} {label(finding.severity, finding.rule)} {paint(finding.message)}"
            yield f"{heading}\n{excerpt}{advice(finding.fix, finding.suggestion)}"


def fix_text(finding: Finding) -> str:
    """The fix, with the suggestion where the rule's own words don't give it."""
    return _fix_text(finding.fix, finding.suggestion)


def _fix_text(fix: str, suggestion: str | None) -> str:
    words = one_line(suggestion or "")
    return fix if words in fix else f"{fix} Suggestion: “{words}”."


def shown_path(location: str) -> str:
    same_drive = os.path.splitdrive(location)[0] == os.path.splitdrive(os.getcwd())[0]
    relative = os.path.relpath(location) if same_drive else location
    if relative.lstrip().startswith("::"):
        # At the start of a line, a CI runner would read this name as a command.
        return os.path.join(os.curdir, relative)
    return relative if len(relative) <= len(location) else location


def _excerpt(finding: Finding, line: str, bar: str, paint: Paint) -> str:
    start = finding.col - 1
    end = finding.end_col - 1 if finding.end_line == finding.line else len(line)
    left = start - _EXCERPT_WIDTH // 3 if end > _EXCERPT_WIDTH and start > _EXCERPT_WIDTH // 3 else 0
    right = left + _EXCERPT_WIDTH
    if end > right:
        end = right
    before, hit = line[left:start].replace("\t", " "), line[start:end].replace("\t", " ")
    cut_left, cut_right = "…" if left else "", "…" if len(line) > right else ""
    if not left:
        before = before.lstrip()
    marks = paint("^" * (_width(hit) or 1), finding.severity)
    return (
        f"{bar}{cut_left}{paint(before)}{paint(hit, finding.severity)}{paint(line[end:right])}{cut_right}\n"
        f"{bar}{' ' * (len(cut_left) + _width(before))}{marks}\n"
    )


def _width(text: str) -> int:
    return len(text) if text.isascii() else sum(map(_cell_width, text))


@cache
def _cell_width(character: str) -> int:
    from unicodedata import combining, east_asian_width

    return 0 if combining(character) else 2 if east_asian_width(character) in "WF" else 1


def skipped_lines(skipped: list[Skipped], paint: Paint) -> Iterator[str]:
    """Every failure gets a line. What is left out on purpose, or undecided, is grouped by reason."""
    groups: dict[tuple[str, str | None, str], list[str]] = {}
    for skip in skipped:
        place = skip.path + (f":{skip.line}" if skip.line else "")
        if skip.kind == "failed":
            subject = " ".join(filter(None, [place, skip.rule]))
            yield f"{paint('Not checked:', 'warning')} {paint(f'{subject}: {skip.reason}')}"
        else:
            groups.setdefault((skip.kind, skip.rule, skip.reason), []).append(place)
    for (kind, rule, reason), places in groups.items():
        named = ", ".join(filter(None, places[:_SKIPS_NAMED]))
        more = f" and {len(places) - _SKIPS_NAMED:,} more" if len(places) > _SKIPS_NAMED else ""
        label = "Skipped" if kind == "excluded" else f"Not checked by {rule}" if rule else "Note"
        yield paint(f"{label}: {reason}" + (f" ({named}{more})" if named else ""), "dim")


def severity_counts(findings: list[Finding]) -> str:
    counts = Counter(finding.severity for finding in findings)
    return ", ".join(
        f"{counts[severity]:,} info" if severity == "info" else counted(counts[severity], severity)
        for severity in reversed(SEVERITIES)
        if counts[severity]
    )


def summary_line(result: ScanResult, paint: Paint) -> str:
    failures = sum(skip.kind == "failed" for skip in result.skipped)
    files = counted(len(result.files), "file")
    if result.findings:
        text = f"{counted(len(result.findings), 'finding')} in {files}: {severity_counts(result.findings)}."
    else:
        text = f"No findings in {files}." if result.files else "Nothing was checked."
    if failures:
        text += f" {failures:,} could not be checked."
    if result.suppressed:
        text += f" {len(result.suppressed):,} suppressed by comments."
    if fixable := sum(finding.suggestion is not None for finding in result.findings):
        text += f" `--fix` can fix {fixable:,}."
    is_clean = result.files and not result.findings and not failures
    return paint(text, "good" if is_clean else "bold")
