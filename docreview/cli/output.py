"""Printing that every command shares."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import islice
from typing import TYPE_CHECKING

import msgspec

from docreview.reports.style import Paint

if TYPE_CHECKING:
    from rich.progress import Progress

_SECONDS_BEFORE_PROGRESS = 0.5
_SECONDS_BETWEEN_DRAWS = 0.1


def paint() -> Paint:
    return Paint(sys.stdout)


def print_lines(lines: Iterable[str]) -> None:
    # In batches, since one write a line is slow when output is unbuffered, and one in all takes memory.
    remaining = iter(lines)
    while batch := list(islice(remaining, 500)):
        sys.stdout.write("\n".join(batch) + "\n")


def print_json(value: object) -> None:
    sys.stdout.flush()
    sys.stdout.buffer.writelines([msgspec.json.format(msgspec.json.encode(value), indent=2), b"\n"])


def warn(message: str) -> None:
    colour = Paint(sys.stderr)
    print(f"{colour('warning:', 'warning')} {colour(message)}", file=sys.stderr)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Yields a function to tell of progress. The bar shows only in a terminal, once the work proves long."""
    next_draw = time.monotonic() + _SECONDS_BEFORE_PROGRESS
    bar: Progress | None = None
    with ExitStack() as stack:

        def advance(done: int, total: int) -> None:
            nonlocal bar, next_draw
            if time.monotonic() < next_draw or not sys.stderr.isatty():
                return
            next_draw = time.monotonic() + _SECONDS_BETWEEN_DRAWS
            bar = bar or stack.enter_context(_new_bar(label))
            bar.update(bar.task_ids[0], completed=done, total=total, refresh=True)

        yield advance


def _new_bar(label: str) -> "Progress":
    from rich.console import Console
    from rich.progress import Progress

    # With no thread of its own to refresh it, so that a later fork is safe.
    bar = Progress(console=Console(stderr=True), transient=True, auto_refresh=False)
    bar.add_task(label)
    return bar
