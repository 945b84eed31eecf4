"""A piece of a file that can stand as evidence: a sentence, a table's row, a heading or some code."""

import re
from functools import cached_property
from typing import Literal

from msgspec import Struct

from docreview.completeness.values import Value, find_values
from docreview.completeness.words import stems
from docreview.core.text import one_line, shorten
from docreview.evidence.tickets import Passage

# A line is one of a file that holds no prose, such as a nav. A hollow heading has nothing under it.
PieceKind = Literal["sentence", "row", "heading", "code", "line", "comment", "placeholder", "hollow heading"]
NO_EVIDENCE = ("comment", "placeholder", "hollow heading")

_COMMENT_LINE = re.compile(r"\s*(?:#|//|/\*|<!--|;)")
_QUOTE_LENGTH = 200


class Piece(Struct, dict=True, eq=False):
    path: str
    line: int
    last_line: int
    kind: PieceKind
    # Without markup, but for backticks around inline code.
    text: str
    # The headings above it, outermost first.
    headings: tuple[str, ...] = ()
    # Of a code block its language, and of a row the table's head.
    label: str = ""

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(stems(self.text))

    @cached_property
    def place_words(self) -> frozenset[str]:
        return frozenset(stems(" ".join([self.path, *self.headings, self.label])))

    @cached_property
    def values(self) -> list[Value]:
        return find_values(self.text)

    def is_under(self, heading: "Piece") -> bool:
        trail = (*heading.headings, heading.text)
        return self.path == heading.path and self.headings[: len(trail)] == trail

    @property
    def is_prose(self) -> bool:
        return self.kind in ("sentence", "row")

    @property
    def where(self) -> str:
        return f"{self.path}:{self.line}"

    @property
    def passage(self) -> Passage:
        return Passage(self.path, self.line, shorten(one_line(self.text), _QUOTE_LENGTH))


def is_commented_out(piece: Piece) -> bool:
    return bool(_COMMENT_LINE.match(piece.text))
