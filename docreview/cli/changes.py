"""Opens the change that a command's arguments name."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from docreview.cli.output import progress_bar, warn
from docreview.project.change import open_change
from docreview.project.workspace import Workspace
from docreview.review.session import Session


@contextmanager
def open_session(args: Namespace, tickets: list[str] | None = None) -> Iterator[Session]:
    """Warnings are printed last, also when the command fails."""
    change = open_change(Workspace(".", args.config), args.change, args.base)
    try:
        yield Session(change, tickets, lambda: progress_bar("Scanning"))
    finally:
        for warning in change.warnings:
            warn(warning)
