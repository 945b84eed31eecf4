"""Claude Code's transcript: `tool_use` and `tool_result` blocks, joined by id."""

import os
import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from docreview.agents.events import Event
from docreview.agents.project import Project
from docreview.agents.transcripts import turn
from docreview.agents.transcripts.turn import Result, Step, Transcript, parse_record, text_of

_RESULT_ID = re.compile(rb'"tool_use_id": ?"([^"]+)"')
# Text that the client, not the user, puts into a user record.
_INJECTED = ("Stop hook feedback", "<task-notification", "<system-reminder")


def steps(event: Event, project: Project) -> Iterator[Step]:
    return _Reader(event.transcript, is_subagent=bool(event.subagent)).steps()


class _Reader:
    def __init__(self, path: str, *, is_subagent: bool) -> None:
        self._transcript = Transcript(path)
        self._is_subagent = is_subagent
        # The unparsed line of each result whose call is still to come.
        self._results: dict[str, bytes] = {}
        self._heard_from_background = False

    def steps(self) -> Iterator[Step]:
        is_known = False
        for line in self._transcript.lines():
            if b'"tool_result"' in line:
                self._results.update((call.decode(), line) for call in _RESULT_ID.findall(line))
                continue
            record = parse_record(line)
            if record.get("type") not in ("user", "assistant"):
                continue
            is_known, content = True, record["message"]["content"]
            if record["type"] == "assistant":
                yield from self._actions(content if isinstance(content, list) else [{"text": content}])
            elif turn.FEEDBACK in (text := text_of(content)):
                yield turn.Feedback()
            elif self._is_prompt(record, text):
                return
            else:
                self._heard_from_background |= "<task-notification" in text
        if not is_known:
            raise self._transcript.unknown_format()

    def _is_prompt(self, record: dict[str, Any], text: str) -> bool:
        is_aside = record.get("isSidechain") and not self._is_subagent
        return not (
            is_aside or record.get("isMeta") or record.get("isCompactSummary") or text.startswith(_INJECTED)
        )

    def _actions(self, blocks: list[dict[str, Any]]) -> Iterator[Step]:
        for block in reversed(blocks):
            if "text" in block:
                yield turn.Said(block["text"])
            if block.get("type") != "tool_use":
                continue
            line, tool = self._results.pop(block["id"], b""), block["name"]
            self._heard_from_background |= tool in ("BashOutput", "TaskOutput", "Monitor")
            if tool in ("Task", "Agent"):
                yield from self._subagent_steps(line)
            elif block["input"].get("run_in_background"):
                outcome = turn.NOT_RECORDED if self._heard_from_background else turn.STILL_RUNNING
                yield from turn.tool_steps(tool, block["input"], partial(Result, *outcome))
            else:
                yield from turn.tool_steps(tool, block["input"], partial(_result, line, block["id"]))

    def _subagent_steps(self, result: bytes) -> Iterator[Step]:
        found = re.search(rb'"agentId": ?"([\w-]+)"', result)
        folder = os.path.join(self._transcript.path.removesuffix(".jsonl"), "subagents")
        if found and not self._is_subagent:
            path = os.path.join(folder, f"agent-{found[1].decode()}.jsonl")
            yield from (
                step
                for step in _Reader(path, is_subagent=True).steps()
                if isinstance(step, turn.Run | turn.Edit)
            )


def _result(line: bytes, call: str) -> Result:
    for block in parse_record(line).get("message", {}).get("content", []):
        if block.get("tool_use_id") == call:
            return Result(int(bool(block.get("is_error"))), text_of(block.get("content")))
    # The transcript is written late.
    return turn.NOT_RECORDED
