"""Builds the gate artifact from the scans and the tickets."""

import msgspec
from msgspec.structs import replace

from docreview.core.digests import digest
from docreview.core.errors import UnreadableError
from docreview.core.findings import DIMENSIONS, Dimension, ScanResult
from docreview.core.text import counted
from docreview.evidence.artifacts import Digests, DimensionResult, Gate, Note
from docreview.evidence.tickets import Requirement, Ticket
from docreview.project.change import Change
from docreview.review.preflight import check_command, pin
from docreview.review.rule_changes import rule_changes

_SAMPLES = 5
_NO_DOCUMENTATION = "the change has no documentation"


def build_gate(change: Change, scan: ScanResult, tickets: list[Ticket]) -> Gate:
    requirements = _judge(change, tickets)
    dimensions = {name: _dimension(change, name, scan, tickets) for name in DIMENSIONS}
    dimensions["completeness"].requirements = requirements
    return Gate(
        **pin(change),
        status="ran",
        total_hits=len(scan.findings),
        dimensions=dimensions,
        findings=scan.findings,
        skipped=scan.skipped,
        suppressed=scan.suppressed,
        files=scan.files,
        has_documentation=change.has_documentation or bool(tickets),
        rule_changes=rule_changes(change, scan),
        to_confirm=_to_confirm(change),
        engines={r.definition.id: engine for r in change.rules.anywhere if (engine := r.check.engine())},
        digests=Digests(
            rules=change.rules.digest(),
            inputs=digest(change.base_oid, change.head_oid, _uncommitted(change), digest_of(tickets)),
            findings=digest_of([scan.findings, requirements]),
        ),
    )


def digest_of(value: object) -> str:
    return digest(msgspec.json.encode(value).decode())


def _judge(change: Change, tickets: list[Ticket]) -> list[Requirement]:
    if not tickets:
        return []
    from docreview.completeness.verdicts import judge

    # A ticket that the change commits is no evidence for itself.
    own = {ticket.ref for ticket in tickets if ticket.source == "file"}
    files = [file for file in change.comparison.files if file.path not in own]
    return judge(tickets, replace(change.comparison, files=files))


def _to_confirm(change: Change) -> list[Note]:
    if change.config.settings.accuracy.has_sources or not change.has_documentation:
        return []
    from docreview.engine.identifiers.facts import facts_to_confirm

    return [Note(fact.path, fact.line, fact.kind, fact.text) for fact in facts_to_confirm(change.comparison)]


def _dimension(change: Change, name: Dimension, scan: ScanResult, tickets: list[Ticket]) -> DimensionResult:
    rules = [rule.definition.id for rule in change.rules.anywhere if rule.definition.dimension == name]
    places = [finding.place for finding in scan.findings if finding.dimension == name]
    source = f"{', '.join(rules) or 'no rules'}; repeat with `{check_command(change, name)}`"
    result = DimensionResult("ran", len(places), source, list(dict.fromkeys(places))[:_SAMPLES])
    reasons = _unchecked(change, name, scan)
    has_table = name == "completeness" and bool(tickets)
    if not rules and not has_table and not reasons:
        result.status, result.reason = "skipped", "all of its rules are off"
    elif not change.has_documentation and name != "accuracy" and not places and not has_table:
        result.status, result.reason = "skipped", _NO_DOCUMENTATION
    elif reasons := reasons + (_unchecked_requirements(tickets) if name == "completeness" else []):
        result.status, result.reason = "partial", "; ".join(reasons)
    return result


def _unchecked(change: Change, name: Dimension, scan: ScanResult) -> list[str]:
    catalog = change.rules.catalog
    concerning = [
        skip
        for skip in scan.skipped
        if skip.kind != "excluded"
        and (
            skip.rule is None
            or (catalog[skip.rule].definition.dimension if skip.rule in catalog else "style") == name
        )
    ]
    reasons = list(dict.fromkeys(skip.reason for skip in concerning if not skip.path))
    if failed := {skip.path for skip in concerning if skip.path and skip.kind == "failed"}:
        reasons.insert(0, f"{counted(len(failed), 'file')} could not be checked")
    return reasons[:3] + ([f"and {len(reasons) - 3} more"] if len(reasons) > 3 else [])


def _unchecked_requirements(tickets: list[Ticket]) -> list[str]:
    if not tickets:
        return ["no ticket is linked, so requirements were not checked"]
    return [
        f"{ticket.ref} could not be read, so its requirements were not checked"
        if ticket.status != "loaded"
        else f"no requirement was found in {ticket.ref}"
        for ticket in tickets
        if not ticket.requirements
    ]


def _uncommitted(change: Change) -> str:
    """A commit's id stands for its files, but the working tree has none."""
    if change.pull:
        return ""
    parts = []
    for file in change.comparison.files:
        try:
            content = digest(change.comparison.head.tree.text(file.path)) if file.path else ""
        except UnreadableError as error:
            content = str(error)
        parts += [file.old_path or "", file.path or "", content]
    return digest(*parts)
