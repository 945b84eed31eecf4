"""Build a sample repository in a temporary folder, and run the real pipeline on it, offline."""

import io
import shlex
import shutil
from argparse import ArgumentParser, Namespace
from contextlib import chdir, nullcontext, redirect_stdout

from docreview.cli import options
from docreview.cli.main import dispatch
from docreview.cli.output import paint, print_json, print_lines
from docreview.demo.forge import SampleForge
from docreview.demo.sample import Sample
from docreview.forge.interface import PullRequest
from docreview.gaps.post_review import post_review, post_review_lines
from docreview.project.change import Change
from docreview.project.pulls import open_pull
from docreview.project.workspace import Workspace
from docreview.reports.review_terminal import preflight_lines
from docreview.reports.terminal import finding_lines
from docreview.review.preflight import plan
from docreview.review.session import Session

_COMMENT = (
    'We don\'t say "hit" for buttons.\n```suggestion\nSelect the **Export** button to save a report.\n```'
)


def configure(parser: ArgumentParser) -> None:
    options.add_format(parser)


def execute(args: Namespace) -> int:
    sample = Sample()
    transcript = io.StringIO()
    with chdir(sample.root), redirect_stdout(transcript) if args.format == "json" else nullcontext():
        _review_a_draft(sample)
        _close_a_gap(sample)
    if args.format == "json":
        print_json({"folder": sample.root, "transcript": transcript.getvalue()})
    else:
        _say("Try it yourself")
        print(f"The sample stays in {sample.root}. Edit a page there, and run `docreview run`.")
        print(f"The HTML report of the draft is {sample.root}/.docreview/draft-report.html")
    return 0


def _review_a_draft(sample: Sample) -> None:
    _say("A writer drafts a section for a ticket")
    sample.repo.run("checkout", "--quiet", "-b", "token-lifetimes")
    sample.write("draft")
    _type("run", "--ticket", "ticket.md")
    shutil.copy(".docreview/local-report.html", ".docreview/draft-report.html")
    _say("COMPLETION refuses while anything lacks evidence")
    _type("complete")
    _say("The writer revises the page, and answers what no check can confirm")
    sample.write("revised")
    sample.commit("Document token lifetimes")
    with redirect_stdout(io.StringIO()):
        dispatch(["run"])
    _type("answer", "--item", "R3", "--quote", "Once you withdraw a token")
    _type("complete")


def _close_a_gap(sample: Sample) -> None:
    forge = SampleForge(sample)

    def change_of(pull: PullRequest) -> Change:
        return open_pull(Workspace(), forge, pull)

    _say("On PR-1, a reviewer catches what the scans missed")
    first = forge.open_pull("Describe exports", "first_pull")
    forge.comment(first, "docs/export.md", 3, _COMMENT)
    print_lines(post_review_lines(post_review(change_of(first), write=True), paint()))
    sample.commit("Log a gap")
    _say("PRE-FLIGHT for PR-2 asks about the gap")
    preflight = plan(change_of(forge.open_pull("Describe sharing", "second_pull")))
    print_lines(preflight_lines(preflight, paint(), done=True))
    _say("The docs lead turns the gap into a tested rule")
    _type("gaps", "mechanize", preflight.gaps[0].id)
    sample.commit("Mechanize a gap")
    _say("On PR-3, the scans catch it")
    third = change_of(forge.open_pull("Describe printing", "third_pull"))
    print_lines(finding_lines(Session(third).scan.findings, third.comparison.head.tree, sample.root, paint()))


def _say(heading: str) -> None:
    print(f"\n{paint()(f'━━ {heading}', 'bold')}\n")


def _type(*arguments: str) -> None:
    print(paint()(f"$ docreview {shlex.join(arguments)}", "command"))
    dispatch(list(arguments))
