"""`gaps list`."""

from argparse import Namespace
from collections import Counter

from docreview.cli.output import paint, print_json, print_lines, warn
from docreview.core.text import counted
from docreview.gaps.entries import STATUSES
from docreview.gaps.listing import GapList, GapView, list_gaps
from docreview.project.workspace import Workspace
from docreview.reports.style import Paint

_STYLES = {"open": "warning", "mechanized": "good", "resolved": "dim"}


def execute(workspace: Workspace, args: Namespace) -> int:
    listed = list_gaps(workspace, args.status, args.dimension)
    print_gaps(listed, args.format)
    if args.format == "text":
        statuses = Counter(gap.status for gap in listed.gaps)
        parts = ", ".join(f"{statuses[status]:,} {status}" for status in STATUSES if statuses[status])
        print(f"{counted(len(listed.gaps), 'gap')}: {parts}" if parts else "No gaps.")
    return 0


def print_gaps(listed: GapList, format: str) -> None:
    for warning in listed.warnings:
        warn(warning)
    if format == "json":
        print_json(listed)
    else:
        colour = paint()
        print_lines(gap_line(gap, colour) for gap in listed.gaps)


def gap_line(gap: GapView, colour: Paint) -> str:
    notes = [f"seen {gap.count} times"] * (gap.count > 1) + ["mined"] * gap.mined + gap.rules
    said = f"{gap.date}  {gap.ref:<7}  {gap.dimension:<12}  {gap.text}"
    line = f"{gap.id}  {colour(f'{gap.status:<10}', _STYLES[gap.status])}  {colour(said)}"
    return f"{line} {colour('(' + ', '.join(notes) + ')', 'dim')}" if notes else line
