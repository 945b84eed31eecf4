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
_SMALLEST = 6
_STATEMENT = r"(?:Step )?\d+[.:)] (?:\S+ ){4}|(?:\S+ ){9}.*[^?]$"
_NOTEBOOK_CONTENT = r'"cell_type": *"(?:code|raw)"|<\w|!\[|\$|```'


class Kind(Check):
    def page(self, document: Document, site: Site) -> Iterator[Hit]:
        sections = list(_sections_without_prose(document))
        source = _without_comments(document) if sections else ""
        for heading, end in sections:
            if not _needs_no_text(document, heading) and _shows_nothing(
                source[heading.end : end], document.format
            ):
                title_end = heading.start + len(document.source[heading.start : heading.end].rstrip())
                yield Hit(heading.start, title_end, values={"match": heading.title}, context=heading.title)


def _sections_without_prose(document: Document) -> Iterator[tuple[Heading, int]]:
    """Each such heading that has no subsection, with the end of its section."""

    def blocks_before(offset: int) -> int:
        return bisect_left(
            document.blocks, offset, key=lambda block: document.offsets.start(block.prose_start)
        )

    for heading, following in zip_longest(document.headings, document.headings[1:]):
        end = following.start if following else len(document.source)
        if following is None and heading.level == _SMALLEST:
            continue  # Generators such as Cobra sign a page with such a heading.
        has_subsection = following is not None and following.level > heading.level
        if (
            not has_subsection
            and not _shares_section(document, heading, following)
            and blocks_before(heading.end) >= blocks_before(end)
        ):
            yield heading, end


def _shares_section(document: Document, heading: Heading, following: Heading | None) -> bool:
    """The names of one option can stand in headings on consecutive lines."""
    return (
        following is not None
        and document.lines.number(following.start) == document.lines.number(heading.start) + 1
        and all(re.fullmatch(r"[a-z-]\S*", name.title) for name in (heading, following))
    )


def _needs_no_text(document: Document, heading: Heading) -> bool:
    """A numbered step, a whole sentence or a link can say all that it has to in its heading."""
    has_link = "://" in document.source[heading.start : heading.end]
    return has_link or not re.search(r"\w", heading.title) or re.match(_STATEMENT, heading.title) is not None


def _shows_nothing(source: str, format: str) -> bool:
    if format == "notebook":
        return not re.search(_NOTEBOOK_CONTENT, source)
    return not re.sub(_SCAFFOLDING, "", source, flags=re.MULTILINE).strip()


def _without_comments(document: Document) -> str:
    """The source at the same offsets. A generator fills the space after a comment such as "TOC_START"."""
    pieces = []
    done = 0
    for comment in sorted(document.comments, key=lambda comment: comment.start):
        if comment.start >= done and not re.search(r"START|BEGIN|\btoc\b", comment.text):
            pieces += [document.source[done : comment.start], " " * (comment.end - comment.start)]
            done = comment.end
    return "".join(pieces) + document.source[done:]
