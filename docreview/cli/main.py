"""The entry point. Only the command that runs is imported."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import Any, NoReturn

from docreview import __version__
from docreview.core.errors import DocreviewError, RefusedError

COMMANDS = {
    "run": "review a pull request or the working tree",
    "scan": "lint files and folders",
    "preflight": "write the todo list for a change",
    "check": "run one dimension on a change, as the todo list asks",
    "answer": "close a todo item with evidence",
    "complete": "write the review, once every item has evidence",
    "verify": "recompute the scans and check the artifacts",
    "post": "send the review to the pull request",
    "post-review": "log what reviewers caught and the scans missed",
    "gaps": "read and triage the gap log",
    "ratchet": "hold old findings to a baseline that only falls",
    "rules": "list, show, test and start rules",
    "hooks": "install and check the gates for coding agents",
    "stats": "show whether the agent gates work",
    "init": "set a repository up",
    "demo": "run everything on a sample repository, offline",
    "lsp": "serve findings to an editor",
    "mcp": "serve the review steps to an agent",
}


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # Left to find the terminal's width, argparse imports shutil and three compressors on every run.
        super().__init__(**settings, formatter_class=partial(argparse.HelpFormatter, width=100))

    def error(self, message: str) -> NoReturn:
        raise DocreviewError(f"{message}; see `{self.prog} --help`")


def run() -> NoReturn:
    """The installed command. It skips Python's own teardown, which takes a twentieth of a short scan."""
    _import_msgspec_lightly()
    code = main()
    with suppress(OSError):
        sys.stdout.flush()
        sys.stderr.flush()
    os._exit(code)


def _import_msgspec_lightly() -> None:
    """Hide typing_extensions, which msgspec can do without, and which takes a tenth of a short scan."""
    modules: dict[str, Any] = sys.modules
    if "typing_extensions" not in modules:
        modules["typing_extensions"] = None
        import_module("msgspec")
        del modules["typing_extensions"]


def main(arguments: Sequence[str] | None = None) -> int:
    # Scans make many small objects and few cycles, so frequent collection only costs time.
    gc.set_threshold(100_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        code = dispatch(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
        return code
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 2
    except Exception as error:
        from docreview.cli.failure import report_failure

        report_failure(error)
        return 1 if isinstance(error, RefusedError) else 2


def dispatch(arguments: list[str]) -> int:
    name = arguments[0] if arguments else "--help"
    if name in ("-h", "--help", "help", "--version"):
        print(f"docreview {__version__}" if name == "--version" else _overview())
        return 0
    if name not in COMMANDS:
        from docreview.core.tomlfile import unknown

        raise DocreviewError(unknown("command", name, COMMANDS))
    command = import_module(f"docreview.cli.commands.{name.replace('-', '_')}")
    parser = _Parser(prog=f"docreview {name}", description=command.__doc__, allow_abbrev=False)
    command.configure(parser)
    code: int = command.execute(parser.parse_args(arguments[1:]))
    return code


def _overview() -> str:
    commands = "\n".join(f"  {name:<13}{summary}" for name, summary in COMMANDS.items())
    return (
        "usage: docreview COMMAND [options]\n\n"
        "Reviews documentation changes, and proves that it did.\n\n"
        f"{commands}\n\n"
        "New here? Try `docreview demo`. Each command has --help."
    )
