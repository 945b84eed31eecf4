"""Review a change: PRE-FLIGHT, tickets, the five scans, and a report."""

from argparse import ArgumentParser, Namespace
from collections import Counter

from docreview.cli import options
from docreview.cli.changes import open_session
from docreview.cli.output import paint, print_json, print_lines, warn
from docreview.cli.run_report import blocked_ticket_advice, run_report
from docreview.core.errors import DocreviewError
from docreview.core.findings import reaches
from docreview.evidence.review import Review
from docreview.review.session import Session


def configure(parser: ArgumentParser) -> None:
    options.add_change(parser)
    options.add_fail_on(parser)
    tickets = parser.add_mutually_exclusive_group()
    tickets.add_argument(
        "--ticket",
        action="append",
        metavar="FILE|KEY|URL",
        help="check the change against this ticket too; later runs remember it",
    )
    tickets.add_argument(
        "--forget-tickets",
        dest="ticket",
        action="store_const",
        const=[],
        help="drop what --ticket named before",
    )
    parser.add_argument(
        "--log-gaps", action="store_true", help="log what reviewers caught and the scans missed"
    )


def execute(args: Namespace) -> int:
    with open_session(args, args.ticket) as session:
        change = session.change
        review = session.review()
        session.store(review)
        if args.format == "json":
            print_json(review.gate)
            for advice in blocked_ticket_advice(change, review):
                warn(advice)
            if args.log_gaps:
                _post_review(session, review, write=True)
        else:
            print_lines(
                run_report(change, review, _post_review(session, review, write=args.log_gaps), paint())
            )
        return int(reaches(review.standing_findings, args.fail_on or change.config.settings.fail_on))


def _post_review(session: Session, review: Review, *, write: bool) -> list[str]:
    change = session.change
    if change.pull is None:
        if write:
            change.warn("--log-gaps needs a pull request, whose reviewers' comments it reads")
        return []
    from docreview.gaps.post_review import post_review, post_review_lines

    dismissed = Counter(item.finding.rule for item in review.waivers if item.finding)
    try:
        result = post_review(change, write=write, scan=session.scan, dismissed=dismissed)
    except DocreviewError as error:
        if write:
            raise
        change.warn(f"reviewers' comments were not read: {error}")
        return []
    for warning in result.warnings:
        change.warn(warning)
    lines = list(post_review_lines(result, paint())) if result.comments or result.lines or write else []
    if result.lines and not write:
        lines.append(paint()(f"  Log them with `{change.command('run', '--log-gaps')}`."))
    return lines
