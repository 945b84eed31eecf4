"""Hold old findings to a baseline that only falls."""

from argparse import ArgumentParser, Namespace

from docreview.cli import options
from docreview.cli.output import paint, print_json, print_lines, progress_bar
from docreview.core.findings import SEVERITIES
from docreview.project.workspace import Workspace
from docreview.ratchet.checking import check
from docreview.ratchet.outcome import Outcome
from docreview.ratchet.scope import EVERYTHING, Scope
from docreview.ratchet.wording import check_report, edit_report

_EXIT_CODES = {"passed": 0, "failed": 1, "incomplete": 2}


def configure(parser: ArgumentParser) -> None:
    parser.set_defaults(staged=False, select=[])
    actions = parser.add_subparsers(required=True, metavar="ACTION", dest="action")
    init = actions.add_parser("init", help="record today's findings")
    checker = actions.add_parser("check", help="fail on a new finding, or on a baseline that has risen")
    checker.add_argument("--strict", action="store_true", help="also fail until the baseline follows a drop")
    checker.add_argument(
        "--staged", action="store_true", help="read the files and the baseline from the index"
    )
    checker.add_argument(
        "--fail-on", choices=[*SEVERITIES, "never"], default="info", help="the lowest severity that fails"
    )
    update = actions.add_parser("update", help="lower the baseline; it never rises")
    add = actions.add_parser("add", help="allow a rule's findings, with a reason for the reviewer")
    add.add_argument("rules", nargs="+", metavar="RULE")
    add.add_argument("--reason", required=True, metavar="TEXT", help="why the baseline rises")
    add.add_argument(
        "--path", dest="paths", action="append", default=[], metavar="PATH", help="only this file or folder"
    )
    for action in (init, checker, update):
        action.add_argument("paths", nargs="*", metavar="PATH", help="default: the whole project")
        options.add_select(action)
    for action in (checker, add):
        action.add_argument("--base", metavar="REF", help="the base branch (default: the default branch)")
    for action in (init, checker, update, add):
        options.add_config(action)
        options.add_format(action)


def execute(args: Namespace) -> int:
    workspace = Workspace.around(args.paths, args.config)
    targets = [workspace.relative(path) for path in args.paths] or EVERYTHING
    with progress_bar("Scanning") as progress:
        scope = Scope(workspace, targets, args.select, args.staged, progress)
        outcome = _act(args, scope)
    if args.format == "json":
        print_json(outcome)
    elif args.action == "check":
        print_lines(check_report(outcome, scope, paint()))
    else:
        print_lines(edit_report(outcome, paint()))
    return _EXIT_CODES[outcome.status]


def _act(args: Namespace, scope: Scope) -> Outcome:
    if args.action == "check":
        return check(scope, base=args.base, strict=args.strict, fail_on=args.fail_on)
    from docreview.ratchet import editing

    if args.action == "add":
        return editing.add(scope, args.rules, args.reason, base=args.base)
    return editing.init(scope) if args.action == "init" else editing.update(scope)
