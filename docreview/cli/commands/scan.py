"""Lint files and folders, in or outside git. Writes no artifacts."""

from argparse import ArgumentParser, Namespace

from docreview.cli import options
from docreview.cli.output import paint, print_json, print_lines, progress_bar, warn
from docreview.core.findings import ScanResult, reaches
from docreview.engine.ruleset import RuleSet
from docreview.project.lint import lint, lint_change
from docreview.project.rules import load_rules
from docreview.project.workspace import Workspace


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", metavar="PATH", help="default: the current folder")
    parser.add_argument(
        "--base", metavar="REF", help="report only what was added since this branch or commit"
    )
    options.add_select(parser)
    options.add_config(parser)
    options.add_fail_on(parser)
    options.add_format(parser, "github", "sarif", "rdjsonl")


def execute(args: Namespace) -> int:
    workspace = Workspace.around(args.paths, args.config)
    rules = load_rules(workspace.config, args.select)
    targets = [workspace.relative(path) for path in args.paths or ["."]]
    with progress_bar("Scanning") as progress:
        if args.base:
            result = lint_change(workspace, rules, args.base, targets, progress)
        else:
            result = lint(workspace, rules, targets, progress)
    _print(result, args.format, workspace, rules)
    if not result.files and any(skip.kind == "failed" for skip in result.skipped):
        return 2
    return int(reaches(result.findings, args.fail_on or workspace.config.settings.fail_on))


def _print(result: ScanResult, format: str, workspace: Workspace, rules: RuleSet) -> None:
    if format == "json":
        print_json(result)
    elif format == "text":
        from docreview.reports.terminal import scan_report

        print_lines(scan_report(result, workspace.tree, workspace.root, paint()))
    else:
        from docreview.reports import machine

        if format == "github":
            print_lines(machine.annotations(result))
        elif format == "sarif":
            print_json(machine.sarif(result, {r.definition.id: r.definition.why for r in rules.anywhere}))
        else:
            print_lines(machine.rdjsonl(result, workspace.tree))
            for skip in result.skipped:
                if skip.kind == "failed":
                    warn(f"{skip.path} was not checked: {skip.reason}")
