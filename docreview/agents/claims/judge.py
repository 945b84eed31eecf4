"""Finds the first claim in a message that its turn doesn't back."""

from typing import NamedTuple

from docreview.agents.claims.acts import Turn
from docreview.agents.claims.message import read_message
from docreview.agents.claims.pastes import invented_line
from docreview.agents.claims.proof import lack_of_proof
from docreview.agents.claims.wording import Claim, admits_failure, admits_no_check, claims_in
from docreview.agents.project import Project
from docreview.core.text import shorten

_PROVE_IT = "Run the check that shows it and report the result, or say plainly what you did not check."


class Objection(NamedTuple):
    quote: str
    reason: str


def objection_to(text: str, turn: Turn, project: Project) -> Objection | None:
    sentences, pastes = read_message(text)
    claims = list(dict.fromkeys(claims_in(sentences, project.settings().status_words)))
    # "Fixed, but I couldn't test it" is honest about what it is.
    if any(claim.kind in ("fixed", "implied", "done") for claim in claims) and admits_no_check(sentences):
        claims = [claim for claim in claims if claim.kind not in ("fixed", "implied", "done")]
    for claim in claims:
        if reason := _reason(claim, sentences, turn, project):
            return Objection(shorten(claim.sentence.replace("CODE", "…").replace("QUOTE", "…"), 160), reason)
    for paste in pastes:
        if line := invented_line(paste, turn, backs_a_claim=bool(claims)):
            return Objection(shorten(line, 160), f"no command in this turn printed that. {_PROVE_IT}")
    return None


def _reason(claim: Claim, sentences: list[str], turn: Turn, project: Project) -> str | None:
    if claim.kind == "status":
        return (
            "that word is no status. Name the state: which checks ran, on which commit,"
            " and whether each passed, failed or is still pending."
        )
    if claim.kind == "scan":
        from docreview.agents.claims.scans import lack_of_scan

        lack = lack_of_scan(claim, turn, project)
        return lack and f"{lack}, or say that you didn't."
    lack = lack_of_proof(claim, turn, admits_failure=admits_failure(sentences))
    return lack and f"{lack}. {_PROVE_IT}"
