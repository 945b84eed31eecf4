"""Tells POST-REVIEW which findings people have dismissed."""

from collections import Counter

from docreview.core.findings import Finding
from docreview.project.change import Change


def count_dismissals(change: Change, findings: list[Finding]) -> Counter[str]:
    if not findings:
        return Counter()
    from docreview.review.items import finding_key
    from docreview.review.ledger import load_ledger

    waived = {answer.key for answer in load_ledger(change).answers if answer.kind == "dismiss"}
    return Counter(finding.rule for finding in findings if finding_key(finding.id) in waived)
