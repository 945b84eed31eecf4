"""GitHub Copilot CLI."""

from docreview.agents.clients import claude
from docreview.agents.events import Event, Verdict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NO_DECISION = ""
# For a hook from Claude Code's settings, Copilot sends the names on the right.
_FIELDS = {
    "sessionId": "session_id",
    "toolName": "tool_name",
    "toolArgs": "tool_input",
    "transcriptPath": "transcript_path",
    "agentId": "agent_id",
    "agentName": "agent_id",
    "response": "last_assistant_message",
}


def read(event: Event, payload: "dict[str, Any]") -> None:
    claude.read(event, {_FIELDS.get(key, key): value for key, value in payload.items()})


def answer(event: Event, verdict: Verdict) -> dict[str, object]:
    is_block = verdict.decision == "block"
    if event.phase == "stop":
        return {"decision": "block", "reason": verdict.message} if is_block else {}
    if is_block:
        return {"permissionDecision": "deny", "permissionDecisionReason": verdict.message}
    return {"additionalContext": verdict.message}
