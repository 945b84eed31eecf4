"""Flags a heading with nothing under it."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import zip_longest

from docreview.engine.check import Check, Hit
from docreview.markup.document import Document, Heading
from docreview.markup.site import Site

# What shows nothing: anchors, rules, and the tags or JSON that only hold a page together.
_SCAFFOLDING = (
    r"</[\w:-]+>|<(?:a|p|br|hr|div|section|article|main|body|\w+body|topic|concept|task|reference)\b[^<>]*>"
    r"|^(?:\.\. _[^\n]*:|\[[\[#][^\n]*\]|\([^\n]*\)=|\[[^\n\]]+\]: [^\n]*|[-*_=]{3,})[ \t]*$"
)
_NOTEBOOK_CONTENT = r'"cell_type": *"(?:code|raw)"|<\w|!\[|\$|```'


class Kind(Check):
    def page(self, document: Document, site: Site) -> Iterator[Hit]:
        for heading, following in zip_longest(document.headings, document.headings[1:]):
            end = following.start if following else len(document.source)
            is_last_level = following is None or following.level <= heading.level
            if is_last_level and not _needs_no_text(heading) and _is_empty(document, heading, end):
                title_end = heading.start + len(document.source[heading.start : heading.end].rstrip())
                yield Hit(heading.start, title_end, values={"match": heading.title}, context=heading.title)


def _needs_no_text(heading: Heading) -> bool:
    """A numbered step can say all that it has to in its heading."""
    return not heading.title or re.match(r"(?:Step )?\d+[.:)] (?:\S+ ){4}", heading.title) is not None


def _is_empty(document: Document, heading: Heading, end: int) -> bool:
    if _has_prose(document, heading.end, end):
        return False
    if document.format == "notebook":
        return not re.search(_NOTEBOOK_CONTENT, document.source[heading.end : end])
    return not re.sub(
        _SCAFFOLDING, "", _without_comments(document, heading.end, end), flags=re.MULTILINE
    ).strip()


def _has_prose(document: Document, start: int, end: int) -> bool:
    index = bisect_left(document.blocks, start, key=lambda block: document.offsets.start(block.prose_start))
    return index < len(document.blocks) and document.offsets.start(document.blocks[index].prose_start) < end


def _without_comments(document: Document, start: int, end: int) -> str:
    pieces = []
    for comment in document.comments[bisect_left(document.comments, start, key=lambda one: one.start) :]:
        if comment.start >= end:
            break
        # A generator fills the space between comments such as "TOC_START" and "TOC_END".
        is_marker = re.search(r"START|BEGIN|\btoc\b", comment.text) is not None
        pieces.append(document.source[start : comment.end if is_marker else comment.start])
        start = comment.end
    return "".join(pieces) + document.source[start:end]
