"""Lint files and folders, in or outside git. Writes no artifacts."""

from argparse import ArgumentParser, Namespace

from msgspec.structs import asdict

from docreview.cli import options
from docreview.cli.output import paint, print_json, print_lines, progress_bar, warn
from docreview.core.errors import DocreviewError
from docreview.core.findings import ScanResult, reaches
from docreview.core.trees import Tree
from docreview.engine.ruleset import RuleSet
from docreview.project.lint import lint, lint_change, lint_staged
from docreview.project.rules import load_rules
from docreview.project.workspace import Workspace


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", metavar="PATH", help="default: the current folder")
    parser.add_argument(
        "--base", metavar="REF", help="report only what was added since this branch or commit"
    )
    parser.add_argument(
        "--staged", action="store_true", help="report only what the staged changes add, read from the index"
    )
    parser.add_argument("--fix", action="store_true", help="apply the suggestions, then report what remains")
    parser.add_argument(
        "--diff", action="store_true", help="print what --fix would change, and write nothing"
    )
    options.add_select(parser)
    options.add_config(parser)
    options.add_fail_on(parser)
    options.add_format(parser, "github", "sarif", "rdjsonl")


def execute(args: Namespace) -> int:
    if args.staged and (args.fix or args.diff):
        raise DocreviewError("fixes go to the working tree, not the index; use `--base HEAD` for `--staged`")
    workspace = Workspace.around(args.paths, args.config)
    rules = load_rules(workspace.config, args.select)
    targets = [workspace.relative(path) for path in args.paths or ["."]]
    result = _lint(args, workspace, rules, targets)
    if not (args.fix or args.diff):
        _print(result, args, workspace, rules)
        return _exit_code(args, workspace, result)
    from docreview.cli.fixing import print_diff, print_tally
    from docreview.project.fix import fix_files

    fixes = fix_files(workspace, rules, result.findings, write=not args.diff)
    if fixes and not args.diff:
        result = _lint(args, workspace, rules, targets)
    if args.format == "json":
        print_json({**asdict(result), "fixes": fixes})
    elif args.diff:
        print_diff(fixes)
        _warn_of_failures(result)
    else:
        _print(result, args, workspace, rules)
    print_tally(fixes, written=not args.diff)
    return 2 if any(fix.problem for fix in fixes) else _exit_code(args, workspace, result)


def _lint(args: Namespace, workspace: Workspace, rules: RuleSet, targets: list[str]) -> ScanResult:
    with progress_bar("Scanning") as progress:
        if args.staged:
            return lint_staged(workspace, rules, args.base, targets, progress)
        if args.base:
            return lint_change(workspace, rules, args.base, targets, progress)
        return lint(workspace, rules, targets, progress)


def _exit_code(args: Namespace, workspace: Workspace, result: ScanResult) -> int:
    if not result.files and any(skip.kind == "failed" for skip in result.skipped):
        return 2
    return int(reaches(result.findings, args.fail_on or workspace.config.settings.fail_on))


def _print(result: ScanResult, args: Namespace, workspace: Workspace, rules: RuleSet) -> None:
    if args.format == "json":
        print_json(result)
    elif args.format == "text":
        from docreview.reports.terminal import scan_report

        print_lines(scan_report(result, _scanned_tree(args, workspace), workspace.root, paint()))
    else:
        from docreview.reports import machine

        if args.format == "github":
            print_lines(machine.annotations(result))
        elif args.format == "sarif":
            print_json(machine.sarif(result, {r.definition.id: r.definition.why for r in rules.anywhere}))
        else:
            print_lines(machine.rdjsonl(result, _scanned_tree(args, workspace)))
            _warn_of_failures(result)


def _scanned_tree(args: Namespace, workspace: Workspace) -> Tree:
    if not args.staged:
        return workspace.tree
    from docreview.project.local import staged_tree

    return staged_tree(workspace.repo)


def _warn_of_failures(result: ScanResult) -> None:
    for skip in result.skipped:
        if skip.kind == "failed":
            warn(f"{skip.path} was not checked: {skip.reason}")
