"""Run one dimension on a change, as the todo list asks. Writes no artifacts."""

from argparse import ArgumentParser, Namespace

from docreview.cli import options
from docreview.cli.changes import open_session
from docreview.cli.output import paint, print_json, print_lines
from docreview.core.findings import DIMENSIONS, SCHEMA_VERSION, reaches
from docreview.reports.review_terminal import dimension_lines, requirement_lines
from docreview.reports.terminal import finding_lines, skipped_lines


def configure(parser: ArgumentParser) -> None:
    options.add_change(parser)
    parser.add_argument("--dimension", required=True, choices=DIMENSIONS)
    options.add_fail_on(parser)


def execute(args: Namespace) -> int:
    with open_session(args) as session:
        change, review = session.change, session.review()
        gate = review.gate
        findings = [finding for finding in gate.findings if finding.dimension == args.dimension]
        gate.dimensions = {args.dimension: gate.dimensions[args.dimension]}
        if args.format == "json":
            print_json(
                {
                    "schema": SCHEMA_VERSION,
                    "dimensions": gate.dimensions,
                    "findings": findings,
                    "skipped": gate.skipped,
                }
            )
        else:
            colour = paint()
            print_lines(finding_lines(findings, change.comparison.head.tree, change.workspace.root, colour))
            if args.dimension == "completeness":
                print_lines(requirement_lines(review, colour))
            print_lines(skipped_lines([skip for skip in gate.skipped if skip.kind != "undecided"], colour))
            print_lines(dimension_lines(review, colour))
        return int(reaches(findings, args.fail_on or change.config.settings.fail_on))
