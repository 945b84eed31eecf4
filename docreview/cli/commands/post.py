"""Verify the review, then send it: inline comments, one summary comment, and commit statuses."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from docreview.cli import options
from docreview.cli.changes import opened_change, watched_session
from docreview.cli.output import paint, print_json, print_lines, warn
from docreview.core.findings import ScanResult
from docreview.core.text import counted
from docreview.evidence.review import Review
from docreview.forge.interface import MARKER, ForgeError
from docreview.reports.machine import annotations
from docreview.reports.markdown import summary_comment
from docreview.reports.style import Paint
from docreview.review.posting.publish import Post, Publisher, posting_lock

# A job summary takes 1 MiB, and a character takes up to four bytes.
_JOB_SUMMARY_ROOM = 250_000


def configure(parser: ArgumentParser) -> None:
    options.add_change(parser)
    parser.add_argument("--dry-run", action="store_true", help="show what would be sent, and send nothing")


def execute(args: Namespace) -> int:
    with opened_change(args) as change, posting_lock(change):
        publisher = Publisher(watched_session(change))
        post = publisher.plan()
        try:
            if not args.dry_run:
                publisher.send(post)
        except ForgeError as error:
            if error.status != 403 or not os.environ.get("GITHUB_ACTIONS"):
                raise
            warn(f"{error}. The token is read-only, so the review is in the annotations and the job summary")
            _annotate(publisher.review)
            return int(publisher.review.errors > 0)
        if args.format == "json":
            print_json(post)
        else:
            print_lines(_outcome(post, paint()) if post.sent else _preview(post, paint()))
    return 0


def _annotate(review: Review) -> None:
    print_lines(annotations(ScanResult(findings=review.standing_findings, skipped=review.gate.skipped)))
    if path := os.environ.get("GITHUB_STEP_SUMMARY"):
        with open(path, "a", encoding="utf-8") as file:
            file.write(summary_comment(review, _JOB_SUMMARY_ROOM))


def _outcome(post: Post, colour: Paint) -> Iterator[str]:
    if post.summary:
        inline = counted(len(post.comments), "new inline comment")
        yield f"{colour('Posted', 'good')} {inline}; summary: {colour(post.url)}"
    else:
        yield "The change has no documentation, so no comment was posted."
    yield from _status_lines(post, colour)


def _preview(post: Post, colour: Paint) -> Iterator[str]:
    parts = [(f"Comment on {comment.path}:{comment.line}", comment.body) for comment in post.comments]
    for title, body in [*parts, ("Summary", post.summary)]:
        if body:
            yield colour(title, "bold")
            yield from (f"  │ {colour(line)}" for line in body.splitlines() if not line.startswith(MARKER))
            yield ""
    yield from _status_lines(post, colour)
    yield "Nothing was sent."


def _status_lines(post: Post, colour: Paint) -> Iterator[str]:
    return (colour(f"{status.context}: {status.state}. {status.description}.") for status in post.statuses)
