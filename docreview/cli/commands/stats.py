"""Show whether the agent gates work: what they block, what agents do next, and how often a block is right."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from datetime import date

from docreview.agents.log import Entry
from docreview.agents.project import Project
from docreview.agents.stats.summary import Summary, draw_sample, label, summarize
from docreview.cli import options
from docreview.cli.output import paint, print_json, print_lines
from docreview.core.errors import DocreviewError
from docreview.core.text import counted


def configure(parser: ArgumentParser) -> None:
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--sample", type=_count, metavar="N", help="draw N unlabelled blocks at random")
    mode.add_argument("--label", nargs=2, metavar=("ID", "right|wrong"), help="say whether a block was right")
    mode.add_argument(
        "--before-after", type=_date, metavar="DATE", help="compare the fixes merged around this day"
    )
    parser.add_argument(
        "--days", type=_count, default=90, metavar="N", help="days on each side of DATE (default: 90)"
    )
    parser.add_argument("--since", type=_date, metavar="DATE", help="leave out older decisions")
    options.add_format(parser)


def execute(args: Namespace) -> int:
    project, since = Project("."), str(args.since or "")
    if args.label:
        block, word = args.label
        if word not in ("right", "wrong"):
            raise DocreviewError(f"--label takes an id and `right` or `wrong`, not `{word}`")
        label(project, block, is_right=word == "right")
    report: object
    if args.before_after:
        report, lines = _before_after(args.before_after, args.days)
    elif args.sample:
        sample = draw_sample(project, args.sample, since)
        report, lines = {"schema": 1, "sample": sample}, list(_sample_lines(sample))
    else:
        report = summary = summarize(project, since)
        lines = list(_summary_lines(summary))
    if args.format == "json":
        print_json(report)
    else:
        print_lines(map(paint(), lines))
    return 0


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"`{text}` is not a date; write it as YYYY-MM-DD") from None


def _count(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) <= 10_000:
        raise ArgumentTypeError(f"`{text}` is not a whole number from 1 to 10000")
    return int(text)


def _summary_lines(summary: Summary) -> Iterator[str]:
    if not summary.gates:
        yield "No decision is logged here yet. To check the gates, run `docreview hooks doctor`."
        return
    yield counted(summary.turns, "turn") + (
        "" if summary.turns else " (only the claims gate sees a turn end)"
    )
    for gate, figures in summary.gates.items():
        rate = "" if figures.blocks_per_turn is None else f" ({figures.blocks_per_turn:.2f} per turn)"
        yield from ("", gate)
        if gate == "size":
            yield f"  questions   {figures.advisories}"
        else:
            yield f"  blocks      {figures.blocks}{rate}"
            yield f"  passes      {figures.passes}"
        if gate == "pr":
            reasons = "; ".join(summary.bypass_reasons[-3:])
            yield f"  bypasses    {figures.bypasses}" + (f" (the latest: {reasons})" if reasons else "")
        yield f"  fail-opens  {figures.fail_opens}"
        if figures.blocks:
            yield "  next        " + ", ".join(f"{action} {n}" for action, n in figures.next_actions.items())
            yield f"  precision   {figures.precision}"
    if summary.total.blocks > summary.total.precision.total:
        yield from ("", "To measure precision, label a random sample: docreview stats --sample 20")


def _sample_lines(sample: list[Entry]) -> Iterator[str]:
    for entry in sample:
        yield f"{entry['id']}  {entry['at']}  {entry['gate']}  {entry['agent']}"
        yield from (f"  agent: {entry['subject']}", f"  gate:  {entry['message']}", "")
    yield "Label each one: docreview stats --label ID right|wrong" if sample else "No block is left to label."


def _before_after(day: date, days: int) -> tuple[object, list[str]]:
    from docreview.agents.stats.before_after import compare
    from docreview.project.pulls import connect
    from docreview.project.workspace import Workspace

    comparison = compare(connect(Workspace()), day, days)
    lines = []
    for title, period in (("Before", comparison.before), ("After", comparison.after)):
        lines += [
            f"{title} ({period.start} up to {period.end}): {period.fixes} fixes of {period.merged} merged",
            f"  certified with no failing run  {period.certified_without_failing_run}",
            f"  fix a bug that a user found    {period.found_by_user}",
        ]
    return comparison, [
        *lines,
        "",
        "These shares rest on titles, descriptions and linked issues. They show no cause.",
    ]
