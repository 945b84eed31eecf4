"""Where each client keeps its hooks, and which of its events each gate needs."""

from typing import Any, NamedTuple

PROGRAM = "docreview-hook"
# Well above the hook's own deadline, since a client's timeout opens the gate in silence.
TIMEOUT_SECONDS = 30


class Hook(NamedTuple):
    event: str
    phase: str
    # For each gate, the tools that it watches here. An empty pattern means all.
    tools: dict[str, str]


class Contract(NamedTuple):
    title: str
    settings: str
    instructions: str
    hooks: list[Hook]
    # What a person must do before the client runs a project's hooks.
    trust: str
    # Whether handlers stand directly under their event, in a file with a version.
    is_flat: bool = False


def _stops(*events: str) -> list[Hook]:
    return [Hook(event, "stop", {"claims": ""}) for event in events]


def _tool_hooks(before: str, after: str, shell: str = "", mcp: str = "", edit: str = "") -> list[Hook]:
    writing = f"{shell}|{edit}".strip("|")
    return [
        Hook(before, "before", {"pr": f"{shell}|{mcp}".strip("|"), "plan": writing}),
        Hook(after, "after", {"size": writing}),
    ]


CONTRACTS = {
    "claude": Contract(
        "Claude Code",
        ".claude/settings.json",
        "CLAUDE.md",
        _tool_hooks(
            "PreToolUse", "PostToolUse", "Bash|PowerShell", "mcp__.*", "Edit|Write|MultiEdit|NotebookEdit"
        )
        + _stops("Stop", "SubagentStop"),
        "Claude Code runs these hooks once you trust the folder.",
    ),
    "cursor": Contract(
        "Cursor",
        ".cursor/hooks.json",
        ".cursor/rules/docreview.mdc",
        [
            Hook("beforeShellExecution", "before", {"pr": "", "plan": ""}),
            Hook("beforeMCPExecution", "before", {"pr": ""}),
            Hook("preToolUse", "before", {"plan": "Write|Delete"}),
            Hook("postToolUse", "after", {"claims": "Shell|Write|Delete", "size": "Shell|Write|Delete"}),
            Hook("postToolUseFailure", "after", {"claims": "Shell"}),
            Hook("afterAgentResponse", "said", {"claims": ""}),
            *_stops("stop", "subagentStop"),
        ],
        "Cursor runs these hooks only in a trusted workspace.",
        is_flat=True,
    ),
    "codex": Contract(
        "Codex",
        ".codex/hooks.json",
        "AGENTS.md",
        _tool_hooks("PreToolUse", "PostToolUse") + _stops("Stop", "SubagentStop"),
        "Codex skips these hooks, with no message, until you trust them with /hooks. Repeat on a change.",
    ),
    "gemini": Contract(
        "Gemini CLI",
        ".gemini/settings.json",
        "GEMINI.md",
        _tool_hooks("BeforeTool", "AfterTool", "run_shell_command", "mcp_.*", "write_file|replace")
        + _stops("AfterAgent"),
        "Gemini CLI runs these hooks only in a trusted folder.",
    ),
    "copilot": Contract(
        "Copilot CLI",
        ".github/hooks/docreview.json",
        ".github/copilot-instructions.md",
        _tool_hooks("preToolUse", "postToolUse") + _stops("agentStop", "subagentStop"),
        "Copilot CLI runs these hooks once you trust the folder.",
        is_flat=True,
    ),
}


def entries(agent: str, gates: list[str]) -> dict[str, dict[str, Any]]:
    """What to add under each of the client's events."""
    found = {}
    for hook in CONTRACTS[agent].hooks:
        if chosen := [gate for gate in hook.tools if gate in gates]:
            tools = "|".join(dict.fromkeys(tool for gate in chosen for tool in hook.tools[gate].split("|")))
            matcher = {"matcher": tools} if tools else {}
            handler = _handler(agent, f"{PROGRAM} {agent} {hook.phase} {','.join(chosen)}")
            found[hook.event] = matcher | (handler if CONTRACTS[agent].is_flat else {"hooks": [handler]})
    return found


def _handler(agent: str, call: str) -> dict[str, Any]:
    # Some clients read any other exit code as a denial, also that of a missing program.
    # This form means the same in sh and in PowerShell.
    command = f"{call}; exit 0"
    if agent == "copilot":
        return {"type": "command", "bash": command, "powershell": command, "timeoutSec": TIMEOUT_SECONDS}
    if agent == "cursor":
        return {"command": command, "timeout": TIMEOUT_SECONDS}
    if agent == "gemini":
        # It would show "command not found" on every tool call to a teammate who has no docreview.
        return {
            "type": "command",
            "command": f"{call} 2>/dev/null; exit 0",
            "timeout": TIMEOUT_SECONDS * 1000,
        }
    return {"type": "command", "command": command, "timeout": TIMEOUT_SECONDS}
