"""Runs a rule on its own examples."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from docreview.config.load import load_config
from docreview.config.root import CONFIG_NAME
from docreview.core.changes import FileChange
from docreview.core.findings import ScanResult
from docreview.core.text import one_line, shorten
from docreview.core.trees import MemoryTree
from docreview.engine.catalog import Catalog
from docreview.engine.changes import scan_change
from docreview.engine.fixes import apply_suggestions
from docreview.engine.rule import Example, Rule
from docreview.engine.ruleset import RuleSet
from docreview.engine.scanner import Scanner
from docreview.markup.site import Comparison, Site


def failed_examples(rule: Rule) -> Iterator[str]:
    """Say how each example that doesn't hold goes wrong."""
    examples = rule.definition.examples
    for must_match, group in ((True, examples.match), (False, examples.no_match)):
        for written in group:
            example = Example(text=written) if isinstance(written, str) else written
            result = run_example(rule, example)
            quoted = f"“{shorten(one_line(example.text), 70)}”"
            if failures := [skip.reason for skip in result.skipped if skip.kind != "undecided"]:
                yield f"{quoted} was not checked: {failures[0]}"
            elif bool(result.findings) != must_match:
                yield f"{quoted} must {'match' if must_match else 'not match'}"
            elif example.fixed is not None:
                fixed = apply_suggestions(example.text, result.findings)
                if fixed != example.fixed:
                    yield f"{quoted} is fixed to “{fixed}”, not “{example.fixed}”"


def run_example(rule: Rule, example: Example) -> ScanResult:
    path = example.path or matching_path(rule.definition.files)
    files = {**example.files, path: example.text}
    config = load_config(MemoryTree({CONFIG_NAME: example.config}))
    catalog = Catalog(config)
    if rule.id not in catalog:
        catalog.add(rule)
    rules = RuleSet(config, catalog, [rule.id])
    head = Site(MemoryTree(files), config.settings)
    if example.before is None:
        return Scanner(rules, head, named=[path]).scan(path)
    base = Site(MemoryTree(example.before), config.settings)
    return scan_change(rules, Comparison(base, head, list(_differences(example.before, files))))


def matching_path(patterns: list[str]) -> str:
    """A path that the rule's first glob matches."""
    if not patterns:
        return "example.md"
    path = patterns[0].removeprefix("./").strip("/").replace("**/", "").replace("**", "*")
    path = path.replace("*", "example").replace("?", "x")
    while "{" in path and "}" in path:
        before, _, rest = path.partition("{")
        choices, _, after = rest.partition("}")
        path = before + choices.split(",")[0] + after
    return path if "." in path.rpartition("/")[2] else f"{path}/example.md"


def _differences(before: dict[str, str], after: dict[str, str]) -> Iterator[FileChange]:
    for path in sorted(before.keys() | after.keys()):
        if before.get(path) != after.get(path):
            change = FileChange(path if path in after else None, path if path in before else None)
            matcher = SequenceMatcher(
                None, before.get(path, "").splitlines(), after.get(path, "").splitlines()
            )
            for tag, old_start, old_end, start, end in matcher.get_opcodes():
                if tag != "equal":
                    change.removed += range(old_start + 1, old_end + 1)
                    change.added += range(start + 1, end + 1)
            yield change
