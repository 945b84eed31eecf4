"""What a change states that only an expert can confirm."""

import re
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from docreview.core.errors import UnreadableError
from docreview.core.text import one_line, shorten
from docreview.engine.exclusions import excluded
from docreview.markup.document import OPAQUE, Document
from docreview.markup.formats import format_of
from docreview.markup.site import Comparison

FactKind = Literal["default", "version", "number"]

_CLUE = re.compile(r"\d|default", re.IGNORECASE)
_KINDS: dict[FactKind, re.Pattern[str]] = {
    "default": re.compile(
        r"(?i)\bby default\b|\bdefaults? ?(?:to\b|is\b|are\b|of\b|value|:)|\(default\b|\bthe default\b"
    ),
    "version": re.compile(
        r"(?<![\w.])(?:[vV]\d+(?:\.\d+)*|\d+\.\d+\.(?:\d+|x)(?!\.?\d)|(?i:version|release|since) \d"
        r"|(?<=[a-z] )[A-Z][\w.]{1,20} \d+\.\d+|\d+(?:\.\d+)?(?:\+| (?:or|and) (?:later|newer|earlier)))"
    ),
    "number": re.compile(r"(?<![\w.#-])(?<![Ss]tep )(?<![Ff]igure )(?<![Tt]able )(?<!Example )\d"),
}
_WIDTH = 200


class Fact(Struct):
    """`text` is the sentence that states it."""

    path: str
    line: int
    kind: FactKind
    text: str


def facts_to_confirm(comparison: Comparison) -> list[Fact]:
    """The sentences with a number, a default or a version on lines that the change adds."""
    facts = []
    for change in comparison.files:
        path = change.path
        if not path or not change.added or not format_of(path) or excluded(path, comparison.head.settings):
            continue
        try:
            document = comparison.head.document(path)
        except UnreadableError:
            continue  # The scan lists the file as not checked.
        facts += [fact for fact in _facts(document) if change.adds(fact.line, fact.line)]
    return facts


def _facts(document: Document) -> Iterator[Fact]:
    code = {snippet.start: snippet.text for snippet in document.inline_code}
    for start, end in document.sentences:
        sentence = document.plain[start:end]
        if OPAQUE not in sentence and not _CLUE.search(sentence):
            continue
        # Where each character stands in the prose, once inline code is spelled out.
        places: list[int] = []
        pieces = []
        for at, character in enumerate(sentence, start):
            pieces.append(code.get(document.offsets.start(at), "…") if character == OPAQUE else character)
            places += [at] * len(pieces[-1])
        text = "".join(pieces)
        by_line: dict[int, FactKind] = {}
        for kind, pattern in _KINDS.items():
            for found in pattern.finditer(text):
                by_line.setdefault(document.lines.number(document.offsets.start(places[found.start()])), kind)
        quote = shorten(one_line(text), _WIDTH)
        yield from (Fact(document.path, line, kind, quote) for line, kind in sorted(by_line.items()))
