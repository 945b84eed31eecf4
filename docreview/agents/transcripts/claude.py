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

# Text that the client, not the user, puts into a user record.
_INJECTED = ("Stop hook feedback", "<task-notification", "<system-reminder")


def steps(event: Event, project: Project) -> Iterator[Step]:
    return _Reader(event.transcript, is_subagent=bool(event.subagent)).steps()


class _Reader:
    def __init__(self, path: str, *, is_subagent: bool) -> None:
        self._transcript = Transcript(path)
        self._is_subagent = is_subagent
        # The lines that hold results, unparsed. A call's own is among the last few at the time.
        self._results: list[bytes] = []
        self._heard_from_background = False

    def steps(self) -> Iterator[Step]:
        is_known = False
        for line in self._transcript.lines():
            if b'"tool_result"' in line:
                self._results.append(line)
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
            tool, place = block["name"], (block["id"], len(self._results))
            self._heard_from_background |= tool in ("BashOutput", "TaskOutput", "Monitor")
            if tool in ("Task", "Agent"):
                yield from self._subagent_steps(self._result_line(*place))
            elif block["input"].get("run_in_background"):
                outcome = turn.NOT_RECORDED if self._heard_from_background else turn.STILL_RUNNING
                yield from turn.tool_steps(tool, block["input"], partial(Result, *outcome))
            else:
                yield from turn.tool_steps(tool, block["input"], partial(self._result, *place))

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

    def _result_line(self, call: str, seen: int) -> bytes:
        later = (self._results[at] for at in reversed(range(seen)))
        return next((line for line in later if f'"{call}"'.encode() in line), b"")

    def _result(self, call: str, seen: int) -> Result:
        for block in parse_record(self._result_line(call, seen)).get("message", {}).get("content", []):
            if block.get("tool_use_id") == call:
                return Result(int(bool(block.get("is_error"))), text_of(block.get("content")))
        # The transcript is written late.
        return turn.NOT_RECORDED
