"""Read and triage the gap log: what reviewers caught and the scans missed."""

from argparse import ArgumentParser, Namespace
from importlib import import_module

from docreview.cli import options
from docreview.cli.gaps.arguments import add_example, checked
from docreview.gaps.entries import STATUSES, parse_dimension, parse_ref
from docreview.project.workspace import Workspace


def configure(parser: ArgumentParser) -> None:
    commands = parser.add_subparsers(dest="subcommand", metavar="SUBCOMMAND", required=True)

    def add(name: str, module: str, summary: str, *formats: str) -> ArgumentParser:
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        command.set_defaults(module=module)
        options.add_config(command)
        options.add_format(command, *formats)
        return command

    listing = add("list", "listing", "list the gaps, the oldest first")
    listing.add_argument("--status", choices=STATUSES, type=str.lower)
    listing.add_argument("--dimension", type=checked(parse_dimension))

    adding = add("add", "editing", "log a gap by hand, or give a logged one its example")
    adding.add_argument("text", metavar="TEXT|ID", help="what the scans missed, or the id of a logged gap")
    adding.add_argument("--ref", type=checked(parse_ref), default="local", help="where it was seen: PR-311")
    adding.add_argument("--dimension", type=checked(parse_dimension))
    add_example(adding)

    mechanizing = add("mechanize", "mechanizing", "turn a gap into a rule that is proven on its example")
    mechanizing.add_argument("id", metavar="ID")
    mechanizing.add_argument("--rule", metavar="RULE", help="prove this rule, and draft none")
    mechanizing.add_argument("--dry-run", action="store_true", help="show the rule, and change no file")
    add_example(mechanizing)

    add("resolve", "editing", "close gaps whose pattern is gone").add_argument("ids", nargs="+", metavar="ID")
    add("reopen", "editing", "set gaps to open").add_argument("ids", nargs="+", metavar="ID")

    triage = add("triage", "triage", "catch up on review comments, then walk through the open gaps")
    triage.add_argument("--no-catch-up", action="store_true", help="read no pull request first")

    report = add("report", "report", "show whether misses are falling", "markdown", "html")
    report.add_argument("--output", "-o", metavar="FILE", help="write here; a name in .html gives HTML")


def execute(args: Namespace) -> int:
    code: int = import_module(f"docreview.cli.gaps.{args.module}").execute(Workspace(".", args.config), args)
    return code
