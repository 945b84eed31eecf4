"""Recomputes a review, and compares it with what is stored."""

from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from docreview.core.digests import digest
from docreview.core.errors import UnreadableError
from docreview.core.trees import read_named_file
from docreview.evidence.artifacts import Completion, Gate, Pinned, Preflight, Tickets
from docreview.evidence.review import Review
from docreview.evidence.store import ArtifactError, Kind
from docreview.review.session import Session


class Verification(Struct):
    review: Review
    # Each says what is wrong with one artifact.
    problems: list[str]


def verify(session: Session) -> Verification:
    """Checks the artifacts of `run`."""
    preflight = None
    with suppress(ArtifactError):
        preflight = session.read("preflight.json", Preflight)
    review = session.review(preflight)
    problems = [
        _problem(session, "preflight.json", Preflight, review.gate),
        _problem(session, "tickets.json", Tickets, review.tickets),
        _problem(session, "gate.json", Gate, review.gate),
    ]
    return Verification(review, list(filter(None, problems)))


def review_file_problem(session: Session, review: Review) -> str | None:
    """Only COMPLETION may write the review file, so one that it didn't write, or that changed, is a fault."""
    artifacts = session.change.artifacts
    name = artifacts.name("review.md")
    if not artifacts.exists("review.md") and not artifacts.exists("completion.json"):
        return None
    try:
        written = session.read("completion.json", Completion).review
        text = read_named_file(artifacts.path("review.md"))
    except ArtifactError:
        return f"{name} was not written by COMPLETION"
    except UnreadableError:
        return f"{name} is missing"
    if not session.is_completed(review):
        return f"{name} is stale: the scans or the answers have changed since"
    return None if digest(text) == written else f"{name} was edited by hand"


def _problem(session: Session, kind: Kind, shape: type[Pinned], fresh: Pinned) -> str | None:
    try:
        stored = session.read(kind, shape)
    except ArtifactError as error:
        return str(error)
    cause = _pin_difference(stored, fresh) or _content_difference(stored, fresh)
    return f"{session.change.artifacts.name(kind)} {cause}" if cause else None


def _pin_difference(stored: Pinned, fresh: Pinned) -> str | None:
    if ((stored.repo or "").lower(), stored.pr_number) != ((fresh.repo or "").lower(), fresh.pr_number):
        return f"belongs to another change ({stored.repo} {stored.pr_number or 'local'})"
    if stored.pr_head_oid != fresh.pr_head_oid:
        return f"is stale: it is pinned to {stored.pr_head_oid[:12]}; the head is {fresh.pr_head_oid[:12]}"
    if stored.base_oid != fresh.base_oid:
        return f"is stale: its base is {stored.base_oid[:12]}; the base is {fresh.base_oid[:12]}"
    if stored.tool_version != fresh.tool_version:
        return f"is stale: docreview {stored.tool_version} wrote it"
    return None


def _content_difference(stored: Pinned, fresh: Pinned) -> str | None:
    if isinstance(stored, Tickets) and isinstance(fresh, Tickets):
        is_same = (stored.status, stored.tickets) == (fresh.status, fresh.tickets)
        return None if is_same else "is stale: the tickets have changed"
    if isinstance(stored, Gate) and isinstance(fresh, Gate):
        if stored.digests.rules != fresh.digests.rules:
            return "is stale: the rules have changed"
        if stored.digests.inputs != fresh.digests.inputs:
            return "is stale: the files or the tickets have changed"
        if _results(stored) != _results(fresh):
            return "was edited: it differs from what the scans find"
    return None


def _results(gate: Gate) -> Gate:
    """Without what may differ between two true runs: the time, the answers, and how the command was spelt."""
    dimensions = {name: replace(result, source="") for name, result in gate.dimensions.items()}
    return replace(
        gate, run_at="", seal="", repo="", host="", base_ref=None, answers=[], dimensions=dimensions
    )
