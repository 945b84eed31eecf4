"""Runs rules on one file."""

import re
from collections.abc import Collection, Iterable
from functools import cache

from docreview.core import globs
from docreview.core.digests import digest
from docreview.core.errors import DocreviewError, NotDocumentationError, UnreadableError
from docreview.core.findings import DIMENSIONS, Finding, ScanResult, Skipped
from docreview.core.text import one_line, shorten
from docreview.core.tomlfile import unknown
from docreview.engine.check import Hit, Undecided
from docreview.engine.exclusions import excluded, excluded_by_settings, is_marked_generated
from docreview.engine.overlaps import without_repeats
from docreview.engine.patterns import TIME_LIMIT_SECONDS
from docreview.engine.ruleset import ActiveRule, RuleSet
from docreview.engine.suppressions import Suppressions
from docreview.markup.document import Document
from docreview.markup.formats import format_of, read_document
from docreview.markup.site import Site
from docreview.markup.source import SOURCE_SCOPES, read_source

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Scanner:
    """`named` files are the user's own choice, so only the settings can exclude them."""

    def __init__(
        self, rules: RuleSet, site: Site, *, named: Collection[str] = (), in_change: bool = False
    ) -> None:
        self.rules = rules
        self.site = site
        self._named = named
        self._in_change = in_change

    def wants(self, path: str) -> bool:
        if format_of(path) is None:
            return self.rules.matches_source_of(path)
        # A style's word lists and notes are no pages.
        imported = self.rules.catalog.imported
        return not (imported and globs.matches(path, imported.files))

    def scan(self, path: str, source: str | None = None) -> ScanResult:
        """Scan the file in the site, or `source` in its place. A bad file is listed, never raised."""
        settings = self.site.settings
        is_named = path in self._named
        result = ScanResult()
        try:
            if reason := (excluded_by_settings if is_named else excluded)(path, settings):
                is_news = is_named or format_of(path) != "openapi" or self.site.is_page(path)
                return ScanResult(skipped=[Skipped(path, reason, "excluded")] if is_news else [])
            if source is None:
                source = self.site.tree.text(path)
            if not is_named and is_marked_generated(path, source, settings):
                return ScanResult(skipped=[Skipped(path, "generated", "excluded")])
            self._scan_source(path, source, result)
        except NotDocumentationError as error:
            if is_named:
                result.skipped.append(Skipped(path, str(error), "excluded"))
        except UnreadableError as error:
            result.skipped.append(Skipped(path, str(error), "failed"))
        return result

    def _scan_source(self, path: str, source: str, result: ScanResult) -> None:
        by_view: dict[str, list[ActiveRule]] = {"prose": []}
        for rule in self.rules.for_path(path):
            if rule.check.checks_pages_of_a_change or not self._in_change:
                scope = rule.definition.scope
                by_view.setdefault(scope if scope in SOURCE_SCOPES else "prose", []).append(rule)
        prose_rules = by_view.pop("prose")
        try:
            page = read_document(path, source)
        except NotDocumentationError:
            if not by_view:
                raise
            page = None
        result.files.append(path)
        views = [self._run_on_source(rules, path, source, view, result) for view, rules in by_view.items()]
        if page:
            self._run(prose_rules, page, result)
            result.findings = without_repeats(result.findings, prose_rules)
            for problem in page.problems:
                result.skipped.append(
                    Skipped(path, problem.text, "failed", line=page.lines.number(problem.start))
                )
        if commented := page or next(filter(None, views), None):
            self.suppress(commented, result)

    def _run_on_source(
        self, rules: list[ActiveRule], path: str, source: str, view: str, result: ScanResult
    ) -> Document | None:
        try:
            document = read_source(path, source, view)
        except UnreadableError as error:
            result.skipped += [rule_failure(rule, path, error) for rule in rules]
            return None
        self._run(rules, document, result)
        return document

    def _run(self, rules: list[ActiveRule], document: Document, result: ScanResult) -> None:
        run_imported = None
        for rule in rules:
            try:
                if rule.imported:
                    run_imported = run_imported or rule.imported.open(document)
                    hits = run_imported(rule.definition.id, rule.check, self.site)
                else:
                    hits = rule.check.page(document, self.site)
                record(rule, document, hits, result)
            except Exception as error:
                result.skipped.append(rule_failure(rule, document.path, error))

    def suppress(self, page: Document, result: ScanResult) -> None:
        """Move the findings that the page's comments switch off to `result.suppressed`."""
        catalog = self.rules.catalog
        suppressions = Suppressions(page)
        if not suppressions.directives:
            return
        vale = suppressions.vale if catalog.imported else None
        found, result.findings = result.findings, []
        for finding in found:
            is_hidden = suppressions.hides(finding) or (
                vale and vale.hides(finding, is_vale_rule=catalog[finding.rule].origin == "vale")
            )
            (result.suppressed if is_hidden else result.findings).append(finding)
        for line, name in suppressions.names:
            if not catalog.knows(name) and name not in DIMENSIONS:
                reason = f"suppression ignored: {unknown('rule', name, catalog)}"
                result.skipped.append(Skipped(page.path, reason, "undecided", line=line))


def rule_failure(rule: ActiveRule, path: str, error: Exception) -> Skipped:
    """One rule's crash is reported, and the other rules go on. A fault in the set-up stops the scan."""
    if isinstance(error, DocreviewError) and not isinstance(error, UnreadableError):
        raise error
    if isinstance(error, TimeoutError):
        error = UnreadableError(f"a pattern ran for over {TIME_LIMIT_SECONDS} s on this page; simplify it")
    reason = str(error) if isinstance(error, UnreadableError) else f"the rule crashed: {error!r}"
    return Skipped(path, reason, "failed", rule.definition.id)


def record(rule: ActiveRule, document: Document, hits: Iterable[Hit | Undecided], result: ScanResult) -> None:
    for hit in hits:
        if isinstance(hit, Hit):
            result.findings.append(_finding(rule, document, hit))
        else:
            line = None if hit.start is None else document.lines.number(hit.start)
            result.skipped.append(Skipped(document.path, hit.reason, "undecided", rule.definition.id, line))


def _finding(rule: ActiveRule, document: Document, hit: Hit) -> Finding:
    definition = rule.definition
    match = document.source[hit.start : hit.end]
    values = {"suggestion": hit.suggestion or "", **hit.values}
    values["match"] = shorten(one_line(values.get("match", match)), 80)
    return Finding(
        definition.id,
        definition.dimension,
        rule.severity,
        document.path,
        *document.lines.position(hit.start),
        *document.lines.position(hit.end),
        match,
        _fill(definition.message, values),
        _fill(definition.fix, values),
        hit.suggestion,
        digest(definition.id, hit.context or one_line(match), size=6),
    )


def _fill(template: str, values: dict[str, str]) -> str:
    text, fields = _parsed(template)
    for name, following in fields:
        text += values.get(name, f"{{{name}}}") + following
    return text


@cache
def _parsed(template: str) -> tuple[str, list[tuple[str, str]]]:
    """The opening text, and each `{name}` with the text after it."""
    opening, *rest = _PLACEHOLDER.split(template)
    return opening, list(zip(rest[::2], rest[1::2], strict=True))
