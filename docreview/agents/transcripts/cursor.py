"""The journal that the hooks keep for Cursor."""

from collections.abc import Iterator
from functools import partial

from docreview.agents.events import Event
from docreview.agents.project import Project, append_line
from docreview.agents.quick_json import parse_object
from docreview.agents.transcripts import turn
from docreview.agents.transcripts.turn import Result, Step
from docreview.core.errors import DocreviewError


def steps(event: Event, project: Project) -> Iterator[Step]:
    """A stop ends the journal. A subagent's steps then count for its parent."""
    journal = project.take_note("journal", event.payload.get("child_conversation_id") or event.session)
    if journal and event.subagent:
        parent = event.payload.get("parent_conversation_id") or event.session
        append_line(project.note_path("journal", parent), journal)
    return _steps_in(journal)


def _steps_in(journal: str | None) -> Iterator[Step]:
    if journal is None:
        raise DocreviewError("no hook recorded this turn; run `docreview hooks doctor --agent cursor`")
    for entry in filter(None, map(parse_object, reversed(journal.splitlines()))):
        if entry["command"]:
            code = int(entry["code"]) if entry["code"] else None
            yield turn.Run(entry["command"], partial(Result, code, entry["output"]))
        else:
            yield turn.Edit(entry["paths"].split("\n")) if entry["paths"] else turn.Said(entry["said"])
