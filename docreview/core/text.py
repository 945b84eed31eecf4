"""Bytes to text, and offsets to lines and columns."""

import re
from bisect import bisect_right
from itertools import accumulate

import webencodings

from docreview.core.errors import UnreadableError

_CONTROL = "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]"
_LOOKALIKES = (("’", "'"), ("ʼ", "'"), ("\xa0", " "), ("\u202f", " "), ("\u2009", " "), ("\u2011", "-"))


def decode_exactly(data: bytes) -> tuple[str, str]:
    """Return the text, with its own line endings, and the name of its codec."""
    try:
        text, encoding = webencodings.decode(data, "utf-8", errors="strict")
    except UnicodeDecodeError as error:
        if b"\0" in data and error.encoding == "utf-8":
            raise UnreadableError("binary file") from None
        line = error.object.count(b"\n", 0, error.start) + 1
        raise UnreadableError(
            f"not valid {error.encoding.upper()}: byte 0x{error.object[error.start]:02X} on line {line};"
            " save the file as UTF-8"
        ) from None
    if "\0" in text:
        raise UnreadableError("binary file, or UTF-16 without a byte-order mark")
    return text, encoding.codec_info.name


def decode(data: bytes) -> str:
    """Return the text, with every line ending as a line feed."""
    return unify_newlines(decode_exactly(data)[0])


def unify_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def straighten(text: str) -> str:
    """Swap typographic apostrophes, spaces and hyphens for typed ones. Offsets stay the same."""
    if not text.isascii():
        for fancy, typed in _LOOKALIKES:
            text = text.replace(fancy, typed)
    return text


def fold(text: str) -> str:
    """Lower the case. Offsets stay the same."""
    return text.replace("İ", "I").lower()


def one_line(text: str) -> str:
    return " ".join(text.split())


def printable(text: str) -> str:
    """Replace the characters that could steer a terminal. Offsets stay the same."""
    return text if text.isprintable() else re.sub(_CONTROL, "\ufffd", text)


def shorten(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 1].rstrip() + "…"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


class Lines:
    """Lines and columns of a text. Both start at 1 and count code points."""

    def __init__(self, text: str) -> None:
        self._lines = text.split("\n")
        self._starts = [0, *accumulate([len(line) + 1 for line in self._lines[:-1]])]

    def __len__(self) -> int:
        return len(self._lines)

    def position(self, offset: int) -> tuple[int, int]:
        line = bisect_right(self._starts, offset)
        return line, offset - self._starts[line - 1] + 1

    def number(self, offset: int) -> int:
        return bisect_right(self._starts, offset)

    def offset(self, line: int, col: int = 1) -> int:
        return self._starts[line - 1] + col - 1

    def text(self, line: int) -> str:
        return self._lines[line - 1]
