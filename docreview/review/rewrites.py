"""Turns a suggestion into whole lines, as a forge wants it."""

import re
from contextlib import suppress

from msgspec import Struct

from docreview.core.errors import UnreadableError
from docreview.core.findings import Finding
from docreview.core.text import Lines
from docreview.evidence.review import Item
from docreview.markup.site import Site


class Rewrite(Struct):
    first_line: int
    last_line: int
    text: str


def rewrite_of(item: Item, site: Site) -> Rewrite | None:
    """The finding's lines with a person's suggestion applied, else with the rule's own."""
    finding = item.finding
    written = item.answer.value if item.answer and item.answer.kind == "suggest" else None
    if finding is None or (text := finding.suggestion if written is None else written) is None:
        return None
    source = site.tree.text(finding.path)
    lines = Lines(source)
    start, end = lines.offset(finding.line, finding.col), lines.offset(finding.end_line, finding.end_col)
    if written is not None:
        start, end = _extent_meant(written, source, (start, end), _sentence(site, finding, start, end))
    first, last = lines.number(start), lines.number(end)
    line_end = lines.offset(last) + len(lines.text(last))
    return Rewrite(first, last, source[lines.offset(first) : start] + text + source[end:line_end])


def _extent_meant(
    text: str, source: str, match: tuple[int, int], sentence: tuple[int, int]
) -> tuple[int, int]:
    """People rewrite the match, its sentence or its line. Its shape and the words kept tell which."""
    line_start = source.rfind("\n", 0, match[0]) + 1
    line = (line_start, match[1] + len(source[match[1] :].partition("\n")[0]))
    kept = _words(text)
    start, end = sentence if _is_a_sentence(text, source[match[0] : match[1]]) else match
    for wider_start, wider_end in (sentence, line):
        around = _words(f"{source[wider_start:start]} {source[end:wider_end]}")
        is_wider = wider_start <= start and end <= wider_end
        if is_wider and around and len(around & kept) * 2 >= len(around):
            start, end = wider_start, wider_end
    # A rewrite that repeats the line's own bullet or closing stop must not double it.
    before, after = source[line[0] : start], source[end : line[1]]
    if before.strip() and text.startswith(before) and not _words(before):
        start = line[0]
    if after.strip() and text.endswith(after) and not _words(after):
        end = line[1]
    return start, end


def _sentence(site: Site, finding: Finding, start: int, end: int) -> tuple[int, int]:
    with suppress(UnreadableError):
        document = site.document(finding.path)
        extents = (document.source_range(*sentence) for sentence in document.sentences)
        first, last = next((one for one in extents if one[0] <= start and end <= one[1]), (start, end))
        return _with_its_markup(document.source, first, last)
    return start, end


def _with_its_markup(source: str, start: int, end: int) -> tuple[int, int]:
    """A sentence that starts or ends inside emphasis or a link takes those marks along."""
    while start and source[start - 1] in "*_[" and not source[start : start + 1].isspace():
        start -= 1
    closing = re.match(r"(?:[*_]|\]\([^)\s]*\))*", source[end : end + 2000])
    return start, end + (closing.end() if closing else 0)


def _is_a_sentence(text: str, match: str) -> bool:
    return text.rstrip().endswith((".", "!", "?")) and not match.endswith((".", "!", "?"))


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))
