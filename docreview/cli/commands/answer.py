"""Close todo items with evidence, or add what the scans missed. In a terminal, with no item, it asks."""

import sys
from argparse import ArgumentParser, Namespace

import msgspec

from docreview.cli import options
from docreview.cli.changes import open_session
from docreview.cli.output import paint, print_json, print_lines
from docreview.core.errors import DocreviewError
from docreview.core.findings import DIMENSIONS
from docreview.core.text import counted, decode
from docreview.core.trees import read_named_file
from docreview.reports.review_terminal import item_lines
from docreview.review.answering import Answering
from docreview.review.replies import Reply
from docreview.review.rewrites import rewrite_of


def configure(parser: ArgumentParser) -> None:
    options.add_change(parser)
    what = parser.add_argument_group("what to answer").add_mutually_exclusive_group()
    what.add_argument("--item", metavar="ID", help="a requirement, finding, gap or ticket")
    what.add_argument("--rule", metavar="ID", help="every finding of this rule")
    what.add_argument("--batch", metavar="FILE", help="a JSON list of answers; - reads standard input")
    what.add_argument("--add-requirement", metavar="TEXT", help="a requirement that the ticket's table lacks")
    what.add_argument("--add-finding", metavar="TEXT", help="a finding that the scans missed; needs --at")
    how = parser.add_argument_group("the answer").add_mutually_exclusive_group()
    how.add_argument("--quote", metavar="TEXT", help="text that the change adds")
    how.add_argument("--documented", metavar="PATH:LINE", help="where the docs already say it")
    how.add_argument("--deferred", metavar="REF", help="the ticket or pull request that takes it over")
    how.add_argument("--suggest", metavar="TEXT", help="new wording for the match, its sentence or its line")
    how.add_argument(
        "--raise", dest="raise_", nargs="?", const=True, default=False, metavar="TEXT", help="ask the author"
    )
    how.add_argument("--dismiss", metavar="REASON", help="waive it; the summary lists the reason")
    how.add_argument("--note", metavar="TEXT", help="what you checked, for a gap")
    how.add_argument("--withdraw", action="store_true", help="take an answer or an addition back")
    parser.add_argument("--at", metavar="PATH:LINE", help="the place of an added finding")
    parser.add_argument("--dimension", choices=DIMENSIONS, default="accuracy", help="of an added finding")


def execute(args: Namespace) -> int:
    reply = Reply(**{name: getattr(args, name) for name in Reply.__struct_fields__})
    is_blank = not args.batch and reply == Reply()
    if is_blank and not (sys.stdin.isatty() and args.format == "text"):
        raise DocreviewError("name an item with --item ID; `docreview complete` lists the open ones")
    replies = _read_batch(args.batch) if args.batch else [reply]
    with open_session(args, after_run=True) as session:
        answering = Answering(session)
        if is_blank:
            from docreview.cli.interview import interview

            interview(answering, session.change)
        receipt = answering.submit([] if is_blank else replies)
        if args.format == "json":
            print_json(receipt)
        else:
            for item in receipt.items:
                print_lines(item_lines(item, paint()))
                if item.answered == "suggest" and (
                    rewrite := rewrite_of(item, session.change.comparison.head)
                ):
                    print_lines(f"      │ {paint()(line)}" for line in rewrite.text.split("\n"))
            state = f"{counted(len(receipt.open), 'item')} still open" if receipt.open else "Nothing is open"
            print(paint()(f"{state}. Next: `{session.change.command('complete')}`."))
    return 0


def _read_batch(path: str) -> list[Reply]:
    text = decode(sys.stdin.buffer.read()) if path == "-" else read_named_file(path)
    try:
        return msgspec.json.decode(text, type=list[Reply])
    except msgspec.DecodeError as error:
        raise DocreviewError(
            f'--batch: {error}; give a list such as [{{"item": "R1", "quote": "TEXT"}}]'
        ) from None
