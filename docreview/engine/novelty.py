"""Tells the findings that a change brings from those that it only rewraps or moves."""

from collections import Counter
from collections.abc import Callable, Hashable
from functools import cache

from docreview.core.changes import FileChange
from docreview.core.findings import Finding
from docreview.core.text import one_line
from docreview.engine.parallel import scan_files
from docreview.engine.ruleset import RuleSet
from docreview.engine.scanner import Scanner
from docreview.markup.site import Comparison, Site

Key = Callable[[Finding], Hashable]
_REACH = 1000


def new_findings(
    found: list[Finding], changes: dict[str, FileChange], rules: RuleSet, comparison: Comparison
) -> list[Finding]:
    """`found` are all of the head's findings in the changed files, and `changes` those files by path."""
    touched: list[Finding] = []
    untouched_errors: list[Finding] = []
    for finding in found:
        if changes[finding.path].adds(finding.line, finding.end_line):
            touched.append(finding)
        elif finding.severity == "error" and changes[finding.path].removed:
            untouched_errors.append(finding)
    if not touched and not untouched_errors:
        return []
    base = Scanner(rules, comparison.base, in_change=True)
    edited = {f.old_path: f for f in comparison.files if f.old_path and f.removed and base.wants(f.old_path)}
    old = scan_files(base, list(edited)).findings
    removed = [one for one in old if edited[one.path].removes(one.line, one.end_line)]

    fresh, spare = _unmatched(
        touched, removed, lambda f: (f.path, f.fingerprint), lambda f: (edited[f.path].path, f.fingerprint)
    )
    fresh, _ = _unmatched(fresh, spare, _moving_key(comparison.head), _moving_key(comparison.base))
    # Deleting lines can bring an error to light, as when the marks of a comment go.
    uncovered, _ = _unmatched(
        untouched_errors,
        old,
        lambda f: (f.path, f.rule, f.match),
        lambda f: (edited[f.path].path, f.rule, f.match),
    )
    return fresh + uncovered


def _unmatched(
    new: list[Finding], old: list[Finding], new_key: Key, old_key: Key
) -> tuple[list[Finding], list[Finding]]:
    """Pair findings that have the same key, one to one. Return those left over on each side."""
    return _surplus(new, new_key, Counter(map(old_key, old))), _surplus(
        old, old_key, Counter(map(new_key, new))
    )


def _surplus(findings: list[Finding], key: Key, partners: Counter[Hashable]) -> list[Finding]:
    left = []
    for finding in findings:
        partners[name := key(finding)] -= 1
        if partners[name] < 0:
            left.append(finding)
    return left


def _moving_key(site: Site) -> Key:
    """Between files, an error needs its line too, so that one fixed "TODO" excuses no new one elsewhere."""
    lines_of = cache(lambda path: site.tree.text(path).split("\n"))

    def key(finding: Finding) -> Hashable:
        if finding.severity != "error":
            return finding.fingerprint
        lines = lines_of(finding.path)
        start = finding.col - 1
        own = one_line(lines[finding.line - 1][max(start - _REACH, 0) : start + _REACH])
        is_bare = own.count(" ") <= finding.match.count(" ")
        above = (lines[index] for index in range(finding.line - 2, -1, -1))
        return finding.fingerprint, own, one_line(next(filter(str.strip, above), "")) if is_bare else ""

    return key
