"""Events in each client's shape, for `hooks doctor`."""

import json
import os
from typing import Any, NamedTuple

CLAIM = "The bug is fixed."
# Each client's names for its shell tool and its write tool, and the prefix of an MCP tool.
_TOOLS = {
    "claude": ("Bash", "Write", "mcp__github__"),
    "cursor": ("Shell", "Write", ""),
    "codex": ("Bash", "apply_patch", "mcp__github__"),
    "gemini": ("run_shell_command", "write_file", "mcp_github_"),
    "copilot": ("bash", "create", "github-"),
}
_TRANSCRIPTS = {
    "claude": {"type": "user", "message": {"content": "Fix it."}},
    "codex": {"type": "event_msg", "payload": {"type": "item_completed", "item": {"type": "UserMessage"}}},
    "gemini": {"type": "user", "id": "1", "content": "Fix it."},
    "copilot": {"type": "assistant.message", "data": {"content": CLAIM}},
}


class Sample(NamedTuple):
    event: str
    tool: str
    payload: dict[str, Any]


class Samples:
    def __init__(self, agent: str, folder: str, session: str = "sample") -> None:
        self._agent = agent
        self._folder = folder
        self._session = session

    def shell(self, event: str, command: str) -> Sample:
        if event == "beforeShellExecution":
            return self.sample(event, command=command)
        return self.tool(event, _TOOLS[self._agent][0], {"command": command})

    def mcp(self, event: str, tool: str, arguments: dict[str, Any]) -> Sample:
        sent = json.dumps(arguments) if self._agent == "cursor" else arguments
        return self.tool(event, _TOOLS[self._agent][2] + tool, sent)

    def edit(self, event: str, path: str) -> Sample:
        patch = {"command": f"*** Begin Patch\n*** Add File: {path}\n+pass\n*** End Patch"}
        named = {"path" if self._agent == "copilot" else "file_path": os.path.join(self._folder, path)}
        return self.tool(event, _TOOLS[self._agent][1], patch if self._agent == "codex" else named)

    def stop(self, event: str, message: str, transcript: str) -> Sample:
        fields: dict[str, dict[str, Any]] = {
            "cursor": {"status": "completed", "loop_count": 0},
            "copilot": {"transcriptPath": transcript, "stop_hook_active": False},
            "gemini": {"transcript_path": transcript, "stop_hook_active": False, "prompt_response": message},
        }
        usual = {"transcript_path": transcript, "stop_hook_active": False, "last_assistant_message": message}
        return self.sample(event, **fields.get(self._agent, usual))

    def empty_turn(self) -> str:
        """Write a transcript in which nothing ran, and return its path."""
        with open(path := os.path.join(self._folder, ".git", "turn.jsonl"), "w", encoding="utf-8") as file:
            print(json.dumps(_TRANSCRIPTS.get(self._agent, {})), file=file)
        return path

    def tool(self, event: str, name: str, arguments: object) -> Sample:
        keys = ("toolName", "toolArgs") if self._agent == "copilot" else ("tool_name", "tool_input")
        return self.sample(event, **dict(zip(keys, (name, arguments), strict=True)))._replace(tool=name)

    def sample(self, event: str, /, **fields: Any) -> Sample:
        common: dict[str, dict[str, Any]] = {
            "copilot": {"sessionId": self._session, "cwd": self._folder},
            "cursor": {
                "conversation_id": self._session,
                "hook_event_name": event,
                "workspace_roots": [self._folder],
            },
        }
        usual = {"session_id": self._session, "hook_event_name": event, "cwd": self._folder}
        return Sample(event, "", common.get(self._agent, usual) | fields)
