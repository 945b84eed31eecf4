"""Flags words that belong in code font, and suggests the format's own markup."""

import re
from collections.abc import Iterator

from docreview.engine.check import Hit, prose_hit
from docreview.engine.kinds import existence
from docreview.engine.matching import is_mentioned
from docreview.engine.suggestions import is_quoted, may_change, spans_over
from docreview.markup.document import Document
from docreview.markup.site import Site

_CODE_FONT = {"rst": "``{}``", "html": "<code>{}</code>", "dita": "<codeph>{}</codeph>"}
_BACKTICKS = "`{}`"
_NO_CODE_FONT = "text"
# Markers work only between spaces and plain punctuation.
_CLEAR_BEFORE = ' \n(|">'
_CLEAR_AFTER = ' \n.,;:!?)|"<\\'
# Markdown isn't read inside a block of HTML, or in the plain-text fields of an API description.
_NOT_MARKDOWN = re.compile(r"^[ \t>]*<[a-zA-Z/]|\b(?:summary|title)\"?:", re.MULTILINE)
_REACH = 2000


class Kind(existence.Kind):
    def page(self, document: Document, site: Site) -> Iterator[Hit]:
        if document.format == _NO_CODE_FONT:
            return
        for start, end, _ in self.matches(document):
            marked = _CODE_FONT.get(document.format, _BACKTICKS).format(document.prose[start:end])
            is_safe = _is_literal(document, start, end) and _takes_markers(document, start, end)
            yield prose_hit(document, start, end, marked if is_safe else None)


def _is_literal(document: Document, start: int, end: int) -> bool:
    """A capital that opens a sentence, or quotation marks, leave the value's real spelling open."""
    opens_sentence = document.plain[start].isupper() and document.sentence_at(start)[0] == start
    return not opens_sentence and not is_mentioned(document, start, end)


def _takes_markers(document: Document, start: int, end: int) -> bool:
    if not may_change(document, start, end) or spans_over(document, start, end):
        return False
    first, last = document.source_range(start, end)
    before = document.source[max(first - _REACH, 0) : first]
    if before[-1:] not in _CLEAR_BEFORE or document.source[last : last + 1] not in _CLEAR_AFTER:
        return False
    if document.format in _CODE_FONT:
        return True
    if is_quoted(document, first):
        # No plain YAML value may start with a backtick, and front matter is no Markdown.
        is_first = document.block_at(start).prose_start == start
        return not (is_first or document.front_matter or _NOT_MARKDOWN.search(before.rpartition("\n")[2]))
    return not _NOT_MARKDOWN.search(before.rpartition("\n\n")[2])
