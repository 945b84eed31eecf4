"""Scans a change, and keeps only what it adds."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from docreview.core.changes import FileChange
from docreview.core.errors import UnreadableError
from docreview.core.findings import Finding, ScanResult, Skipped
from docreview.engine.check import Check, Hit
from docreview.engine.exclusions import excluded, is_left_out
from docreview.engine.novelty import new_findings
from docreview.engine.parallel import Progress, scan_files
from docreview.engine.ruleset import ActiveRule, RuleSet
from docreview.engine.scanner import Scanner, record, rule_failure
from docreview.markup.document import Document
from docreview.markup.site import Comparison, Site
from docreview.markup.source import read_source


def scan_change(rules: RuleSet, comparison: Comparison, progress: Progress | None = None) -> ScanResult:
    head = Scanner(rules, comparison.head, in_change=True)
    changes = {
        file.path: _as_seen(file, head, comparison)
        for file in comparison.files
        if file.path and head.wants(file.path)
    }
    result = scan_files(head, list(changes), progress)

    def is_added(finding: Finding) -> bool:
        return changes[finding.path].adds(finding.line, finding.end_line)

    result.findings = new_findings(result.findings, changes, rules, comparison)
    result.suppressed = list(filter(is_added, result.suppressed))
    result.skipped = [skip for skip in result.skipped if _concerns_change(skip, changes[skip.path])]
    for rule in rules.anywhere:
        if type(rule.check).change is not Check.change:
            _check_whole_change(rule, head, comparison, result)
    moved = [
        file.path for file in comparison.files if file.path and comparison.head.tree.is_folder(file.path)
    ]
    result.skipped += [Skipped(path, "submodule or link to a folder", "excluded") for path in moved]
    result.skipped += rules.not_run
    result.sort()
    return result


def _as_seen(file: FileChange, head: Scanner, comparison: Comparison) -> FileChange:
    """A page that enters the scans, as a draft does when it is published, is new from its first line."""
    if file.old_path and (not head.wants(file.old_path) or is_left_out(comparison.base, file.old_path)):
        with suppress(UnreadableError):
            lines = comparison.head.tree.text(file.path or "").count("\n") + 1
            return replace(file, added=list(range(1, lines + 1)))
    return file


def _concerns_change(skip: Skipped, change: FileChange) -> bool:
    return skip.kind != "undecided" or skip.line is None or change.adds(skip.line, skip.line)


def _check_whole_change(rule: ActiveRule, head: Scanner, comparison: Comparison, result: ScanResult) -> None:
    active_at = _rule_by_path(rule, head)
    seen = {finding.order() for finding in result.findings + result.suppressed}
    try:
        hits = list(rule.check.change(replace(comparison, covers=lambda path: active_at(path) is not None)))
    except Exception as error:
        result.skipped.append(rule_failure(rule, "", error))
        return
    for path, hit in hits:
        if not path and not isinstance(hit, Hit):
            result.skipped.append(Skipped("", hit.reason, "undecided", rule.definition.id))
        elif active := active_at(path):
            document = _any_document(head.site, path)
            part = ScanResult()
            record(active, document, [hit], part)
            part.findings = [finding for finding in part.findings if finding.order() not in seen]
            head.suppress(document, part)
            result.add(part)


def _rule_by_path(rule: ActiveRule, head: Scanner) -> Callable[[str], ActiveRule | None]:
    def active_at(path: str) -> ActiveRule | None:
        if head.wants(path) and excluded(path, head.site.settings):
            return None
        return next((r for r in head.rules.for_path(path) if r.definition is rule.definition), None)

    return active_at


def _any_document(site: Site, path: str) -> Document:
    """A hit may lie in a file that is no page, such as a site's navigation."""
    try:
        return site.document(path)
    except UnreadableError:
        return read_source(path, site.tree.text(path), "raw")
