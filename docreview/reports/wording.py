"""The words for a review's state, the same in every report."""

from collections import Counter

from docreview.core.text import counted
from docreview.evidence.artifacts import Outcome
from docreview.evidence.review import Item, Review

_VERDICTS: dict[Outcome, str] = {
    "complete": "complete",
    "deferred": "partly deferred",
    "changes-needed": "changes needed",
    "open": "open",
}
_ANSWERS = {
    "quote": "answered",
    "documented": "answered",
    "note": "answered",
    "deferred": "deferred",
    "suggest": "raised",
    "raise": "raised",
    "dismiss": "waived",
}
_TONES = {"covered": "good", "complete": "good", "ran": "good", "missing": "error", "changes needed": "error"}
_TONES |= {"answered": "info", "waived": "info", "skipped": "dim"}


def verdict(review: Review) -> str:
    return _VERDICTS[review.outcome]


def verdict_reason(review: Review) -> str:
    raised_findings = sum(bool(item.answer or item.added_by) for item in review.standing)
    counts = [
        (len(review.open_items), "item", "still open"),
        (len(review.raised) + raised_findings, "item", "raised with the author"),
        (review.errors, "error", "to fix"),
        (len(review.deferred), "requirement", "deferred"),
        (len(review.waivers), "item", "waived"),
    ]
    parts = [f"{counted(number, noun)} {state}" for number, noun, state in counts if number]
    if not review.gate.has_documentation:
        parts.append("the change has no documentation")
    elif not review.gate.requirements:
        parts.append("no requirements were checked")
    parts += [f"{item.place} was not read" for item in review.of_kind("ticket")]
    parts += [f"it uses the config {n.path}" for n in review.gate.rule_changes if n.kind == "config"]
    if changed := [note.path for note in review.gate.rule_changes if note.kind == "rules"]:
        parts.append(f"it changes the rules in {changed[0]}" + (" and more" if changed[1:] else ""))
    text = ", ".join(parts) or "every requirement is covered or answered"
    return text[0].upper() + text[1:] if text.startswith(("the ", "no ", "every ", "it ")) else text


def requirement_counts(review: Review) -> str:
    states = Counter(map(state, review.of_kind("requirement")))
    return ", ".join(f"{number} {word}" for word, number in sorted(states.items()))


def state(item: Item) -> str:
    """One word. A person's answer is never shown as the machine's verdict."""
    if item.answer:
        return _ANSWERS[item.answer.kind]
    return item.requirement.verdict if item.requirement else "open" if item.is_open else "optional"


def tone(word: str) -> str:
    return _TONES.get(word, "warning")


def answer_text(item: Item) -> str:
    answer = item.answer
    if answer is None:
        return ""
    cited = f"{answer.path}:{answer.line} “{answer.quote}”"
    details = {
        "quote": f"quotes {cited}",
        "documented": f"says it is already at {cited}",
        "deferred": f"deferred it to {answer.value}",
        "suggest": f"suggests “{answer.value}”",
        "raise": f"asks the author: {answer.value}" if answer.value else "asks the author to address it",
        "dismiss": f"dismissed it: {answer.value}",
        "note": f"notes: {answer.value}",
    }
    return f"{answer.by} {details[answer.kind]}"
