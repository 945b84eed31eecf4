"""Arguments that several subcommands take."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from docreview.core.errors import DocreviewError
from docreview.core.trees import read_named_file
from docreview.project.workspace import Workspace

if TYPE_CHECKING:
    from docreview.gaps.actions import Example

T = TypeVar("T")


def checked(parse: Callable[[str], T]) -> Callable[[str], T]:
    """Argparse drops the message of a ValueError."""

    def convert(written: str) -> T:
        try:
            return parse(written)
        except ValueError as error:
            raise ArgumentTypeError(str(error)) from None

    return convert


def add_example(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--example",
        action="append",
        default=[],
        metavar="TEXT|FILE",
        help="the text that shows the gap, or a file that does; repeat it for more files",
    )
    parser.add_argument("--phrase", metavar="WORDS", help="the offending words in the example")
    parser.add_argument("--replacement", metavar="WORDS", help="what to write in their place")


def example_of(workspace: Workspace, args: Namespace) -> "Example | None":
    from docreview.gaps.actions import Example
    from docreview.markup.formats import format_of

    if not args.example and args.phrase is None and args.replacement is None:
        return None
    paths = [value for value in args.example if os.path.isfile(value)]
    texts = [value for value in args.example if value not in paths]
    for text in texts:
        if len(text.split()) == 1 and (os.path.isdir(text) or (format_of(text) and "://" not in text)):
            raise DocreviewError(f"--example {text}: no such file")
    if paths and texts:
        raise DocreviewError("--example takes text or files, not both")
    files = {_path_in_project(workspace, path): read_named_file(path) for path in paths}
    return Example("\n\n".join(texts), files, args.phrase, args.replacement)


def _path_in_project(workspace: Workspace, path: str) -> str:
    relative = workspace.relative(path)
    return os.path.basename(path) if relative.startswith("../") else relative
