"""Finds the text that an answer cites."""

import re
from contextlib import suppress

from docreview.core.errors import UnreadableError
from docreview.core.text import Lines, one_line, straighten
from docreview.evidence.tickets import Passage
from docreview.markup.site import Comparison, Site

# A quote copied from the rendered page lacks these.
_WITHOUT_EMPHASIS = str.maketrans("“”", '""', "*`")
# In a file that is no page, such as source code or a site's config.
_COMMENT_LINE = r"(?m)^[ \t]*(?:#|//|/\*|<!--).*"


def find_added(comparison: Comparison, quote: str) -> Passage | None:
    """Where the change adds this text. Comments don't count, and nor does rewrapped or moved text."""
    words = _comparable(quote).split()
    if not any(character.isalnum() for character in quote):
        return None
    pattern = re.compile(r"(?<!\w)" + r"(?:\s[\s>]*)".join(map(re.escape, words)) + r"(?!\w)")
    files = [file for file in comparison.files if _has(comparison.head, file.path, pattern)]
    after = {file.path: _visible(comparison.head, file.path) for file in files}
    before = [
        _visible(comparison.base, f.old_path)
        for f in comparison.files
        if _has(comparison.base, f.old_path, pattern)
    ]
    if sum(len(pattern.findall(text)) for text in after.values()) <= sum(
        len(pattern.findall(text)) for text in before
    ):
        return None
    for file in files:
        lines = Lines(after[file.path])
        for match in pattern.finditer(after[file.path]):
            if file.path and file.adds(first := lines.number(match.start()), lines.number(match.end())):
                return Passage(file.path, first, one_line(quote))
    return None


def is_comment(site: Site, passage: Passage) -> bool:
    return not Lines(_visible(site, passage.path)).text(passage.line).strip()


def find_line(site: Site, path: str, quote: str, near: int) -> int | None:
    """The line that has this text now, which edits above it may have moved."""
    with suppress(UnreadableError):
        lines = enumerate(site.tree.text(path).split("\n"), start=1)
        same = [number for number, text in lines if one_line(text) == quote]
        return min(same, key=lambda number: abs(number - near), default=None)
    return None


def _has(site: Site, path: str | None, pattern: re.Pattern[str]) -> bool:
    with suppress(UnreadableError):
        return bool(path and pattern.search(_comparable(site.tree.text(path))))
    return False


def _visible(site: Site, path: str | None) -> str:
    """The file's text without its comments, on the same lines."""
    text = site.tree.text(path or "")
    try:
        comments = [(comment.start, comment.end) for comment in site.document(path or "").comments]
    except UnreadableError:
        comments = [found.span() for found in re.finditer(_COMMENT_LINE, text)]
    pieces, done = [], 0
    for start, end in sorted(comments):
        pieces += [text[done:start], "\n" * text.count("\n", start, end)]
        done = end
    return _comparable("".join(pieces) + text[done:])


def _comparable(text: str) -> str:
    return straighten(text).translate(_WITHOUT_EMPHASIS)
