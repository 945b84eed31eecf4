"""Set a repository up: a short commented config and the gap log. It overwrites nothing."""

import os
import re
import sys
from argparse import ArgumentParser, Namespace

from docreview.cli import options
from docreview.cli.output import print_json, print_lines
from docreview.config.root import CONFIG_NAME
from docreview.core.errors import DocreviewError
from docreview.core.storage import write_atomically
from docreview.gaps.log import create_log
from docreview.project.origin import installed_from
from docreview.project.workspace import Workspace
from docreview.reports.templating import render

_WORKFLOW = ".github/workflows/docreview.yml"
_ACTION_TO_FILL_IN = "OWNER/docreview@main"


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--workflow", action="store_true", help=f"also write {_WORKFLOW}")
    parser.add_argument(
        "--action",
        metavar="OWNER/REPO@REF",
        help="where the workflow gets docreview (default: where you did)",
    )
    options.add_format(parser)


def execute(args: Namespace) -> int:
    if args.action and not re.fullmatch(r"[\w./-]+(?:@[\w./-]+)?", args.action):
        raise DocreviewError("--action takes OWNER/REPO@REF, such as acme/docreview@v1")
    root = Workspace().root
    created = _create(root, CONFIG_NAME, render("init-config.toml.j2")) + create_log(root)
    advice = ["Next: edit a page and run `docreview run`, or check every page with `docreview scan`."]
    if not os.path.exists(os.path.join(root, _WORKFLOW)):
        if args.workflow or args.action or (args.format == "text" and _wants_workflow()):
            action = args.action or installed_from() or _ACTION_TO_FILL_IN
            created += _create(root, _WORKFLOW, render("init-workflow.yml.j2", action=action))
            if action == _ACTION_TO_FILL_IN:
                advice.append(
                    f"In {_WORKFLOW}, replace OWNER with the account that hosts your copy of docreview."
                )
        else:
            advice.append("To review pull requests on GitHub, add the workflow: `docreview init --workflow`.")
    if args.format == "json":
        print_json({"created": created})
    else:
        print_lines([*([f"Created {path}" for path in created] or ["Already set up."]), *advice])
    return 0


def _create(root: str, path: str, text: str) -> list[str]:
    if os.path.lexists(os.path.join(root, path)):
        return []
    write_atomically(os.path.join(root, path), text)
    return [path]


def _wants_workflow() -> bool:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        return False
    try:
        return input("Add a GitHub workflow that reviews each pull request? [y/N] ").lower().startswith("y")
    except EOFError:
        return False
