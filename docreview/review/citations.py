"""Finds the text that an answer cites."""

import re
from contextlib import suppress

from docreview.core.changes import FileChange
from docreview.core.errors import UnreadableError
from docreview.core.text import Lines, one_line, straighten
from docreview.evidence.tickets import Passage
from docreview.markup.site import Comparison, Site

# A quote copied from the rendered page lacks these.
_WITHOUT_EMPHASIS = str.maketrans("“”", '""', "*`")


def find_added(comparison: Comparison, quote: str) -> Passage | None:
    """Where the change adds this text. Rewrapping old text doesn't add it, and a comment doesn't count."""
    words = _comparable(quote).split()
    if not any(character.isalnum() for character in quote):
        return None
    pattern = re.compile(r"(?<!\w)" + r"(?:\s[\s>]*)".join(map(re.escape, words)) + r"(?!\w)")
    for file in comparison.files:
        if file.path and file.added and (line := _added_line(comparison, file, pattern)):
            return Passage(file.path, line, one_line(quote))
    return None


def find_line(site: Site, path: str, quote: str, near: int) -> int | None:
    """The line that has this text now, which edits above it may have moved."""
    with suppress(UnreadableError):
        lines = enumerate(site.tree.text(path).split("\n"), start=1)
        same = [number for number, text in lines if one_line(text) == quote]
        return min(same, key=lambda number: abs(number - near), default=None)
    return None


def _added_line(comparison: Comparison, file: FileChange, pattern: re.Pattern[str]) -> int | None:
    if not pattern.search(_comparable(comparison.head.tree.text(file.path or ""))):
        return None
    text = _visible(comparison.head, file.path)
    found = list(pattern.finditer(text))
    if len(found) <= len(pattern.findall(_visible(comparison.base, file.old_path))):
        return None
    lines = Lines(text)
    extents = ((lines.number(match.start()), lines.number(match.end())) for match in found)
    return next((first for first, last in extents if file.adds(first, last)), None)


def _visible(site: Site, path: str | None) -> str:
    """The file's text without its comments, on the same lines."""
    pieces, done = [], 0
    try:
        text = site.tree.text(path) if path else ""
    except UnreadableError:
        return ""
    with suppress(UnreadableError):
        for comment in sorted(site.document(path).comments, key=lambda one: one.start) if path else ():
            pieces += [text[done : comment.start], "\n" * text.count("\n", comment.start, comment.end)]
            done = comment.end
    return _comparable("".join(pieces) + text[done:])


def _comparable(text: str) -> str:
    return straighten(text).translate(_WITHOUT_EMPHASIS)
