"""Recompute the scans. Exit with 1 if an artifact is stale, missing or edited."""

from argparse import ArgumentParser, Namespace

from docreview.cli import options
from docreview.cli.changes import open_session
from docreview.cli.output import paint, print_json, print_lines
from docreview.review.verification import review_file_problem, verify


def configure(parser: ArgumentParser) -> None:
    options.add_change(parser)


def execute(args: Namespace) -> int:
    with open_session(args, after_run=True) as session:
        change = session.change
        verification = verify(session)
        problems, step = verification.problems, "run"
        if not problems and (problem := review_file_problem(session, verification.review)):
            problems, step = [problem], "complete"
        colour = paint()
        if args.format == "json":
            print_json({"verified": not problems, "pr_head_oid": change.head_oid, "problems": problems})
        elif problems:
            print_lines(f"{colour('Not verified:', 'error')} {colour(problem)}" for problem in problems)
            print(colour(f"Run `{change.command(step)}`."))
        else:
            print(f"{colour('Verified:', 'good')} the artifacts match the scans at {change.head_oid[:12]}.")
        return int(bool(problems))
