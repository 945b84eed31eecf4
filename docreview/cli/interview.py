"""Walks a person through the open items of a review."""

from contextlib import suppress

import msgspec

from docreview.cli.output import paint, print_lines, warn
from docreview.core.errors import DocreviewError
from docreview.evidence.review import Item
from docreview.project.change import Change
from docreview.reports.review_terminal import item_lines
from docreview.reports.terminal import finding_lines
from docreview.review.answering import Answering
from docreview.review.replies import ALLOWED, Reply

_PROMPTS = {
    "quote": "Text that the change adds",
    "documented": "Where it already stands (PATH:LINE)",
    "deferred": "The ticket that takes it over",
    "suggest": "Your wording",
    "raise": "Your question for the author (optional)",
    "dismiss": "The reason",
    "note": "What you checked",
}


def interview(answering: Answering, change: Change) -> None:
    """Each answer is saved as it is given, so stopping loses nothing."""
    items = list({item.key: item for item in answering.review.open_items}.values())
    with suppress(EOFError):
        for number, item in enumerate(items, start=1):
            print(paint()(f"\n{number} of {len(items)}", "dim"))
            if item.finding:
                tree = change.comparison.head.tree
                print_lines(finding_lines([item.finding], tree, change.workspace.root, paint()))
            else:
                print_lines(item_lines(item, paint()))
            while not _ask(answering, item):
                pass
    print()


def _ask(answering: Answering, item: Item) -> bool:
    """Return whether the item is dealt with."""
    choices = {str(number): kind for number, kind in enumerate(ALLOWED[item.kind], start=1)}
    menu = "  ".join(f"{number} {kind}" for number, kind in choices.items())
    typed = input(f"{menu}  Enter skip  q quit > ").strip().lower()
    if typed == "q":
        raise EOFError
    kind = choices.get(typed, typed)
    if kind not in ALLOWED[item.kind]:
        return typed in ("", "skip")
    value = input(f"{_PROMPTS[kind]}: ")
    try:
        answering.submit([msgspec.convert({"item": item.id, kind: value}, Reply)])
    except DocreviewError as error:
        warn(str(error))
        return False
    return True
