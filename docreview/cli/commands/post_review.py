"""Log what reviewers caught and the scans missed. With no CHANGE, catch up on all unread comments."""

from argparse import ArgumentParser, Namespace

from docreview.cli import options
from docreview.cli.gaps.arguments import checked
from docreview.cli.gaps.dismissals import count_dismissals
from docreview.cli.output import paint, print_json, print_lines, progress_bar, warn
from docreview.core.errors import DocreviewError
from docreview.engine.changes import scan_change
from docreview.gaps.catch_up import catch_up
from docreview.gaps.entries import parse_date
from docreview.gaps.post_review import PostReview, post_review, post_review_lines
from docreview.project.change import open_change
from docreview.project.pulls import connect
from docreview.project.workspace import Workspace


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("change", nargs="?", metavar="CHANGE", help="PR-1234, 1234 or a pull request's URL")
    parser.add_argument(
        "--since", metavar="DATE", type=checked(parse_date), help="mine every review since YYYY-MM-DD"
    )
    parser.add_argument(
        "--dry-run", action="store_true", help="show what would be logged, and change no file"
    )
    options.add_config(parser)
    options.add_format(parser)


def execute(args: Namespace) -> int:
    result = _review(Workspace(".", args.config), args)
    for warning in result.warnings:
        warn(warning)
    if args.format == "json":
        print_json(result)
    else:
        print_lines(post_review_lines(result, paint()))
    return 0 if result.complete else 2


def _review(workspace: Workspace, args: Namespace) -> PostReview:
    write = not args.dry_run
    if args.change and args.since:
        raise DocreviewError("--since reads many pull requests; give it or a CHANGE, not both")
    if args.change:
        change = open_change(workspace, args.change)
        scan = scan_change(change.rules, change.comparison)
        return post_review(change, write=write, scan=scan, dismissed=count_dismissals(change, scan.findings))
    with progress_bar("Reading pull requests") as progress:
        forge = connect(workspace)
        return catch_up(
            workspace, forge, since=args.since, write=write, dismissals=count_dismissals, progress=progress
        )
