"""Applies suggestions to a text."""

import re

from docreview.core.findings import Finding


def apply_suggestions(text: str, findings: list[Finding]) -> str:
    """The text may have any line endings, and keeps them. Of two suggestions that overlap, the first wins."""
    starts = [0, *(ending.end() for ending in re.finditer(r"\r\n?|\n", text))]
    pieces = []
    done = 0
    for finding in sorted(findings, key=Finding.order):
        start = starts[finding.line - 1] + finding.col - 1
        if finding.suggestion is not None and start >= done:
            pieces += [text[done:start], finding.suggestion]
            done = starts[finding.end_line - 1] + finding.end_col - 1
    return "".join(pieces) + text[done:]
