"""What a change states that only an expert can confirm."""

import re
from collections.abc import Iterator

from msgspec import Struct

from docreview.core.changes import FileChange
from docreview.core.errors import UnreadableError
from docreview.core.text import one_line, shorten, straighten
from docreview.engine.exclusions import excluded
from docreview.engine.identifiers.claims import FactKind, claims_in
from docreview.markup.document import OPAQUE, Document
from docreview.markup.formats import format_of
from docreview.markup.site import Comparison

# Tags, link targets, roles, marks and a notebook's line ends: what can stand between two words of a claim.
_MARKUP = re.compile(
    r"</?\w[^<>\n]{0,200}>|\](?:\([^()\s]{0,500}\)|\[[^\[\]\n]{0,100}\])|:[\w:]{1,40}:(?=`)|&nbsp;|\\n\",?"
    r"|\b(?:https?|xref|link):[^\s\[]*+"
    r'|(?m:^[ \t]*[>"])|[*`\[\]]|(?<!\w)_++|(?<!_)_++(?!\w)'
)
_WIDTH = 200


class Fact(Struct):
    """`text` is the sentence that states it."""

    path: str
    line: int
    kind: FactKind
    text: str


def facts_to_confirm(comparison: Comparison) -> list[Fact]:
    """The sentences with a quantity, a default or a version on lines that the change adds."""
    head = comparison.head
    facts: list[Fact] = []
    for change in comparison.files:
        path = change.path
        if not path or not change.added or not format_of(path) or excluded(path, head.settings):
            continue
        try:
            if _may_add_a_fact(head.tree.text(path), change):
                facts += _added_facts(head.document(path), change)
        except UnreadableError:
            continue  # The scan lists the file as not checked.
    return facts


def _may_add_a_fact(source: str, change: FileChange) -> bool:
    """A rough reading of the added lines and their neighbours, which spares parsing most pages."""
    lines = source.split("\n")
    near = sorted({number + step for number in change.added for step in (-1, 0, 1)} - {0})
    text = "\n".join(lines[number - 1] for number in near if number <= len(lines))
    # Each cell of a table gets a line of its own.
    return any(claims_in(re.sub(r"[\s|]{2,}|\|", "\n", _MARKUP.sub("", straighten(text)))))


def _added_facts(document: Document, change: FileChange) -> Iterator[Fact]:
    code = {snippet.start: snippet.text for snippet in document.inline_code}
    for start, end in document.sentences:
        if not change.adds(*map(document.lines.number, document.source_range(start, end))):
            continue
        # Where each character stands in the prose, once inline code is spelled out.
        places: list[int] = []
        pieces = []
        for at, character in enumerate(document.plain[start:end], start):
            pieces.append(code.get(document.offsets.start(at), "…") if character == OPAQUE else character)
            places += [at] * len(pieces[-1])
        text = "".join(pieces)
        if text.isdigit() and document.block_at(start).kind != "table-cell":
            continue
        by_line: dict[int, FactKind] = {}
        for kind, offset in claims_in(text):
            by_line.setdefault(document.lines.number(document.offsets.start(places[offset])), kind)
        for line, kind in sorted(by_line.items()):
            if change.adds(line, line):
                yield Fact(document.path, line, kind, shorten(one_line(text), _WIDTH))
