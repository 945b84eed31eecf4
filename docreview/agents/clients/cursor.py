"""Cursor."""

from docreview.agents.events import Event, Verdict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Cursor counts empty output as a failed hook.
NO_DECISION = "{}"


def read(event: Event, payload: "dict[str, Any]") -> None:
    event.session = payload.get("conversation_id") or payload.get("session_id") or ""
    event.folder = payload.get("cwd") or next(iter(payload.get("workspace_roots") or ()), "")
    if event.phase == "said":
        event.message = payload["text"]
    elif event.phase == "stop":
        event.subagent, event.is_retry = payload.get("subagent_id") or "", bool(payload.get("loop_count"))
        # A turn that the user cut short claims nothing.
        event.message = payload.get("summary") if payload.get("status", "completed") == "completed" else ""
    elif "tool_name" in payload:
        # Beside an MCP tool, `command` is the line that starts its server.
        event.use_tool(payload["tool_name"], payload["tool_input"])
    else:
        event.use_tool("Write" if "file_path" in payload else "Shell", payload)


def answer(event: Event, verdict: Verdict) -> dict[str, object]:
    is_block = verdict.decision == "block"
    if event.phase in ("stop", "said"):
        return {"followup_message": verdict.message} if is_block else {}
    messages: dict[str, object] = {"user_message": verdict.message, "agent_message": verdict.message}
    if is_block:
        return {"permission": "deny", **messages}
    takes_context = event.phase == "after" or event.payload.get("hook_event_name") == "preToolUse"
    return {"additional_context": verdict.message} if takes_context else messages
