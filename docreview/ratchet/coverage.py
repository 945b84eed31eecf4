"""Whether a scan could have seen an entry's finding. If it couldn't, the finding's absence is no drop."""

import os
from collections import defaultdict

from docreview.core.findings import ScanResult, Skipped
from docreview.core.text import one_line
from docreview.ratchet.entries import Entry
from docreview.ratchet.scope import Scope


class Coverage:
    def __init__(self, scope: Scope, result: ScanResult) -> None:
        self._scope = scope
        self._scanned = set(result.files)
        self._suppressed = {(finding.path, finding.rule) for finding in result.suppressed}
        self._active = {rule.definition.id for rule in scope.rules.anywhere}
        self._skips = defaultdict[str, list[Skipped]](list)
        for skip in result.skipped:
            if skip.kind != "excluded":
                self._skips[skip.path].append(skip)

    def covers(self, entry: Entry) -> bool:
        if not self._could_run(entry.rule):
            return False
        if any(self._hides(skip, entry) for path in ("", entry.path) for skip in self._skips.get(path, ())):
            return False
        return entry.path in self._scanned or not self._is_out_of_sight(entry.path)

    def cause(self, entry: Entry) -> str:
        """Why a covered entry has no finding."""
        if not self._scope.tree.is_file(entry.path):
            return "file deleted"
        if all(rule.definition.id != entry.rule for rule in self._scope.rules.for_path(entry.path)):
            return "rule switched off"
        if entry.path not in self._scanned:
            return "file excluded"
        return "fixed or suppressed" if (entry.path, entry.rule) in self._suppressed else "fixed"

    def _could_run(self, rule: str) -> bool:
        """A rule that the project has switched off or removed counts, since its entries must go."""
        rules = self._scope.rules
        if any(skip.rule == rule or rule not in rules.catalog for skip in rules.not_run):
            return False
        return rule in self._active or not self._scope.select

    def _hides(self, skip: Skipped, entry: Entry) -> bool:
        if skip.kind == "failed":
            return skip.rule in (None, entry.rule)
        if skip.rule != entry.rule:
            return False
        if not (skip.path and skip.line):
            return True
        _, match, _ = entry.parts()
        return match in one_line(self._scope.tree.text(skip.path).split("\n")[skip.line - 1])

    def _is_out_of_sight(self, path: str) -> bool:
        """Whether the file is in a folder that can't be listed."""
        if self._scope.staged or self._scope.tree.is_file(path):
            return False
        folder = os.path.dirname(os.path.join(self._scope.workspace.root, path))
        while not os.path.lexists(folder):
            folder = os.path.dirname(folder)
        return os.path.isdir(folder) and not os.access(folder, os.R_OK | os.X_OK)
