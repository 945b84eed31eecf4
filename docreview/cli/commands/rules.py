"""List, show, test and start rules: the built-in ones and the team's."""

import os
from argparse import ArgumentParser, Namespace

from docreview.cli import options
from docreview.cli.output import paint, print_json, print_lines
from docreview.config.settings import DEFAULT_RULE_FOLDER
from docreview.core.errors import DocreviewError
from docreview.core.findings import DIMENSIONS
from docreview.core.storage import write_atomically
from docreview.core.text import counted
from docreview.core.tomlfile import TomlFile, unknown
from docreview.engine.catalog import load_team_rule
from docreview.engine.examples import failed_examples
from docreview.engine.rule import Rule
from docreview.engine.ruleset import RuleSet
from docreview.project.rules import load_rules
from docreview.project.workspace import Workspace
from docreview.reports.rules import RuleView, rule_lines, rule_reference, view_of


def configure(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    listing = actions.add_parser("list", help="every rule, with its level here")
    listing.set_defaults(action=_list)
    show = actions.add_parser("show", help="one rule's reason, options and examples")
    show.add_argument("id")
    show.set_defaults(action=_show)
    test = actions.add_parser("test", help="run the rules' examples, and check the mechanized gaps")
    test.add_argument("ids", nargs="*", metavar="ID", help="default: every rule")
    test.set_defaults(action=_test)
    new = actions.add_parser("new", help="start a team rule")
    new.add_argument("id")
    new.add_argument("--dimension", choices=DIMENSIONS, default="style")
    new.set_defaults(action=_new)
    for action in (listing, show, test, new):
        options.add_config(action)
        options.add_format(action, *(["markdown"] if action is listing else []))


def execute(args: Namespace) -> int:
    workspace = Workspace(".", args.config)
    code: int = args.action(args, workspace, load_rules(workspace.config, reviewing=True))
    return code


def _list(args: Namespace, workspace: Workspace, rules: RuleSet) -> int:
    views = [_view(rule, rules) for rule in rules.catalog.values()]
    views.sort(key=lambda view: (DIMENSIONS.index(view.dimension), view.id))
    if args.format == "json":
        print_json({"rules": views, "not_run": rules.not_run})
    elif args.format == "markdown":
        print(rule_reference(views), end="")
    else:
        colour = paint()
        width = max(len(view.id) for view in views) + 2
        print_lines(colour(f"{v.id:<{width}}{v.dimension:<14}{v.level:<9}{v.origin}") for v in views)
        print_lines(colour(f"Not run: {skip.reason}", "warning") for skip in rules.not_run)
    return 0


def _show(args: Namespace, workspace: Workspace, rules: RuleSet) -> int:
    view = _view(_named(args.id, rules), rules)
    if args.format == "json":
        print_json(view)
    else:
        print_lines(rule_lines(view, paint()))
    return 0


def _test(args: Namespace, workspace: Workspace, rules: RuleSet) -> int:
    from docreview.gaps.mechanize import broken_mechanizations

    tested = [_named(name, rules) for name in args.ids or rules.catalog]
    failures = [
        f"{rule.file.path}: {rule.id}: {failure}" for rule in tested for failure in failed_examples(rule)
    ]
    failures += [] if args.ids else broken_mechanizations(workspace)
    examples = sum(len(r.definition.examples.match) + len(r.definition.examples.no_match) for r in tested)
    if args.format == "json":
        print_json({"passed": not failures, "rules": len(tested), "examples": examples, "failures": failures})
    else:
        print_lines(map(paint(), failures))
        print(f"{counted(examples, 'example')} of {counted(len(tested), 'rule')}: {len(failures)} failed.")
    return int(bool(failures))


def _new(args: Namespace, workspace: Workspace, rules: RuleSet) -> int:
    from docreview.reports.templating import render

    folder = next(iter(workspace.config.settings.rule_folders), DEFAULT_RULE_FOLDER)
    path = f"{folder.rstrip('/')}/{args.id}.toml"
    location = os.path.join(os.path.dirname(args.config) if args.config else workspace.root, path)
    if args.id in rules.catalog or os.path.lexists(location):
        raise DocreviewError(f"the rule `{args.id}` exists already; choose another id")
    file = TomlFile(path, render("new-rule.toml.j2", id=args.id, dimension=args.dimension))
    rules.catalog.add(load_team_rule(file))
    write_atomically(location, file.text)
    if args.format == "json":
        print_json({"created": [path]})
    else:
        print(f"Created {path}. Edit it, then run `docreview rules test {args.id}`.")
    return 0


def _named(name: str, rules: RuleSet) -> Rule:
    if name not in rules.catalog:
        raise DocreviewError(unknown("rule", name, rules.catalog))
    return rules.catalog[name]


def _view(rule: Rule, rules: RuleSet) -> RuleView:
    return view_of(rule, next((active for active in rules.anywhere if active.definition.id == rule.id), None))
