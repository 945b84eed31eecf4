"""Write the todo list for a change: a command for each dimension, and the open gaps."""

from argparse import ArgumentParser, Namespace

from docreview.cli import options
from docreview.cli.changes import open_session
from docreview.cli.output import paint, print_json, print_lines
from docreview.reports.review_terminal import preflight_lines
from docreview.review.preflight import plan


def configure(parser: ArgumentParser) -> None:
    options.add_change(parser)


def execute(args: Namespace) -> int:
    with open_session(args) as session:
        preflight = plan(session.change)
        session.write("preflight.json", preflight)
        if args.format == "json":
            print_json(preflight)
        else:
            advice = f"`{session.change.command('run')}` runs all five and records the evidence."
            print_lines([*preflight_lines(preflight, paint()), "", paint()(advice)])
    return 0
