"""What one run of the ratchet looks at."""

from collections.abc import Sequence
from functools import cached_property

from msgspec import Struct

from docreview.config.root import BASELINE
from docreview.core.errors import DocreviewError
from docreview.core.findings import DIMENSIONS, ScanResult
from docreview.core.tomlfile import unknown
from docreview.core.trees import Tree
from docreview.engine.parallel import Progress
from docreview.engine.ruleset import RuleSet
from docreview.markup.site import Site
from docreview.project.lint import is_under, lint
from docreview.project.rules import load_rules
from docreview.project.workspace import Workspace
from docreview.ratchet.excerpts import Excerpts

EVERYTHING = ("",)


class Scope(Struct, dict=True):
    workspace: Workspace
    # Files and folders, relative to the root.
    targets: Sequence[str] = EVERYTHING
    select: Sequence[str] = ()
    staged: bool = False
    progress: Progress | None = None

    @cached_property
    def tree(self) -> Tree:
        if not self.staged:
            return self.workspace.tree
        from docreview.project.local import staged_tree

        return staged_tree(self.workspace.repo)

    @cached_property
    def rules(self) -> RuleSet:
        config = self.workspace.config
        held = config.settings.ratchet.rules
        try:
            return load_rules(config, self.select or held)
        except DocreviewError:
            known = [*load_rules(config).catalog, *DIMENSIONS]
            for name in set(held).difference(known):
                raise config.file.fault(["ratchet", "rules"], unknown("rule", name, known), name) from None
            raise

    @cached_property
    def excerpts(self) -> Excerpts:
        return Excerpts(Site(self.tree, self.workspace.config.settings), self.rules)

    def includes(self, path: str) -> bool:
        return is_under(path, self.targets)

    def scan(self, targets: Sequence[str] = EVERYTHING) -> ScanResult:
        result = lint(self.workspace, self.rules, targets, self.progress, self.tree)
        # The baseline quotes findings, so a rule for every file would find them again there.
        result.findings = [finding for finding in result.findings if finding.path != BASELINE]
        result.skipped = [skip for skip in result.skipped if skip.path != BASELINE]
        return result
