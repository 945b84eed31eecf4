"""Input past these limits is refused. docs/limits.md states them."""

from docreview.core.errors import UnreadableError

MAX_FILE_BYTES = 10 * 1024 * 1024
MAX_NESTING = 100


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise UnreadableError(f"larger than the limit of {MAX_FILE_BYTES // 2**20} MB; split the file")


def check_nesting(depth: int) -> None:
    if depth > MAX_NESTING:
        raise UnreadableError(f"nested deeper than the limit of {MAX_NESTING} levels")
