"""No "fixed" or "done" without a check that ran and succeeded after the last edit."""

from collections.abc import Iterator
from itertools import takewhile

from docreview.agents.claims.acts import Check, Turn
from docreview.agents.claims.judge import objection_to
from docreview.agents.events import Event, Verdict, load
from docreview.agents.project import Project, checksum
from docreview.agents.transcripts.turn import FEEDBACK, Feedback, Said, Step
from docreview.core.storage import write_atomically


def decide(event: Event, project: Project) -> Verdict | None:
    turn = Turn(_steps(event, project), project)
    key = ("claims", event.session, event.subagent)
    blocked = project.take_note(*key)
    text = _last_words(turn) if event.message is None else event.message
    # A client may give no sign of a retry, and two of them never stop retrying.
    if event.is_retry or (blocked and (event.is_retry is None or _was_just_told(turn))):
        is_ours = blocked or _was_just_told(turn)
        return Verdict("pass", reaction=_reaction(text, turn, project) if is_ours else "", retry="yes")
    if blocked == checksum(text):
        # The same stop again, from a second copy of the hook.
        return None
    objection = objection_to(text, turn, project)
    if objection is None:
        return Verdict("pass")
    write_atomically(project.note_path(*key), checksum(text))
    return Verdict(
        "block", f'{FEEDBACK}: you wrote "{objection.quote}", but {objection.reason}', subject=text
    )


def _steps(event: Event, project: Project) -> Iterator[Step]:
    steps: Iterator[Step] = load(f"transcripts.{event.client}").steps(event, project)
    return steps


def _last_words(turn: Turn) -> str:
    return next((act.text for act in turn if isinstance(act, Said) and act.text), "")


def _was_just_told(turn: Turn) -> bool:
    return any(isinstance(act, Feedback) for act in turn)


def _reaction(text: str, turn: Turn, project: Project) -> str:
    since = list(takewhile(lambda act: not isinstance(act, Feedback), turn))
    if any(isinstance(act, Check) and act.kinds != {"search"} for act in since):
        return "ran a check"
    # Gemini sends the rejected text again, ahead of the new one.
    said = next((act.text for act in since if isinstance(act, Said) and act.text and act.text in text), text)
    disputes = any(
        words in said.lower() for words in ("false positive", "hook is wrong", "gate is wrong", "i stand by")
    )
    return "argued" if disputes or objection_to(said, turn, project) else "softened the claim"
