"""Turns a gap into a rule, and holds the rule to it."""

import posixpath
from collections.abc import Iterator

from msgspec import Struct

from docreview.core.errors import DocreviewError
from docreview.core.findings import SCHEMA_VERSION, Finding
from docreview.core.storage import write_atomically
from docreview.core.text import one_line, shorten
from docreview.core.tomlfile import TomlFile, unknown
from docreview.engine.catalog import Catalog, load_team_rule
from docreview.engine.examples import failed_examples
from docreview.engine.rule import Rule
from docreview.engine.ruleset import RuleSet
from docreview.gaps.actions import Example, attach_example
from docreview.gaps.catching import Catcher
from docreview.gaps.classifier.lexicon import topics
from docreview.gaps.drafting import candidates, free_id
from docreview.gaps.entries import Status
from docreview.gaps.ledger import Gap
from docreview.gaps.log import editing, read_log
from docreview.gaps.records import Sample
from docreview.gaps.upkeep import mark_mechanized
from docreview.project.lint import lint
from docreview.project.workspace import Workspace


class Mechanization(Struct, kw_only=True):
    schema: int = SCHEMA_VERSION
    id: str
    status: Status
    # Why the status stays as it was. None if the rule catches the example.
    refusal: str | None = None
    rule: str | None = None
    # For a drafted rule: its file and text, and whether the file was written.
    path: str | None = None
    draft: str | None = None
    written: bool = False
    # What the rule flags across the repository.
    findings: list[Finding] = []


class _Refusal(Exception):
    pass


def mechanize(
    workspace: Workspace,
    name: str,
    *,
    rule_id: str | None = None,
    example: Example | None = None,
    write: bool = True,
) -> Mechanization:
    """Prove `rule_id` on the gap's example, or else a rule that the project has, or else a drafted one."""
    # Afresh, since an earlier call may have added a rule.
    workspace = Workspace(workspace.root, workspace.config_path)
    catcher = Catcher(workspace)
    with editing(workspace, write=write) as ledger:
        gap = ledger.find(name)
        if example:
            attach_example(ledger, gap, example)
        try:
            rule_ids, drafted = _prove(workspace, catcher, gap, rule_id)
        except _Refusal as refusal:
            return Mechanization(id=gap.id, status=gap.status, refusal=str(refusal), rule=rule_id)
        if write and drafted:
            write_atomically(workspace.tree.locate(drafted.file.path), drafted.file.text)
        if write and not (
            gap.status == "mechanized"
            and gap.proof
            and (gap.proof.rules, gap.proof.samples) == (rule_ids, gap.samples)
        ):
            mark_mechanized(ledger, gap, rule_ids)
    result = Mechanization(id=gap.id, status=gap.status, rule=rule_ids[-1])
    if drafted:
        result.path, result.draft, result.written = drafted.file.path, drafted.file.text, write
    result.findings = lint(
        workspace, _alone(catcher, drafted or catcher.rules.catalog[rule_ids[-1]])
    ).findings
    return result


def broken_mechanizations(workspace: Workspace) -> list[str]:
    """Each mechanized gap whose rule is gone, is off, or no longer catches its example."""
    proven = [gap for gap in read_log(workspace.tree).with_status("mechanized") if gap.proof]
    catcher = Catcher(workspace) if proven else None
    return [problem for gap in proven if catcher for problem in _faults_of_proof(catcher, gap)]


def _faults_of_proof(catcher: Catcher, gap: Gap) -> Iterator[str]:
    assert gap.proof
    rule_ids = gap.proof.rules
    for sample in gap.proof.samples:
        if not catcher.catches(sample, rule_ids):
            cause = "; ".join(_why_missed(catcher, rule_id, sample) for rule_id in rule_ids)
            yield (
                f"gap {gap.id} is mechanized, but {cause}. Restore the rule, name another with"
                f" `docreview gaps mechanize {gap.id} --rule ID`, or run `docreview gaps reopen {gap.id}`"
            )
            return


def _why_missed(catcher: Catcher, rule_id: str, sample: Sample) -> str:
    if rule_id not in catcher.rules.catalog:
        return f"the rule `{rule_id}` no longer exists"
    if not catcher.is_on(rule_id):
        return f"the rule `{rule_id}` is off"
    shown = ", ".join(sample.files) or f"“{shorten(one_line(sample.text), 80)}”"
    return f"the rule `{rule_id}` doesn't catch {shown}"


def _prove(
    workspace: Workspace, catcher: Catcher, gap: Gap, rule_id: str | None
) -> tuple[list[str], Rule | None]:
    """The rules that catch the gap's samples between them, the newest last, and the draft among them."""
    if rule_id and rule_id not in catcher.rules.catalog:
        raise DocreviewError(f"--rule: {unknown('rule', rule_id, catcher.rules.catalog)}")
    if not gap.samples:
        raise _Refusal("it has no example to prove a rule on; give the offending text with --example")
    earlier = [one for one in (gap.proof.rules if gap.proof else []) if one != rule_id]
    earlier = [one for one in earlier if any(catcher.catches(sample, [one]) for sample in gap.samples)]
    missed = [sample for sample in gap.samples if not catcher.catches(sample, earlier)]
    if rule_id:
        for sample in missed or gap.samples[-1:]:
            if not catcher.catches(sample, [rule_id]):
                raise _Refusal(_why_missed(catcher, rule_id, sample))
        is_enough = all(catcher.catches(sample, [rule_id]) for sample in gap.samples)
        return [*([] if is_enough else earlier), rule_id], None
    found = [catcher.rule_for(sample, gap.dimension) for sample in missed]
    rule_ids = list(dict.fromkeys([*earlier, *filter(None, found)]))
    if missed := [sample for sample, rule in zip(missed, found, strict=True) if not rule]:
        drafted = _draft(workspace, catcher, gap, missed)
        return [*rule_ids, drafted.id], drafted
    return rule_ids, None


def _draft(workspace: Workspace, catcher: Catcher, gap: Gap, samples: list[Sample]) -> Rule:
    folders = workspace.config.settings.rule_folders
    if not folders or workspace.config.tree is not workspace.tree:
        raise _Refusal("a drafted rule needs a folder in `rule_folders` of the project's own docreview.toml")
    folder = posixpath.normpath(folders[0].replace("\\", "/"))
    files = {posixpath.basename(path).lower().removesuffix(".toml") for path in workspace.tree.under(folder)}
    rule_id = free_id(samples[0].draft, gap, {*catcher.rules.catalog, *files})
    for text in candidates(gap, samples, rule_id):
        rule = load_team_rule(TomlFile(f"{folder}/{rule_id}.toml", text))
        trial = Catcher(workspace, _alone(catcher, rule))
        if not any(failed_examples(rule)) and all(trial.catches(sample, [rule_id]) for sample in samples):
            return rule
    raise _Refusal(_why_no_draft(samples[0]))


def _why_no_draft(sample: Sample) -> str:
    topic = topics().get(sample.draft.topic)
    tune = f"tune `{topic.rules[0]}` or " if topic and topic.rules else ""
    cause = (
        f"no drafted rule tells “{sample.draft.phrase}” from its correction"
        if sample.draft.phrase
        else "the evidence names no words to flag"
    )
    return (
        f"{cause}. Name the words with --phrase and --replacement. Or {tune}start a rule with"
        " `docreview rules new`, and name it with --rule"
    )


def _alone(catcher: Catcher, rule: Rule) -> RuleSet:
    catalog = Catalog(catcher.rules.config)
    if rule.id not in catalog:
        catalog.add(rule)
    return RuleSet(catcher.rules.config, catalog, [rule.id])
