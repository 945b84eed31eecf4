"""The verdict on each requirement."""

from docreview.evidence.tickets import Requirement, Ticket
from docreview.markup.site import Comparison


def judge(tickets: list[Ticket], comparison: Comparison) -> list[Requirement]:
    asked = [(t.ref, text) for t in tickets if t.status == "loaded" for text in t.requirements]
    return [
        Requirement(f"R{number}", ref, text, "needs-look", "no exact check applies")
        for number, (ref, text) in enumerate(asked, 1)
    ]
