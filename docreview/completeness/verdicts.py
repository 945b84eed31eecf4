"""The verdict on each requirement. A change that has none loads no other module of this package."""

from docreview.evidence.tickets import Requirement, Ticket
from docreview.markup.site import Comparison


def judge(tickets: list[Ticket], comparison: Comparison) -> list[Requirement]:
    """One row for each requirement of the loaded tickets, numbered in their order."""
    asking = [ticket for ticket in tickets if ticket.status == "loaded" and ticket.requirements]
    if not asking:
        return []
    from docreview.completeness.matcher import Matcher

    matcher = Matcher(comparison)
    rows: list[Requirement] = []
    for ticket in asking:
        for text, outcome in zip(ticket.requirements, matcher.match(ticket), strict=True):
            evidence = [piece.passage for piece in outcome.pieces]
            rows.append(
                Requirement(f"R{len(rows) + 1}", ticket.ref, text, outcome.verdict, outcome.reason, evidence)
            )
    return rows
