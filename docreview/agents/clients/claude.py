"""Claude Code."""

from docreview.agents.events import Event, Verdict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NO_DECISION = ""


def read(event: Event, payload: "dict[str, Any]") -> None:
    event.session, event.folder = payload.get("session_id") or "", payload.get("cwd") or ""
    if event.phase != "stop":
        event.use_tool(payload["tool_name"], payload["tool_input"])
        return
    event.message, event.is_retry = payload.get("last_assistant_message"), payload.get("stop_hook_active")
    event.subagent = payload.get("agent_id") or ""
    event.transcript = payload.get("agent_transcript_path") or payload.get("transcript_path") or ""


def answer(event: Event, verdict: Verdict) -> dict[str, object]:
    is_block = verdict.decision == "block"
    if event.phase == "stop":
        # Context for the model would prolong the turn here.
        return (
            {"decision": "block", "reason": verdict.message}
            if is_block
            else {"systemMessage": verdict.message}
        )
    specific = {"hookEventName": "PostToolUse" if event.phase == "after" else "PreToolUse"}
    if is_block:
        denial = {"permissionDecision": "deny", "permissionDecisionReason": verdict.message}
        return {"hookSpecificOutput": specific | denial}
    return {
        "systemMessage": verdict.message,
        "hookSpecificOutput": specific | {"additionalContext": verdict.message},
    }
