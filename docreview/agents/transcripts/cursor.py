"""Cursor's transcript has no known format, so the hooks keep a journal of the turn, with secrets redacted."""

import json
from collections.abc import Iterator
from functools import partial
from typing import Any

from docreview.agents.events import Event
from docreview.agents.project import Project, append_line
from docreview.agents.transcripts import turn
from docreview.agents.transcripts.turn import Result, Step, parse_record
from docreview.core.errors import DocreviewError
from docreview.core.secrets import redact

# Runners print their verdict last.
_OUTPUT_KEPT = 20_000


def keep(event: Event, project: Project) -> None:
    code, output = _result(event.payload)
    texts = {"said": event.message or "", "command": event.command, "output": output if event.command else ""}
    entry = {key: redact(text[-2 * _OUTPUT_KEPT :])[-_OUTPUT_KEPT:] for key, text in texts.items()}
    append_line(
        project.note_path("journal", event.session), json.dumps({**entry, "paths": event.paths, "code": code})
    )


def steps(event: Event, project: Project) -> Iterator[Step]:
    """A stop ends the journal. A subagent's steps then count for its parent."""
    child = event.payload.get("child_conversation_id")
    journal = project.take_note("journal", child or event.session)
    if journal and event.subagent:
        append_line(
            project.note_path("journal", event.payload.get("parent_conversation_id") or event.session),
            journal,
        )
    return _steps_in(journal)


def _steps_in(journal: str | None) -> Iterator[Step]:
    if journal is None:
        raise DocreviewError("no hook recorded this turn; run `docreview hooks doctor --agent cursor`")
    for entry in filter(None, map(parse_record, reversed(journal.encode().splitlines()))):
        if entry["command"]:
            yield turn.Run(entry["command"], partial(Result, entry["code"], entry["output"]))
        else:
            yield turn.Edit(entry["paths"]) if entry["paths"] else turn.Said(entry["said"])


def _result(payload: dict[str, Any]) -> Result:
    if "error_message" in payload:
        return Result(1, str(payload["error_message"]))
    raw = payload.get("tool_output") or ""
    fields = raw if isinstance(raw, dict) else parse_record(raw.encode(errors="replace")) or {"output": raw}
    return Result(
        fields.get("exitCode"), "".join(str(fields.get(key) or "") for key in ("output", "stdout", "stderr"))
    )
