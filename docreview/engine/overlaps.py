"""Shows one finding where a team's rule and a built-in one flag the same fault."""

from docreview.core.findings import Finding
from docreview.engine.ruleset import ActiveRule

# Kinds that object to a choice of words. Two of them that flag the very same words mean the same.
_WORD_CHOICE = ("existence", "substitution", "terms", "future-tense", "placeholder")


def without_repeats(findings: list[Finding], rules: list[ActiveRule]) -> list[Finding]:
    by_id = {rule.definition.id: rule for rule in rules}
    leading = {name for name, rule in by_id.items() if rule.imported or rule.definition.replaces}
    if not leading:
        return findings
    others: dict[int, list[Finding]] = {}
    for finding in findings:
        if finding.rule in by_id and not by_id[finding.rule].imported:
            for line in range(finding.line, finding.end_line + 1):
                others.setdefault(line, []).append(finding)
    repeats = set()
    for finding in findings:
        for other in others.get(finding.line, ()) if finding.rule in leading else ():
            is_left = other.rule != finding.rule and id(finding) not in repeats
            if is_left and _stands_for(finding, by_id[finding.rule], other, by_id[other.rule]):
                _absorb(finding, other)
                repeats.add(id(other))
    return [finding for finding in findings if id(finding) not in repeats]


def _stands_for(finding: Finding, rule: ActiveRule, other: Finding, other_rule: ActiveRule) -> bool:
    if other.rule in rule.definition.replaces:
        return _start(finding) < _end(other) and _start(other) < _end(finding)
    return (
        rule.imported is not None
        and other_rule.is_built_in
        and (_start(finding), _end(finding)) == (_start(other), _end(other))
        and rule.definition.kind in _WORD_CHOICE
        and other_rule.definition.kind in _WORD_CHOICE
    )


def _absorb(finding: Finding, other: Finding) -> None:
    """The finding that stays loses neither an error nor a safe fix."""
    if other.severity == "error":
        finding.severity = "error"
    if finding.suggestion is None and other.suggestion is not None and _start(finding) == _start(other):
        finding.end_line, finding.end_col = _end(other)
        finding.match, finding.suggestion, finding.fix = other.match, other.suggestion, other.fix


def _start(finding: Finding) -> tuple[int, int]:
    return finding.line, finding.col


def _end(finding: Finding) -> tuple[int, int]:
    return finding.end_line, finding.end_col
