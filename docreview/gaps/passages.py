"""The text that a comment was made on, as it stood then."""

import re
import textwrap
from contextlib import suppress

from msgspec import Struct

from docreview.core.errors import UnreadableError
from docreview.core.text import Lines, unify_newlines
from docreview.forge.interface import Comment
from docreview.gaps.quotes import find_phrase
from docreview.gaps.records import Draft, Sample
from docreview.markup.formats import read_document

_MAX_SAMPLE_CHARACTERS = 2000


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


def sample_of(passage: Passage, draft: Draft, suggestion: str | None) -> Sample:
    """The offending sentence, and the same sentence as the reviewer wants it."""
    source = passage.source
    if places := passage.places_of(draft.phrase):
        left, right = places[0]
        start, end = _sentences_around(passage, left, right)
        if end - start > _MAX_SAMPLE_CHARACTERS:
            start, end = max(start, left - 200), min(end, right + 200)
        text = textwrap.dedent(source[start:end])
        return Sample(text, passage.path, corrected(text, draft), draft=draft)
    left, right = passage.span
    start, end = _sentences_around(passage, left, right)
    start, end = min(start, left), max(end, right)
    if end - start > _MAX_SAMPLE_CHARACTERS:
        return Sample(source[left : left + _MAX_SAMPLE_CHARACTERS], passage.path, draft=draft)
    fixed = None if suggestion is None else source[start:left] + suggestion + source[right:end]
    return Sample(
        textwrap.dedent(source[start:end]), passage.path, fixed and textwrap.dedent(fixed), draft=draft
    )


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


def _sentences_around(passage: Passage, left: int, right: int) -> tuple[int, int]:
    """The sentences that meet a range. A heading, a cell or code keeps its whole lines, markup and all."""
    with suppress(UnreadableError):
        page = read_document(passage.path, passage.source)
        spans = [(page.source_range(*one), page.block_at(one[0]).kind) for one in page.sentences]
        met = [(span, kind) for span, kind in spans if span[0] < right and left < span[1]]
        if met and all(kind in ("paragraph", "list-item") for _, kind in met):
            return _with_markup(passage.source, met[0][0][0], met[-1][0][1])
        for heading in page.headings:
            if heading.start <= left < heading.end:
                return heading.start, heading.start + len(
                    passage.source[heading.start : heading.end].rstrip()
                )
    return passage.span


def _with_markup(source: str, start: int, end: int) -> tuple[int, int]:
    """Widen to white space, so that a link or emphasis at either end stays whole."""
    while start > 0 and not source[start - 1].isspace():
        start -= 1
    while end < len(source) and not source[end].isspace():
        end += 1
    return start, end
