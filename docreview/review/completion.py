"""COMPLETION: the only step that writes the review file."""

from msgspec import Struct

from docreview.core.digests import digest
from docreview.evidence.artifacts import Completion, Outcome
from docreview.evidence.review import Item, ItemKind, Review
from docreview.project.change import Change
from docreview.reports.markdown import review_document
from docreview.review.preflight import pin
from docreview.review.session import Session, answers_digest
from docreview.review.verification import Verification, verify

_USUAL_ANSWER: dict[ItemKind, tuple[str, str]] = {
    "ticket": ("--dismiss", "REASON"),
    "requirement": ("--quote", "TEXT"),
    "finding": ("--suggest", "TEXT"),
    "unread": ("--dismiss", "REASON"),
    "gap": ("--note", "TEXT"),
}


class OpenItem(Struct):
    id: str
    kind: ItemKind
    place: str
    text: str
    command: str


class Attempt(Struct, kw_only=True):
    completed: bool
    verdict: Outcome
    review_file: str | None = None
    problems: list[str] = []
    open: list[OpenItem] = []


def complete(session: Session) -> tuple[Attempt, Review]:
    verification = verify(session)
    return _attempt(session, verification), verification.review


def _attempt(session: Session, verification: Verification) -> Attempt:
    change, review = session.change, verification.review
    if verification.problems:
        problems = [f"{problem}; run `{change.command('run')}`" for problem in verification.problems]
        return Attempt(completed=False, verdict="open", problems=problems)
    if review.open_items:
        session.discard_completion()
        return Attempt(
            completed=False, verdict="open", open=[describe(change, item) for item in review.open_items]
        )
    text = review_document(review)
    completion = Completion(
        **pin(change),
        verdict=review.outcome,
        gate=review.gate.digests,
        answers=answers_digest(review),
        review=digest(text),
    )
    with change.artifacts.lock():
        change.artifacts.write_text("review.md", text)
        session.write("completion.json", completion)
    return Attempt(completed=True, verdict=review.outcome, review_file=change.artifacts.name("review.md"))


def describe(change: Change, item: Item) -> OpenItem:
    command = change.command("answer", "--item", item.id, *_USUAL_ANSWER[item.kind])
    return OpenItem(item.id, item.kind, item.place, item.text, command)
