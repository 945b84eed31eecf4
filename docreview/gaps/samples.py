"""Cuts the offending text out of its page, so that it reads alone as it did there."""

import textwrap

from docreview.core.errors import UnreadableError
from docreview.gaps.passages import Passage, corrected
from docreview.gaps.records import Draft, Sample
from docreview.markup.document import Document
from docreview.markup.formats import format_of, read_document

_MAX_CHARACTERS = 2000
_REACH = 200


def sample_of(passage: Passage, draft: Draft, suggestion: str | None) -> Sample:
    """The offending sentence, and the same sentence as the reviewer wants it."""
    places = passage.places_of(draft.phrase)
    left, right = places[0] if places else passage.span
    page = _read(passage.path, passage.source)
    if code := page and _code_around(page, left, passage):
        as_markdown = format_of(passage.path) != "markdown"
        fixed = corrected(code, draft) if places else None
        return Sample(code, passage.path, fixed, draft=draft, as_markdown=as_markdown)
    prose = _prose_around(page, left, right) if page else None
    start, end = prose or passage.span
    start, end = min(start, left), max(end, right)
    if end - start > _MAX_CHARACTERS:
        start, end = max(start, left - _REACH), min(end, right + _REACH, left + _MAX_CHARACTERS)
    source = passage.source
    text = textwrap.dedent(source[start:end])
    fixed = corrected(text, draft) if places else None
    if not places and suggestion is not None and right <= end:
        fixed = textwrap.dedent(source[start:left] + suggestion + source[right:end])
    alone = _read(passage.path, text)
    needs_its_page = alone is None or bool(prose and not alone.prose.strip())
    return Sample(text, passage.path, fixed, draft=draft, as_markdown=needs_its_page)


def _read(path: str, source: str) -> Document | None:
    try:
        return read_document(path, source)
    except UnreadableError:
        return None


def _code_around(page: Document, offset: int, passage: Passage) -> str | None:
    """In a fence, since a prose rule that caught the bare lines would still miss them on the page."""
    matter = page.front_matter
    blocks = [(block.start, block.end, block.language, block.text) for block in page.code_blocks]
    for start, end, language, text in blocks + (
        [(matter.start, matter.end, "", matter.text)] if matter else []
    ):
        if page.lines.number(start) <= page.lines.number(offset) and offset < end:
            code = text if len(text) <= _MAX_CHARACTERS else passage.text[:_MAX_CHARACTERS]
            return f"````{language}\n{code.rstrip()}\n````"
    return None


def _prose_around(page: Document, left: int, right: int) -> tuple[int, int] | None:
    """The sentences that meet a range, or the whole heading that holds it."""
    spans = [(page.source_range(*one), page.block_at(one[0]).kind) for one in page.sentences]
    met = [(span, kind) for span, kind in spans if span[0] < right and left < span[1]]
    if met and all(kind in ("paragraph", "list-item") for _, kind in met):
        return _with_markup(page.source, met[0][0][0], met[-1][0][1])
    for heading in page.headings:
        if heading.start <= left < heading.end:
            return heading.start, heading.start + len(page.source[heading.start : heading.end].rstrip())
    return None


def _with_markup(source: str, start: int, end: int) -> tuple[int, int]:
    """Widen to white space, so that a link or emphasis at either end stays whole."""
    while start > 0 and not source[start - 1].isspace():
        start -= 1
    while end < len(source) and not source[end].isspace():
        end += 1
    return start, end
