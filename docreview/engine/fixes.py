"""Applies suggestions to a text."""

import re
from collections import Counter

from docreview.core.errors import UnreadableError
from docreview.core.findings import Finding
from docreview.core.text import unify_newlines
from docreview.engine.scanner import Scanner
from docreview.markup.formats import format_of, read_document

_LINE_ENDING = re.compile(r"\r\n?|\n")
# One fix can uncover another, as in "the the the". Only replacements that undo each other need more rounds.
_MOST_ROUNDS = 20


def apply_suggestions(text: str, findings: list[Finding]) -> str:
    """The text may have any line endings, and keeps them. Of two suggestions that overlap, the first wins."""
    starts = [0, *(ending.end() for ending in _LINE_ENDING.finditer(text))]
    pieces = []
    done = 0
    for finding in _applicable(findings):
        start = starts[finding.line - 1] + finding.col - 1
        end = starts[finding.end_line - 1] + finding.end_col - 1
        ending = _LINE_ENDING.search(text, start, end)
        pieces += [text[done:start], (finding.suggestion or "").replace("\n", ending[0] if ending else "\n")]
        done = end
    return "".join(pieces) + text[done:]


def _applicable(findings: list[Finding]) -> list[Finding]:
    chosen: list[Finding] = []
    for finding in sorted(findings, key=Finding.order):
        is_clear = not chosen or (finding.line, finding.col) >= (chosen[-1].end_line, chosen[-1].end_col)
        if finding.suggestion is not None and is_clear:
            chosen.append(finding)
    return chosen


def fix_text(scanner: Scanner, path: str, text: str, reported: list[Finding]) -> tuple[str, int]:
    """Fix until nothing is left to fix, and count the edits. Raises UnreadableError if that isn't safe.

    What a scan of the whole text finds beyond `reported`, such as a finding in old text, stays.
    """
    findings = scanner.scan(path, unify_newlines(text)).findings
    kept = Counter(map(_identity, findings)) - Counter(map(_identity, reported))
    places = {finding.order() for finding in reported}
    due = [finding for finding in findings if finding.order() in places]
    fixed, count = text, 0
    for _ in range(_MOST_ROUNDS):
        edits = _applicable(due)
        if not edits:
            _check_structure(path, text, fixed)
            return fixed, count
        fixed, count = apply_suggestions(fixed, edits), count + len(edits)
        findings = scanner.scan(path, unify_newlines(fixed)).findings
        due = [finding for finding in findings if _identity(finding) not in kept]
    raise UnreadableError("the suggestions keep undoing each other; check the terms and the team's rules")


def _identity(finding: Finding) -> tuple[str, int, str]:
    """Survives edits to the words around the finding."""
    return finding.rule, finding.line, finding.match


def _check_structure(path: str, before: str, after: str) -> None:
    if format_of(path) and _structure(path, before) != _structure(path, after):
        raise UnreadableError("the suggestions would change its markup; apply them by hand")


def _structure(path: str, text: str) -> object:
    try:
        page = read_document(path, unify_newlines(text))
    except UnreadableError:
        return None
    return (
        [block.kind for block in page.blocks],
        [span.kind for span in page.spans],
        [link.target for link in page.links],
        len(page.code_blocks),
        len(page.problems),
    )
