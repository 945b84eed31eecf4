"""A JSON Lines file, read from its end, so that a long conversation costs no more than a short one."""

import mmap
import os
import re
from collections.abc import Iterator
from typing import Any

from docreview.agents.quick_json import parse_object
from docreview.core.errors import DocreviewError

# Where a line starts and ends. Most lines are never copied or parsed.
Line = tuple[int, int]

# Further back than this, a call that only reads is passed over: it is neither an edit nor a check.
_LINES_READ_IN_FULL = 400
# What a record is stands in its first bytes, ahead of any output.
_HEAD = 1000
_READING_TOOLS = rb"Read|Grep|Glob|view|grep|glob|read_file|read_many_files|list_directory|grep_search"
_READING_PROGRAMS = rb"cat|ls|head|tail|wc|nl|grep|rg|echo|pwd|cd|sed -n|git (?:diff|log|show|status)"
# A program with plain words, up to the next program or the end of the JSON string.
_READING_COMMAND = rb'(?:%b)(?: (?:[^"\\;&|<>$`]++|\\")*+)?(?:[;&|]++ *+|(?="))' % _READING_PROGRAMS
_READING_CALL = (
    rb'"(?:%b)", ?"(?:input|args|arguments)"|"command": ?(?:\["[^"]*", ?"-l?c", ?)?"(?:%b)++"'
) % (_READING_TOOLS, _READING_COMMAND)


class Transcript:
    def __init__(self, path: str, call_key: bytes, *, is_batched: bool = False) -> None:
        """`call_key` stands once in each tool call. In a batched transcript, a line can hold several."""
        self.path = path
        self._call_key = call_key
        self._is_batched = is_batched
        if not os.path.isfile(path) or not os.path.getsize(path):
            raise DocreviewError(f"the transcript {path or 'that the event names'} is missing or empty")
        with open(path, "rb") as file:
            self._data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)

    def lines(self) -> Iterator[Line]:
        """The last line first."""
        data, end, key = self._data, len(self._data), self._call_key
        for _ in range(_LINES_READ_IN_FULL):
            if end <= 0:
                return
            start = data.rfind(b"\n", 0, end)
            yield start + 1, end
            end = start
        reading = re.compile(_READING_CALL)
        while end > 0:
            start = data.rfind(b"\n", 0, end)
            call = data.find(key, start + 1, min(start + _HEAD, end))
            found = call >= 0 and reading.search(data, max(call - 20, start + 1), min(call + _HEAD, end))
            if not found or (self._is_batched and data.find(key, call + 1, end) >= 0):
                yield start + 1, end
            end = start

    def is_a(self, line: Line, kind: bytes) -> bool:
        start, end = line
        return self._data.find(kind, start, min(start + _HEAD, end)) >= 0

    def record(self, line: Line) -> dict[str, Any]:
        return parse_object(self._data[line[0] : line[1]].decode(errors="replace")) or {}

    def result_of(self, call: str, results: list[Line], count: int) -> dict[str, Any]:
        """The record that names a call, among the first `count` results. The nearest is the last of them."""
        name, later = f'"{call}"'.encode(), (results[at] for at in reversed(range(count)))
        return next((self.record(line) for line in later if self._data.find(name, *line) >= 0), {})

    def unknown_format(self) -> DocreviewError:
        return DocreviewError(f"the transcript {self.path} holds no record in a known format")
