"""Claude Code's transcript: `tool_use` and `tool_result` blocks, joined by id."""

import os
from collections.abc import Iterator
from functools import partial
from typing import Any

from docreview.agents.events import Event
from docreview.agents.project import Project
from docreview.agents.transcripts import turn
from docreview.agents.transcripts.lines import Line, Transcript
from docreview.agents.transcripts.turn import Result, Step, text_of

# Text that the client, not the user, puts into a user record.
_INJECTED = ("Stop hook feedback", "<task-notification", "<system-reminder")


def steps(event: Event, project: Project) -> Iterator[Step]:
    return _Reader(event.transcript, is_subagent=bool(event.subagent)).steps()


class _Reader:
    def __init__(self, path: str, *, is_subagent: bool) -> None:
        self._transcript = Transcript(path, call_key=b'"input"', is_batched=True)
        self._is_subagent = is_subagent
        self._results: list[Line] = []
        self._heard_from_background = False

    def steps(self) -> Iterator[Step]:
        is_known = False
        for line in self._transcript.lines():
            if self._transcript.is_a(line, b'"tool_use_id"'):
                self._results.append(line)
                continue
            record = self._transcript.record(line)
            if record.get("type") not in ("user", "assistant"):
                continue
            is_known, content = True, record["message"]["content"]
            blocks = content if isinstance(content, list) else [{"text": content}]
            if record["type"] == "assistant":
                yield from self._actions(blocks)
            # The id can also follow a long output.
            elif any("tool_use_id" in block for block in blocks):
                self._results.append(line)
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
            tool, place = block["name"], (block["id"], self._results, len(self._results))
            self._heard_from_background |= tool in ("BashOutput", "TaskOutput", "Monitor")
            if tool in ("Task", "Agent"):
                yield from self._subagent_steps(self._transcript.result_of(*place))
            elif block["input"].get("run_in_background"):
                outcome = turn.NOT_RECORDED if self._heard_from_background else turn.STILL_RUNNING
                yield from turn.tool_steps(tool, block["input"], partial(Result, *outcome))
            else:
                yield from turn.tool_steps(tool, block["input"], partial(self._result, *place))

    def _subagent_steps(self, result: dict[str, Any]) -> Iterator[Step]:
        outcome = result.get("toolUseResult")
        folder = os.path.join(self._transcript.path.removesuffix(".jsonl"), "subagents")
        if isinstance(outcome, dict) and "agentId" in outcome and not self._is_subagent:
            path = os.path.join(folder, f"agent-{outcome['agentId']}.jsonl")
            yield from (
                step
                for step in _Reader(path, is_subagent=True).steps()
                if isinstance(step, turn.Run | turn.Edit)
            )

    def _result(self, call: str, results: list[Line], count: int) -> Result:
        for block in self._transcript.result_of(call, results, count).get("message", {}).get("content", []):
            if block.get("tool_use_id") == call:
                return Result(int(bool(block.get("is_error"))), text_of(block.get("content")))
        # The transcript is written late.
        return turn.NOT_RECORDED
