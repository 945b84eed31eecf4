"""Write the review file, once every item has evidence. Otherwise list what is open, and exit with 1."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from docreview.cli import options
from docreview.cli.changes import open_session
from docreview.cli.output import paint, print_json, print_lines
from docreview.core.text import counted
from docreview.project.change import Change
from docreview.reports.review_terminal import verdict_line
from docreview.reports.style import Paint
from docreview.review.completion import Attempt, complete
from docreview.review.replies import ALLOWED


def configure(parser: ArgumentParser) -> None:
    options.add_change(parser)


def execute(args: Namespace) -> int:
    with open_session(args, after_run=True) as session:
        attempt, review = complete(session)
        colour = paint()
        if args.format == "json":
            print_json(attempt)
        elif attempt.completed:
            print_lines([verdict_line(review, colour), f"Wrote {attempt.review_file}"])
            if session.change.pull:
                print(f"{colour('Next:', 'bold')} send it with `{colour(session.change.command('post'))}`.")
        else:
            print_lines(_refusal(attempt, session.change, colour))
        return int(not attempt.completed)


def _refusal(attempt: Attempt, change: Change, colour: Paint) -> Iterator[str]:
    for problem in attempt.problems:
        yield f"{colour('Refused:', 'error')} {colour(problem)}"
    if not attempt.open:
        return
    yield f"{colour('Refused:', 'error')} {counted(len(attempt.open), 'item')} still open.\n"
    for item in attempt.open:
        text = f"“{item.text}”" if item.kind == "gap" else item.text
        yield f"{colour(item.id, 'bold')} {colour(' '.join(filter(None, [item.place, text])))}"
        yield f"  {colour(item.command, 'command')}"
    yield ""
    for kind in dict.fromkeys(item.kind for item in attempt.open):
        yield colour(f"Each {kind} item takes {', '.join(f'--{answer}' for answer in ALLOWED[kind])}.", "dim")
    yield colour(f"Or edit the pages and run `{change.command('run')}` again.", "dim")
