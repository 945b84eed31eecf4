"""Serve findings and quick fixes to an editor, on standard input and output."""

from argparse import SUPPRESS, ArgumentParser, Namespace

from docreview.cli import options
from docreview.cli.extras import require_extra


def configure(parser: ArgumentParser) -> None:
    options.add_config(parser)
    # Some editors add this to every server's command.
    parser.add_argument("--stdio", action="store_true", help=SUPPRESS)


def execute(args: Namespace) -> int:
    require_extra("lsp", "pygls")
    from docreview.servers.lsp import serve

    serve(args.config)
    return 0
