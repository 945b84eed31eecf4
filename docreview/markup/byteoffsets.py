"""Maps the UTF-8 offsets that compiled parsers report to offsets in the source."""

from array import array
from collections.abc import Iterable


def byte_shifts(pieces: Iterable[tuple[str, int]]) -> "array[int]":
    """What to add to each byte offset of the joined pieces. Each piece comes with its start in the source."""
    shifts = array("i")
    for text, start in pieces:
        # Marks each wide character, and a search for one byte is far quicker than a regular expression.
        find_wide = text.replace("?", " ").encode("ascii", "replace").find
        shift = array("i", [start - len(shifts)])
        done = 0
        while (wide := find_wide(b"?", done)) >= 0:
            extra = len(text[wide].encode()) - 1
            shifts += shift * (wide + 1 - done + extra)
            shift[0] -= extra
            done = wide + 1
        shifts += shift * (len(text) - done)
    return shifts + shift if shifts else array("i", [0])
