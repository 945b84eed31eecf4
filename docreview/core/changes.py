"""How one file differs between two trees."""

from bisect import bisect_left

from msgspec import Struct


class FileChange(Struct):
    """`path` is None for a deleted file and `old_path` for a new one. Line numbers ascend."""

    path: str | None
    old_path: str | None
    added: list[int] = []
    removed: list[int] = []

    def adds(self, first: int, last: int) -> bool:
        """Whether any of these lines of the new file is added."""
        return _overlaps(self.added, first, last)

    def removes(self, first: int, last: int) -> bool:
        return _overlaps(self.removed, first, last)


def _overlaps(lines: list[int], first: int, last: int) -> bool:
    index = bisect_left(lines, first)
    return index < len(lines) and lines[index] <= last
