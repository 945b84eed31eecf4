"""Copilot CLI's events.jsonl, which its subagents share."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from docreview.agents.events import Event
from docreview.agents.project import Project
from docreview.agents.transcripts import turn
from docreview.agents.transcripts.lines import Line, Transcript
from docreview.agents.transcripts.turn import Result, Step


def steps(event: Event, project: Project) -> Iterator[Step]:
    transcript = Transcript(event.transcript, call_key=b'"arguments"')
    results: list[Line] = []
    is_known = False
    for line in transcript.lines():
        if transcript.is_a(line, b'"tool.execution_complete"'):
            results.append(line)
            continue
        record = transcript.record(line)
        kind, data = record.get("type"), record.get("data") or {}
        is_known |= kind in ("user.message", "assistant.message")
        if kind == "tool.execution_complete":
            results.append(line)
        elif kind == "tool.execution_start":
            end = transcript.result_of(data["toolCallId"], results, len(results)).get("data")
            if end and end.get("fileEdits"):
                yield turn.Edit([edit["path"] for edit in end["fileEdits"]])
            yield from turn.tool_steps(data["toolName"], data.get("arguments"), partial(_result, end))
        elif kind == "assistant.message":
            yield turn.Said(data.get("content") or "")
        elif kind == "user.message" and turn.FEEDBACK in data.get("content", ""):
            yield turn.Feedback()
        elif kind == "user.message" and not record.get("agentId") and not _is_injected(data):
            return
    if not is_known:
        raise transcript.unknown_format()


def _is_injected(data: dict[str, Any]) -> bool:
    return str(data.get("source")).startswith(("skill-", "agent-")) or bool(
        data.get("isAutopilotContinuation")
    )


def _result(data: dict[str, Any] | None) -> Result:
    if data is None:
        return turn.NOT_RECORDED
    text = (data.get("result") or {}).get("content") or (data.get("error") or {}).get("message") or ""
    if data.get("shellExecution"):
        return Result(data["shellExecution"]["exitCode"], text)
    return turn.result_in(text, r"with exit code (\d+)>", int(not data.get("success")))
