"""Maps offsets in a derived text back to the text that it came from."""

from bisect import bisect_right
from collections.abc import Iterator


class OffsetMap:
    """Pieces of a derived text, in order, each with its range in the source.

    A piece as long as its source maps character by character; any other maps as a whole.
    """

    __slots__ = ("_source_ends", "_source_starts", "_starts", "length")

    def __init__(self) -> None:
        self._starts: list[int] = []
        self._source_starts: list[int] = []
        self._source_ends: list[int] = []
        self.length = 0

    def add(self, length: int, source_start: int, source_end: int) -> None:
        self._starts.append(self.length)
        self._source_starts.append(source_start)
        self._source_ends.append(source_end)
        self.length += length

    def start(self, offset: int) -> int:
        """Where the character at `offset` starts in the source."""
        index = bisect_right(self._starts, offset) - 1
        inside = offset - self._starts[index] if self._is_verbatim(index) else 0
        return self._source_starts[index] + inside

    def end(self, offset: int) -> int:
        """Where the character before `offset` ends in the source."""
        index = (bisect_right(self._starts, offset - 1) or 1) - 1
        if self._is_verbatim(index):
            return self._source_starts[index] + offset - self._starts[index]
        return self._source_ends[index]

    def pieces(self, start: int, end: int) -> Iterator[tuple[int, int, int]]:
        """The length and source range of each piece, as far as it lies between the offsets."""
        index = bisect_right(self._starts, start) - 1
        while start < min(end, self.length):
            stop = min(self._end_of(index), end)
            if self._is_verbatim(index):
                shift = self._source_starts[index] - self._starts[index]
                yield stop - start, start + shift, stop + shift
            elif stop > start:
                yield stop - start, self._source_starts[index], self._source_ends[index]
            start = stop
            index += 1

    def copy(self) -> "OffsetMap":
        other = OffsetMap()
        other._starts, other.length = self._starts.copy(), self.length
        other._source_starts, other._source_ends = self._source_starts.copy(), self._source_ends.copy()
        return other

    def line_breaks(self, source: str) -> Iterator[int]:
        """The offsets that stand for a line break of the source."""
        for index, (start, end) in enumerate(zip(self._source_starts, self._source_ends, strict=True)):
            at = source.find("\n", start, end)
            if at >= 0 and not self._is_verbatim(index):
                yield self._starts[index]
                continue
            while at >= 0:
                yield self._starts[index] + at - start
                at = source.find("\n", at + 1, end)

    def _end_of(self, index: int) -> int:
        return self._starts[index + 1] if index + 1 < len(self._starts) else self.length

    def _is_verbatim(self, index: int) -> bool:
        length = self._end_of(index) - self._starts[index]
        return length == self._source_ends[index] - self._source_starts[index]
