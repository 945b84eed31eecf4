"""Tells newer lines from older ones."""

from collections.abc import Callable, Collection

from docreview.config.root import BASELINE
from docreview.core.changes import FileChange
from docreview.core.findings import Finding
from docreview.git.diff import mark_lines
from docreview.git.trees import CommitTree
from docreview.ratchet.scope import Scope


def recency(scope: Scope, paths: Collection[str]) -> Callable[[Finding], int]:
    """A rank for findings in these files: one point if added since the baseline, another if uncommitted."""
    repo = scope.workspace.repo
    commits = {repo.commit("HEAD"), repo.ask("rev-list", "-1", "HEAD", "--", BASELINE)}
    versions = []
    for commit in filter(None, commits):
        changes = {path: FileChange(path, path) for path in paths}
        mark_lines(list(changes.values()), CommitTree(repo, commit), scope.tree)
        versions.append(changes)
    return lambda finding: sum(
        changes[finding.path].adds(finding.line, finding.end_line)
        for changes in versions
        if finding.path in changes
    )
