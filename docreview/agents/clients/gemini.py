"""Gemini CLI."""

import os

from docreview.agents.clients import claude
from docreview.agents.events import Event, Verdict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NO_DECISION = ""


def read(event: Event, payload: "dict[str, Any]") -> None:
    claude.read(event, payload)
    event.message = payload.get("prompt_response")
    # The client can shorten the name that it gives an MCP tool.
    event.tool = (payload.get("mcp_context") or {}).get("tool_name") or event.tool
    if event.command and event.arguments.get("dir_path"):
        event.folder = os.path.join(event.folder, event.arguments["dir_path"])


def answer(event: Event, verdict: Verdict) -> dict[str, object]:
    if verdict.decision == "block":
        return {"decision": "block" if event.phase == "stop" else "deny", "reason": verdict.message}
    if event.phase != "after":
        return {"systemMessage": verdict.message}
    context = {"hookEventName": "AfterTool", "additionalContext": verdict.message}
    return {"systemMessage": verdict.message, "hookSpecificOutput": context}
