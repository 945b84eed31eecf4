"""Gemini CLI's transcript: a message is written again each time that it grows."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from docreview.agents.events import Event
from docreview.agents.project import Project
from docreview.agents.transcripts import turn
from docreview.agents.transcripts.lines import Transcript
from docreview.agents.transcripts.turn import Result, Step, text_of


def steps(event: Event, project: Project) -> Iterator[Step]:
    transcript = Transcript(event.transcript, call_key=b'"args"', is_batched=True)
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
    for line in transcript.lines():
        # Each result stands beside its call too, and a new timestamp says nothing.
        if transcript.is_a(line, b'"$set":{"lastUpdated"') and not transcript.is_a(line, b'"messages"'):
            continue
        if transcript.is_a(line, b'"content":[{"functionResponse"') and not transcript.is_a(line, b'"$set"'):
            continue
        record = transcript.record(line)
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
