"""Scans a change, and keeps only what it adds."""

from collections import Counter
from collections.abc import Callable

from msgspec.structs import replace

from docreview.core.changes import FileChange
from docreview.core.errors import UnreadableError
from docreview.core.findings import Finding, ScanResult, Skipped
from docreview.engine.check import Check, Hit
from docreview.engine.exclusions import excluded
from docreview.engine.parallel import Progress, scan_files
from docreview.engine.ruleset import ActiveRule, RuleSet
from docreview.engine.scanner import Scanner, record, rule_failure
from docreview.markup.document import Document
from docreview.markup.site import Comparison, Site
from docreview.markup.source import read_source


def scan_change(rules: RuleSet, comparison: Comparison, progress: Progress | None = None) -> ScanResult:
    head = Scanner(rules, comparison.head, in_change=True)
    changes = {file.path: file for file in comparison.files if file.path and head.wants(file.path)}
    result = scan_files(head, list(changes), progress)

    def is_added(finding: Finding) -> bool:
        return changes[finding.path].adds(finding.line, finding.end_line)

    touched = list(filter(is_added, result.findings))
    result.findings = without_old(touched, _removed_findings(rules, comparison)) if touched else []
    result.suppressed = list(filter(is_added, result.suppressed))
    result.skipped = [skip for skip in result.skipped if _concerns_change(skip, changes[skip.path])]
    for rule in rules.anywhere:
        if type(rule.check).change is not Check.change:
            _check_whole_change(rule, head, comparison, result)
    result.skipped += rules.not_run
    result.sort()
    return result


def without_old(findings: list[Finding], old: list[Finding]) -> list[Finding]:
    """Each old finding excuses one finding with its fingerprint, in its own file if there is one."""
    spare = Counter(finding.fingerprint for finding in old)
    in_file = Counter((finding.path, finding.fingerprint) for finding in old)
    elsewhere = []
    for finding in findings:
        if in_file[finding.path, finding.fingerprint] > 0:
            in_file[finding.path, finding.fingerprint] -= 1
            spare[finding.fingerprint] -= 1
        else:
            elsewhere.append(finding)
    new = []
    for finding in elsewhere:
        spare[finding.fingerprint] -= 1
        if spare[finding.fingerprint] < 0:
            new.append(finding)
    return new


def _removed_findings(rules: RuleSet, comparison: Comparison) -> list[Finding]:
    """The base's findings on lines that the change removes: where reflowed or moved text came from."""
    base = Scanner(rules, comparison.base, in_change=True)
    changes = {f.old_path: f for f in comparison.files if f.old_path and f.removed and base.wants(f.old_path)}
    found = scan_files(base, list(changes)).findings
    return [old for old in found if changes[old.path].removes(old.line, old.end_line)]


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
