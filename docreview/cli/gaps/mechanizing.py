"""`gaps mechanize`."""

from argparse import Namespace
from collections.abc import Iterator

from docreview.cli.gaps.arguments import example_of
from docreview.cli.output import paint, print_json, print_lines
from docreview.core.text import counted
from docreview.gaps.mechanize import Mechanization, mechanize
from docreview.project.workspace import Workspace
from docreview.reports.terminal import finding_lines

_FINDINGS_SHOWN = 10


def execute(workspace: Workspace, args: Namespace) -> int:
    example = example_of(workspace, args)
    result = mechanize(workspace, args.id, rule_id=args.rule, example=example, write=not args.dry_run)
    if args.format == "json":
        print_json(result)
    else:
        print_lines(mechanization_lines(result, workspace))
    return int(result.refusal is not None)


def mechanization_lines(result: Mechanization, workspace: Workspace) -> Iterator[str]:
    colour = paint()
    if result.refusal:
        yield f"{result.id} stays {result.status}: {colour(result.refusal)}."
        return
    if result.path and result.draft:
        yield colour(f"{'Wrote' if result.written else 'Would write'} {result.path}:", "bold")
        yield from (f"  {colour(line)}".rstrip() for line in result.draft.split("\n"))
    found = result.findings
    yield from finding_lines(found[:_FINDINGS_SHOWN], workspace.tree, workspace.root, colour)
    places = f"{counted(len(found), 'place')} in {counted(len({f.path for f in found}), 'file')}"
    more = f"; `docreview scan --select {result.rule}` lists them all" if len(found) > _FINDINGS_SHOWN else ""
    yield colour(f"`{result.rule}` flags {places if found else 'nothing'} in the repository{more}.")
    outcome = "is mechanized" if result.status == "mechanized" else "can be mechanized"
    yield colour(f"{result.id} {outcome}: `{result.rule}` catches its example.", "good")
