"""Gemini CLI's transcript: a message is written again each time that it grows."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from docreview.agents.events import Event
from docreview.agents.project import Project
from docreview.agents.transcripts import turn
from docreview.agents.transcripts.turn import Result, Step, Transcript, parse_record, text_of


def steps(event: Event, project: Project) -> Iterator[Step]:
    transcript = Transcript(event.transcript)
    seen = set()
    for message in _messages(transcript):
        if message["id"] in seen:
            continue
        seen.add(message["id"])
        text = text_of(message.get("content"))
        if message["type"] == "gemini":
            for call in reversed(message.get("toolCalls") or []):
                yield from turn.tool_steps(call["name"], call.get("args"), partial(_result, call))
            yield turn.Said(text)
        elif turn.FEEDBACK in text:
            yield turn.Feedback()
        # A user message with no text carries the results of tools.
        elif text:
            return
    if not seen:
        raise transcript.unknown_format()


def _messages(transcript: Transcript) -> Iterator[dict[str, Any]]:
    for record in map(parse_record, transcript.lines()):
        for message in reversed(record.get("$set", {}).get("messages", [record])):
            if message.get("type") in ("user", "gemini") and "id" in message:
                yield message


def _result(call: dict[str, Any]) -> Result:
    parts = call.get("result") or []
    responses = [
        part.get("functionResponse", {}).get("response", {}) for part in parts if isinstance(part, dict)
    ]
    text = "\n".join(str(value) for response in responses for value in response.values()) or text_of(parts)
    text = text.replace("Output: ", "", 1)
    # A command that fails still has the status `success`.
    return turn.result_in(text, r"(?m)^Exit Code: (-?\d+)", int(call.get("status") != "success"))
