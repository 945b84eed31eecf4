"""`gaps triage`."""

import sys
from argparse import Namespace
from collections import deque
from typing import TYPE_CHECKING

from docreview.cli.gaps.listing import gap_line, print_gaps
from docreview.cli.output import paint, print_json, print_lines, progress_bar, warn
from docreview.core.errors import DocreviewError
from docreview.core.findings import SCHEMA_VERSION
from docreview.core.text import counted, one_line, shorten
from docreview.gaps.listing import GapView
from docreview.gaps.quotes import find_phrase
from docreview.gaps.triage import Group, open_groups
from docreview.project.workspace import Workspace

if TYPE_CHECKING:
    from docreview.gaps.post_review import PostReview


def execute(workspace: Workspace, args: Namespace) -> int:
    caught_up, warnings = (None, []) if args.no_catch_up else _catch_up(workspace)
    groups, problems = open_groups(workspace)
    warnings = list(dict.fromkeys(warnings + problems))
    for warning in warnings:
        warn(warning)
    if args.format == "json":
        print_json({"schema": SCHEMA_VERSION, "catch_up": caught_up, "groups": groups, "warnings": warnings})
        return 0
    if caught_up:
        from docreview.gaps.post_review import post_review_lines

        print_lines(post_review_lines(caught_up, paint()))
    total = sum(len(group.gaps) for group in groups)
    print(f"{counted(total, 'open gap')} in {counted(len(groups), 'group')}." if groups else "No open gaps.")
    _walk(workspace, deque(groups))
    return 0


def _catch_up(workspace: Workspace) -> tuple["PostReview | None", list[str]]:
    """Triage goes on without the forge."""
    from docreview.cli.gaps.dismissals import count_dismissals
    from docreview.gaps.catch_up import catch_up
    from docreview.project.pulls import connect

    try:
        forge = connect(workspace)
        with progress_bar("Catching up") as progress:
            result = catch_up(
                workspace, forge, always_keep_up=False, dismissals=count_dismissals, progress=progress
            )
    except DocreviewError as error:
        return None, [f"new review comments were not read: {error}"]
    return result, result.warnings


def _walk(workspace: Workspace, groups: deque[Group]) -> None:
    from docreview.gaps.actions import set_status

    while groups:
        gaps = groups.popleft().gaps
        _show(gaps)
        choices = ["mechanize", "resolve", "skip", *["one by one"] * (len(gaps) > 1), "quit"]
        choice = _choose(choices)
        if choice is None:
            colour = paint()
            print_lines(gap_line(gap, colour) for group in groups for gap in group.gaps)
        if choice in (None, "quit"):
            return
        if choice == "one by one":
            groups.extendleft(Group(gap.count, [gap]) for gap in reversed(gaps))
        elif choice == "mechanize":
            for gap in sorted(gaps, key=lambda gap: not gap.examples):
                _mechanize(workspace, gap, _borrowed_text(gap, gaps))
        elif choice == "resolve":
            print_gaps(set_status(workspace, [gap.id for gap in gaps], "resolved"), "text")
        elif mined := [gap.id for gap in gaps if gap.mined]:
            set_status(workspace, mined, "open")


def _show(gaps: list[GapView]) -> None:
    colour = paint()
    print()
    for gap in gaps:
        print(gap_line(gap, colour))
        for sample in gap.examples[-1:]:
            for label, text in (("-", sample.text or ", ".join(sample.files)), ("+", sample.fixed)):
                if text:
                    print(colour(f"    {label} {shorten(one_line(text), 200)}"))
        print_lines(colour(f"    {url}", "dim") for url in gap.comments[-1:])


def _choose(choices: list[str]) -> str | None:
    """None at the end of the input."""
    while (answer := _ask(", ".join(f"[{choice[0]}]{choice[1:]}" for choice in choices) + "?")) is not None:
        if chosen := [choice for choice in choices if choice.startswith(answer.lower() or "skip")]:
            return chosen[0]
    return None


def _ask(question: str) -> str | None:
    try:
        return input(f"{question} ").strip()
    except EOFError:
        print()
        return None


def _borrowed_text(gap: GapView, group: list[GapView]) -> str | None:
    """A gap without an example can use that of another gap about its phrase."""
    samples = [] if gap.examples else [sample for other in group for sample in other.examples]
    return next((sample.text for sample in samples if find_phrase(gap.text, sample.draft.phrase)), None)


def _mechanize(workspace: Workspace, gap: GapView, text: str | None) -> None:
    """At a terminal, a person sees what a draft would flag before it is kept."""
    from docreview.cli.gaps.mechanizing import mechanization_lines
    from docreview.gaps.actions import Example
    from docreview.gaps.mechanize import mechanize

    is_person = sys.stdin.isatty()
    if is_person and not (gap.examples or text):
        text = _ask(f"Text that shows {gap.id}:")
    example = Example(text) if text else None
    result = mechanize(workspace, gap.id, example=example, write=not is_person)
    print_lines(mechanization_lines(result, workspace))
    if is_person and not result.refusal and _choose(["keep it", "skip"]) == "keep it":
        print(f"{gap.id} is {mechanize(workspace, gap.id, example=example).status}.")
