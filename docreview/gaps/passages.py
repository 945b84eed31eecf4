"""The text that a comment was made on, as it stood then."""

import re

from msgspec import Struct

from docreview.core.text import Lines, unify_newlines
from docreview.forge.interface import Comment
from docreview.gaps.quotes import find_phrase
from docreview.gaps.records import Draft


class Passage(Struct):
    """Some lines of a page."""

    path: str
    source: str
    first: int
    last: int

    @property
    def span(self) -> tuple[int, int]:
        lines = Lines(self.source)
        return lines.offset(self.first), lines.offset(self.last) + len(lines.text(self.last))

    @property
    def text(self) -> str:
        return self.source[slice(*self.span)]

    def places_of(self, phrase: str) -> list[tuple[int, int]]:
        """Where the phrase stands on these lines, as ranges of the source."""
        start = self.span[0]
        return [(start + left, start + right) for left, right in find_phrase(self.text, phrase)]


def commented_lines(comment: Comment, source: str) -> Passage:
    """A comment on a whole file stands for all of it."""
    count = len(Lines(source))
    last = min(comment.line or count, count)
    return Passage(comment.path or "", source, min(comment.start_line or 1, last), last)


def from_hunk(comment: Comment) -> Passage | None:
    """The forge's own excerpt, which ends at the commented line. It outlives a force-push."""
    rows = unify_newlines(comment.diff_hunk).split("\n")
    lines = [row[1:] for row in rows if not row.startswith(("@@", "-", "\\"))]
    if not (comment.diff_hunk and comment.line and lines) or comment.on_removed_line:
        return None
    first = len(lines) - (comment.line - (comment.start_line or comment.line))
    return Passage(comment.path or "", "\n".join(lines) + "\n", max(first, 1), len(lines))


def corrected(text: str, draft: Draft) -> str | None:
    """The text with the replacement wherever the phrase stands, if the draft has one."""
    if draft.replacement is None:
        return None
    for start, end in reversed(find_phrase(text, draft.phrase, any_case=True)):
        before, after = text[:start], draft.replacement + text[end:]
        if not draft.replacement:
            after = after.lstrip(", ")
            before = before.rstrip(", ") if after[:1] in (".", "!", "?", ":", ";") else before
        starts_sentence = text[start].isupper() and not re.search(r"[\w,]\s*\Z", before[-20:])
        if starts_sentence and draft.replacement.lower() != draft.phrase.lower():
            after = after[:1].upper() + after[1:]
        text = before + after
    return text
