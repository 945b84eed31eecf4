"""Searches for closing markup that stay linear when thousands of openers are never closed."""

import re
from bisect import bisect_left

_LINE_REACH = 200


class Finder:
    """`str.find` that remembers its last answer for each needle."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._last: dict[str, tuple[int, int]] = {}

    def find(self, needle: str, start: int) -> int:
        """The length of the source means not found."""
        since, at = self._last.get(needle, (0, -1))
        if not since <= start <= at:
            at = self._source.find(needle, start)
            at = len(self._source) if at < 0 else at
            self._last[needle] = (start, at)
        return at


class Closers:
    """Every closing tag of a page, by the name in the pattern's first group."""

    def __init__(self, source: str, pattern: str) -> None:
        self._by_name: dict[str, list[tuple[int, int]]] = {}
        for found in re.finditer(pattern, source):
            self._by_name.setdefault(found[1].lower(), []).append(found.span())

    def after(self, name: str, start: int) -> tuple[int, int] | None:
        spans = self._by_name.get(name.lower(), [])
        index = bisect_left(spans, (start, 0))
        return spans[index] if index < len(spans) else None


def line_before(source: str, offset: int) -> str:
    """The line up to the offset, or only the near part of a long one."""
    return source[max(offset - _LINE_REACH, 0) : offset].rpartition("\n")[2]


def starts_line(source: str, offset: int) -> bool:
    return not line_before(source, offset).strip(" \t>")


def ends_line(source: str, offset: int) -> bool:
    return not source[offset : offset + _LINE_REACH].partition("\n")[0].strip()
