"""Serve run, scan, answer, complete and the open gaps to an agent, on standard input and output."""

from argparse import ArgumentParser, Namespace

from docreview.cli.extras import require_extra


def configure(parser: ArgumentParser) -> None:
    """It works in the current folder, and takes no options."""


def execute(args: Namespace) -> int:
    require_extra("mcp", "mcp")
    from docreview.servers.mcp import serve

    serve()
    return 0
