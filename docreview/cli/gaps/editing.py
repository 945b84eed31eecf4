"""`gaps add`, `gaps resolve` and `gaps reopen`."""

import re
from argparse import Namespace

from docreview.cli.gaps.arguments import example_of
from docreview.cli.gaps.listing import print_gaps
from docreview.core.errors import DocreviewError
from docreview.core.findings import DIMENSIONS
from docreview.gaps.actions import add_example, add_gap, set_status
from docreview.gaps.listing import GapList
from docreview.project.workspace import Workspace


def execute(workspace: Workspace, args: Namespace) -> int:
    if args.subcommand == "add":
        listed = _add(workspace, args)
    else:
        listed = set_status(workspace, args.ids, "open" if args.subcommand == "reopen" else "resolved")
    print_gaps(listed, args.format)
    return 0


def _add(workspace: Workspace, args: Namespace) -> GapList:
    example = example_of(workspace, args)
    if example and re.fullmatch(r"[Gg]-[0-9a-fA-F]+", args.text):
        return add_example(workspace, args.text, example)
    if not args.dimension:
        raise DocreviewError(f"a new gap needs --dimension: one of {', '.join(DIMENSIONS)}")
    return add_gap(workspace, args.ref, args.dimension, args.text, example)
