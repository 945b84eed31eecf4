"""A pull request's pages at each commit that was commented on, and what the rules made of them."""

import re
from contextlib import suppress

from docreview.core.errors import DocreviewError, UnreadableError
from docreview.core.findings import Finding, ScanResult
from docreview.engine.changes import scan_change
from docreview.engine.ruleset import RuleSet
from docreview.engine.scanner import Scanner
from docreview.forge.interface import Comment
from docreview.gaps.passages import Passage, commented_lines, from_hunk
from docreview.gaps.quotes import find_phrase
from docreview.git.diff import changed_files
from docreview.git.trees import CommitTree
from docreview.markup.formats import format_of
from docreview.markup.site import Comparison, Site
from docreview.project.change import Change
from docreview.project.pull_source import PullSource
from docreview.project.sites import open_site


class History:
    """`scan` is that of the whole change, if the caller has it."""

    def __init__(self, change: Change, scan: ScanResult | None = None) -> None:
        self.change = change
        self._sites = {change.head_oid: change.comparison.head}
        self._scans: dict[tuple[RuleSet, Site, str | None], ScanResult] = {}
        if scan:
            self._scans[change.rules, change.comparison.head, None] = scan

    def fetch_for(self, comments: list[Comment]) -> None:
        """Get the commits that these comments were made on, in one fetch."""
        change = self.change
        named = {c.commit for c in comments if c.commit and re.fullmatch("[0-9a-f]{40,64}", c.commit)}
        commits = sorted(named - self._sites.keys())
        if commits and change.forge and change.pull:
            # A force-push can have dropped a commit for good, and then the comment's own excerpt serves.
            with suppress(DocreviewError):
                PullSource(change.workspace, change.forge, change.pull).fetch_missing(commits)
        for commit in filter(change.repo.commit, commits):
            self._sites[commit] = open_site(change.workspace, CommitTree(change.repo, commit), change.config)

    def site_of(self, comment: Comment) -> Site | None:
        """None if the comment's commit is gone."""
        return self._sites.get(comment.commit or self.change.head_oid)

    def passage_of(self, comment: Comment) -> Passage | None:
        site = self.site_of(comment)
        if site and comment.path and not comment.on_removed_line:
            with suppress(UnreadableError):
                return commented_lines(comment, site.tree.text(comment.path))
        return from_hunk(comment)

    def search(self, comment: Comment, phrase: str) -> Passage | None:
        """For a comment on no line: the first line that the change adds with the phrase in it."""
        site = self.site_of(comment)
        for file in self._comparison(site).files if site and phrase else ():
            if site and file.path and format_of(file.path):
                with suppress(UnreadableError):
                    source = site.tree.text(file.path)
                    for start, end in find_phrase(source, phrase, any_case=True)[:100]:
                        first, last = (source.count("\n", 0, offset) + 1 for offset in (start, end))
                        if file.adds(first, last):
                            return Passage(file.path, source, first, last)
        return None

    def page_findings(self, rules: RuleSet, comment: Comment, passage: Passage) -> list[Finding]:
        """Suppressed ones too: the rule saw those."""
        site = self.site_of(comment) or self.change.comparison.head
        key = (rules, site, f"{passage.path}\n{passage.source}")
        if key not in self._scans:
            self._scans[key] = Scanner(rules, site).scan(passage.path, passage.source)
        return self._scans[key].findings + self._scans[key].suppressed

    def change_scan(self, rules: RuleSet, comment: Comment | None = None) -> ScanResult:
        site = (comment and self.site_of(comment)) or self.change.comparison.head
        if (rules, site, None) not in self._scans:
            self._scans[rules, site, None] = scan_change(rules, self._comparison(site))
        return self._scans[rules, site, None]

    def _comparison(self, site: Site) -> Comparison:
        whole = self.change.comparison
        if site is whole.head:
            return whole
        assert isinstance(whole.base.tree, CommitTree) and isinstance(site.tree, CommitTree)
        return Comparison(whole.base, site, changed_files(whole.base.tree, site.tree))
