"""docreview from Python. Each function does what its command does, and prints nothing.

`folder` is where the command runs. A job that can't be done raises DocreviewError, and a refused
answer its subclass RefusedError. docs/python-api.md describes the results.
"""

import os
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from docreview.core.errors import DocreviewError, RefusedError
from docreview.core.findings import Finding, ScanResult
from docreview.evidence.review import Review
from docreview.gaps.listing import GapList, list_gaps
from docreview.project.change import open_change
from docreview.project.lint import lint, lint_change
from docreview.project.rules import load_rules
from docreview.project.unsaved import TextScanner
from docreview.project.workspace import Workspace
from docreview.review import completion
from docreview.review.answering import Answering, Receipt
from docreview.review.completion import Attempt
from docreview.review.replies import Reply
from docreview.review.session import Session

__all__ = [
    "Attempt",
    "DocreviewError",
    "Finding",
    "GapList",
    "Receipt",
    "RefusedError",
    "Review",
    "ScanResult",
    "TextScanner",
    "answer",
    "complete",
    "open_gaps",
    "run",
    "scan",
]


def scan(
    paths: str | Sequence[str] = ".",
    *,
    select: Sequence[str] = (),
    base: str | None = None,
    folder: str = ".",
    config: str | None = None,
) -> ScanResult:
    located = [os.path.join(folder, path) for path in ([paths] if isinstance(paths, str) else paths)]
    workspace = Workspace.around(located, config, here=folder)
    rules = load_rules(workspace.config, select)
    targets = [workspace.relative(path) for path in located]
    return lint_change(workspace, rules, base, targets) if base else lint(workspace, rules, targets)


def run(
    change: str | int | None = None,
    *,
    tickets: Sequence[str] | None = None,
    base: str | None = None,
    folder: str = ".",
    config: str | None = None,
) -> Review:
    """`tickets` replaces those that were named before; None keeps them."""
    if tickets:
        tickets = [path if os.path.isfile(path := os.path.join(folder, name)) else name for name in tickets]
    session = Session(open_change(Workspace(folder, config), change, base), tickets)
    review = session.review()
    session.store(review)
    return review


def answer(
    answers: Sequence[Mapping[str, Any]],
    change: str | int | None = None,
    *,
    base: str | None = None,
    folder: str = ".",
    config: str | None = None,
) -> Receipt:
    """Each answer has the keys of `answer --batch`, as in {"item": "R1", "quote": "…"}."""
    try:
        replies = msgspec.convert(list(answers), list[Reply])
    except msgspec.ValidationError as error:
        raise DocreviewError(f"not a valid answer: {error}") from None
    return Answering(Session(open_change(Workspace(folder, config), change, base, after_run=True))).submit(
        replies
    )


def complete(
    change: str | int | None = None, *, base: str | None = None, folder: str = ".", config: str | None = None
) -> Attempt:
    return completion.complete(Session(open_change(Workspace(folder, config), change, base, after_run=True)))[
        0
    ]


def open_gaps(*, folder: str = ".") -> GapList:
    return list_gaps(Workspace(folder), "open")
