"""Codex's transcript: only its completed items show the calls made from inside a script."""

import shlex
from collections.abc import Iterator
from functools import partial
from typing import Any

from docreview.agents.events import Event
from docreview.agents.project import Project
from docreview.agents.transcripts import turn
from docreview.agents.transcripts.lines import Transcript
from docreview.agents.transcripts.turn import Result, Step, text_of


def steps(event: Event, project: Project) -> Iterator[Step]:
    transcript = Transcript(event.transcript, call_key=b'"command"')
    is_known = False
    for line in transcript.lines():
        is_item = transcript.is_a(line, b'"item_completed"')
        payload = transcript.record(line).get("payload", {}) if is_item else {}
        if "item" in payload:
            is_known = True
            if payload["item"]["type"] == "UserMessage":
                return
            yield from _steps_of(payload["item"])
    if not is_known:
        raise transcript.unknown_format()


def _steps_of(item: dict[str, Any]) -> Iterator[Step]:
    kind = item["type"]
    if kind == "CommandExecution":
        command = item["command"] if isinstance(item["command"], str) else shlex.join(item["command"])
        code = item.get("exit_code")
        yield turn.Run(
            command, partial(Result, -1 if code is None else code, item.get("aggregated_output") or "")
        )
    elif kind == "FileChange" and item.get("status") not in ("failed", "declined"):
        yield turn.Edit(list(item["changes"]))
    elif kind == "AgentMessage":
        yield turn.Said(text_of(item.get("content")))
    elif kind == "HookPrompt" and turn.FEEDBACK in str(item):
        yield turn.Feedback()
