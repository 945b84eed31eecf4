"""Opens the change that a command's arguments name."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from docreview.cli.output import progress_bar, warn
from docreview.project.change import Change, open_change
from docreview.project.workspace import Workspace
from docreview.review.session import Session


@contextmanager
def open_session(
    args: Namespace, tickets: list[str] | None = None, *, after_run: bool = False
) -> Iterator[Session]:
    with opened_change(args, after_run=after_run) as change:
        yield watched_session(change, tickets)


@contextmanager
def opened_change(args: Namespace, *, after_run: bool = False) -> Iterator[Change]:
    """Warnings are printed last, also when the command fails."""
    change = open_change(Workspace(".", args.config), args.change, args.base, after_run=after_run)
    try:
        yield change
    finally:
        for warning in change.warnings:
            warn(warning)


def watched_session(change: Change, tickets: list[str] | None = None) -> Session:
    return Session(change, tickets, lambda: progress_bar("Scanning"))
