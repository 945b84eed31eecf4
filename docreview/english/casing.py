"""Sentence case and title case."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from docreview.english.words import word_set
from docreview.markup.document import OPAQUE

_WORD = re.compile(rf"(?:[^\W_]|{OPAQUE})\S*")
_PIECE = re.compile(r"[^\W_][^-/]*")
_NUMBERED = re.compile(r"\d\.")
_MINOR = word_set("a an the and but or nor as at by en for if in of on per to v v. via vs vs.")
_PREPOSITIONS = word_set(
    """about above across after against along among around before between beyond concerning despite down
    during following from including into near over since through throughout towards under until upon with
    within without"""
)


class Word(NamedTuple):
    start: int
    end: int
    is_name: bool


def split_into_words(text: str, start: int, names: Sequence[tuple[int, int]] = ()) -> list[Word]:
    """A name is one word, however many spaces it has."""
    words: list[Word] = []
    for found in _WORD.finditer(text, start):
        first, last = found.span()
        name_ends = [end for begin, end in names if begin < last and first < end]
        if not words or first >= words[-1].end:
            words.append(Word(first, max([last, *name_ends]), bool(name_ends)))
    return words


def in_sentence_case(text: str, words: list[Word], restart_after: tuple[str, ...]) -> Iterator[str]:
    opens = True
    for index, word in enumerate(words):
        written = text[word.start : word.end]
        yield written.capitalize() if opens else written.lower()
        opens = written.endswith(restart_after) or (index == 0 and _NUMBERED.search(written) is not None)


def in_title_case(text: str, words: list[Word], *, lowers_prepositions: bool) -> Iterator[str]:
    """Capitals inside a word stay."""
    minor = _MINOR | _PREPOSITIONS if lowers_prepositions else _MINOR
    for word in words:
        written = text[word.start : word.end]
        # Whether "to" takes a capital in AP style depends on the grammar, so both forms pass.
        if written.isupper() or (written.lower() == "to" and not lowers_prepositions and word != words[0]):
            yield written
            continue
        for piece in _PIECE.finditer(text, word.start, word.end):
            first, last = piece.span()
            is_inner = first > words[0].start and last < len(text) and text[first - 2 : first] != ": "
            opens_compound = first == word.start and text.startswith("-", last)
            is_lower = piece[0].lower() in minor and is_inner and not opens_compound
            right = piece[0].lower() if is_lower else piece[0][0].upper() + piece[0][1:]
            written = written[: first - word.start] + right + written[last - word.start :]
        yield written
