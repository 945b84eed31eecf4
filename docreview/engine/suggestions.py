"""Turns new wording into an edit of the source, where that can't harm the markup."""

import re
from bisect import bisect_right

from docreview.core.text import straighten
from docreview.engine.check import Hit, prose_hit
from docreview.engine.matching import match_case
from docreview.english.articles import article_for
from docreview.markup.document import Document, Span

# Formats whose pages are strings inside JSON or YAML, where any mark may need an escape.
_QUOTED_FORMATS = ("openapi",)
# Formats in which the column of a character can be markup, as in a table.
_ALIGNED_FORMATS = ("rst", "text")
_INERT_IN_STRINGS = " -./()’"
_INERT_IN_PROSE = _INERT_IN_STRINGS + "',;!?#+"
_LINK_TEXT_ENDS = ("](", "</", " <")
_SOFT_WRAP = re.compile(r" ?\n[ \t>]*")
_SPACE_BEFORE_WORD = re.compile(r"([.,;:)]?) (?=[^\W\d_]{2}|a |`\w)")
_ARTICLE = re.compile(r"(?<![\w-])(?:an?|An?) +[\"“'‘(]?$")
_REACH = 200
_MOST_NESTED = 20


def suggest(document: Document, start: int, end: int, wording: str | None, **values: str) -> Hit:
    """A hit on a range of the prose, with `wording` as its suggestion if that is safe.

    The hit takes in an "a" or "an" that has to change with it.
    """
    hit = prose_hit(document, start, end, **values)
    if wording and (article := _ARTICLE.search(document.plain, max(start - 8, 0), start)):
        written = article[0].split()[0]
        needed = article_for(wording)
        if needed is None or (written == "A" and document.sentence_at(start)[0] != article.start()):
            return hit
        if needed != written.lower():
            start, wording = (
                article.start(),
                match_case(needed, written) + article[0][len(written) :] + wording,
            )
    if wording and (edit := _edit(document, start, end, wording)):
        hit.start, hit.end, hit.suggestion = edit
    return hit


def _edit(document: Document, start: int, end: int, wording: str) -> tuple[int, int, str] | None:
    first, last = document.source_range(start, end)
    written = document.source[first:last]
    if "’" in written:
        wording = wording.replace("'", "’")
    inert = _INERT_IN_STRINGS if is_quoted(document, first) else _INERT_IN_PROSE
    if (
        straighten(_SOFT_WRAP.sub(" ", written)) != document.plain[start:end]
        or not all(mark.isalnum() or mark in inert or mark in written for mark in wording)
        or (not wording[0].isalnum() and wording[0] != written[0])
        or not (wording.lower() == written.lower() or may_change(document, start, end))
    ):
        return None
    wraps = _SOFT_WRAP.findall(written)
    if not wraps:
        return first, last, wording
    # The line break moves to the end of the new words, so that every line keeps its number.
    if len(wraps) == 1 and (space := _SPACE_BEFORE_WORD.match(document.source, last)):
        return first, space.end(), wording + space[1] + wraps[0]
    return None


def is_quoted(document: Document, offset: int) -> bool:
    """Whether this part of the source is a YAML, TOML or JSON string."""
    front_matter = document.front_matter
    return document.format in _QUOTED_FORMATS or bool(front_matter and offset < front_matter.end)


def may_change(document: Document, start: int, end: int) -> bool:
    """Whether no anchor, reference or table border depends on this range of the prose."""
    kind = document.block_at(start).kind
    if kind in ("heading", "label"):
        return False
    if document.format in _ALIGNED_FORMATS:
        first = document.offsets.start(start)
        line = document.source[max(first - _REACH, 0) : first + _REACH]
        line = line[line.rfind("\n", 0, min(first, _REACH)) + 1 :].partition("\n")[0]
        if kind == "table-cell" or "|" in line:
            return False
    # The text of a reference such as [guide] or `guide`_ is also its name.
    return all(
        document.source.startswith(_LINK_TEXT_ENDS, document.offsets.end(span.prose_end))
        for span in spans_over(document, start, end)
        if span.kind == "link-text"
    )


def spans_over(document: Document, start: int, end: int) -> list[Span]:
    """The links and emphases that hold part of a range of the prose."""
    # Spans are recorded as they close, so those that end before the range can be passed over.
    index = bisect_right(document.spans, start, key=lambda span: span.prose_end)
    return [span for span in document.spans[index : index + _MOST_NESTED] if span.prose_start < end]
