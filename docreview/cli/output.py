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
    from rich.progress import Progress, TaskID

_SECONDS_BEFORE_PROGRESS = 0.5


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
    started = time.monotonic()
    bars: list[tuple[Progress, TaskID]] = []
    with ExitStack() as stack:

        def advance(done: int, total: int) -> None:
            if not bars:
                if time.monotonic() - started < _SECONDS_BEFORE_PROGRESS or not sys.stderr.isatty():
                    return
                from rich.console import Console
                from rich.progress import Progress

                bar = stack.enter_context(Progress(console=Console(stderr=True), transient=True))
                bars.append((bar, bar.add_task(label)))
            bars[0][0].update(bars[0][1], completed=done, total=total)

        yield advance
