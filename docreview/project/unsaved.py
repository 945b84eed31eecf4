"""Scans text that isn't on disk yet, as an editor has it."""

import os

from docreview.core.errors import UnreadableError
from docreview.core.findings import ScanResult, Skipped
from docreview.core.limits import check_size
from docreview.core.text import unify_newlines
from docreview.engine.scanner import Scanner
from docreview.project.rules import load_rules
from docreview.project.sites import open_site
from docreview.project.workspace import Workspace


class TextScanner:
    """Keeps the rules and the other pages as they first were. Make a new one when files change."""

    def __init__(self, folder: str = ".", config: str | None = None) -> None:
        self._folder = os.path.abspath(folder)
        self._workspace = workspace = Workspace(folder, config)
        site = open_site(workspace, workspace.tree, workspace.config)
        self._scanner = Scanner(load_rules(workspace.config), site)

    def scan(self, path: str, text: str) -> ScanResult:
        """Scan `text` as the file at `path`, which needn't exist."""
        relative = self._workspace.relative(os.path.join(self._folder, path))
        try:
            check_size(len(text))
        except UnreadableError as error:
            return ScanResult(skipped=[Skipped(relative, str(error), "failed")])
        result = self._scanner.scan(relative, unify_newlines(text).removeprefix("\ufeff"))
        result.sort()
        return result
