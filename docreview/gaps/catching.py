"""Whether a rule catches the very fault that a reviewer meant."""

from collections.abc import Collection
from functools import cached_property

from docreview.core.changes import FileChange
from docreview.core.findings import Finding
from docreview.core.text import Lines
from docreview.core.trees import MemoryTree
from docreview.engine.changes import scan_change
from docreview.engine.examples import matching_path
from docreview.engine.ruleset import RuleSet
from docreview.engine.scanner import Scanner
from docreview.gaps.classifier.lexicon import topics
from docreview.gaps.entries import comparable
from docreview.gaps.passages import Passage
from docreview.gaps.records import Draft, Sample
from docreview.markup.site import Comparison, Site
from docreview.project.rules import load_rules
from docreview.project.sites import open_site
from docreview.project.workspace import Workspace

# A finding this much longer than the phrase is about something else, such as the sentence's length.
_SLACK = 25


def on_the_spot(findings: list[Finding], passage: Passage, draft: Draft) -> list[Finding]:
    """The findings on the passage's lines, and on the offending words if those are known."""
    near = [f for f in findings if f.line <= passage.last and passage.first <= f.end_line]
    places = passage.places_of(draft.phrase)
    if not places:
        return near
    lines = Lines(passage.source)
    spans = ((f, lines.offset(f.line, f.col), lines.offset(f.end_line, f.end_col)) for f in near)
    return [f for f, start, end in spans if any(start < right and left < end for left, right in places)]


def is_the_fault(finding: Finding, sample: Sample) -> bool:
    """Whether a finding on the spot is the fault itself, with nobody to vouch for its rule."""
    topic = topics().get(sample.draft.topic)
    if topic and finding.rule in topic.rules:
        return True
    if phrase := comparable(sample.draft.phrase):
        match = comparable(finding.match)
        # "will start" holds "start", but a rule about grammar says nothing of the choice of a word.
        is_about_words = all(one.lexical for one in topics().values() if finding.rule in one.rules)
        fits = match in phrase or (is_about_words and phrase in match and len(match) <= len(phrase) + _SLACK)
        return fits and (
            sample.fixed is None or sample.fixed.count(finding.match) < sample.text.count(finding.match)
        )
    is_gone = sample.fixed is not None and finding.match in sample.text and finding.match not in sample.fixed
    return is_gone and topic is not None and finding.dimension == topic.dimension


class Catcher:
    """Runs a project's rules, with its settings, on samples."""

    def __init__(self, workspace: Workspace, rules: RuleSet | None = None) -> None:
        self._workspace = workspace
        self.rules = rules or load_rules(workspace.config, reviewing=True)

    @cached_property
    def site(self) -> Site:
        return open_site(self._workspace, self._workspace.tree, self._workspace.config)

    def is_on(self, rule_id: str) -> bool:
        return any(rule.definition.id == rule_id for rule in self.rules.anywhere)

    def findings(self, sample: Sample, path: str = "example.md") -> list[Finding]:
        """`path` stands in when the sample has none."""
        if sample.files:
            return self._in_files(sample.files)
        passage = Passage(sample.path_to_scan or path, sample.text, 1, len(Lines(sample.text)))
        found = Scanner(self.rules, self.site, named=[passage.path]).scan(passage.path, sample.text).findings
        return [f for f in on_the_spot(found, passage, sample.draft) if f.fingerprint not in sample.noise]

    def catches(self, sample: Sample, rule_ids: Collection[str]) -> bool:
        """Whether one of these rules, which a person chose or a proof names, flags the sample."""
        known = [self.rules.catalog[rule_id] for rule_id in rule_ids if rule_id in self.rules.catalog]
        paths = {matching_path(rule.definition.files) for rule in known}
        return any(f.rule in rule_ids for path in paths for f in self.findings(sample, path))

    def rule_for(self, sample: Sample, dimension: str) -> str | None:
        """A rule that catches the sample. Without a phrase, any team rule of the dimension counts."""
        for finding in self.findings(sample):
            is_ours = self.rules.catalog[finding.rule].origin == "team" and finding.dimension == dimension
            if is_the_fault(finding, sample) or (is_ours and not sample.draft.phrase):
                return finding.rule
        return None

    def _in_files(self, files: dict[str, str]) -> list[Finding]:
        """As a change that adds them all, so that rules about a whole change run too."""
        settings = self._workspace.config.settings
        added = [FileChange(path, None, list(range(1, len(Lines(text)) + 1))) for path, text in files.items()]
        comparison = Comparison(Site(MemoryTree({}), settings), Site(MemoryTree(files), settings), added)
        return scan_change(self.rules, comparison).findings
