"""What a client asks, and what a gate answers, in no client's dialect."""

import sys

from docreview.agents.quick_json import parse_object

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any

AGENTS = ("claude", "cursor", "codex", "gemini", "copilot")
GATES = ("pr", "claims", "plan", "size")
_SHELL_TOOLS = ("bash", "powershell", "shell", "run_shell_command")
_EDIT_TOOLS = (
    "edit write multiedit notebookedit delete write_file replace create str_replace_editor strreplace"
)


class Event:
    """`phase` is before or after a tool, stop, or said: the text that some clients send ahead of a stop."""

    def __init__(self, agent: str, phase: str, gates: list[str]) -> None:
        # The hook was installed for `agent`. Some clients also run another's hooks.
        self.agent = self.client = agent
        self.phase = phase
        self.gates = gates
        self.payload: dict[str, Any] = {}
        self.session = self.folder = self.tool = self.command = ""
        self.arguments: dict[str, Any] = {}
        self.paths: list[str] = []
        self.message: str | None = None
        self.transcript = self.subagent = ""
        # Whether a hook blocked the stop before this one, if the client tells.
        self.is_retry: bool | None = None

    def read(self, payload: "dict[str, Any]") -> None:
        self.payload = payload
        if self.agent == "claude" and "cursor_version" in payload:
            self.client = "cursor"
        elif self.agent == "claude" and "timestamp" in payload and "permission_mode" not in payload:
            self.client = "copilot"
        load_client(self.client).read(self, payload)

    def use_tool(self, name: str, arguments: "Any") -> None:
        self.tool, self.arguments = name, named_arguments(arguments)
        self.command, self.paths = shell_command(name, self.arguments), edited_paths(name, self.arguments)


class Verdict:
    """`decision` is block, advise, pass, bypass or fail-open. `facts` go to the log."""

    def __init__(self, decision: str, message: str = "", **facts: str) -> None:
        self.decision = decision
        self.message = message
        self.facts = facts


def load_client(name: str) -> "ModuleType":
    """A module with `read(event, payload)`, `answer(event, verdict)` and NO_DECISION."""
    if name not in AGENTS:
        raise ValueError(f"unknown agent `{name}`; run `docreview hooks install` again")
    return load(f"clients.{name}")


def load(name: str) -> "ModuleType":
    """A module of this package. Even `importlib` isn't loaded at Python's start."""
    __import__(module := f"docreview.agents.{name}")
    return sys.modules[module]


def named_arguments(sent: object) -> "dict[str, Any]":
    """A client sends an object, that object as JSON text, or one bare value such as a patch."""
    if isinstance(sent, str) and sent.lstrip().startswith("{"):
        if (parsed := parse_object(sent)) is None:
            raise ValueError("the tool's arguments are not valid JSON")
        return parsed
    return sent if isinstance(sent, dict) else {"input": sent}


def shell_command(tool: str, arguments: "dict[str, Any]") -> str:
    command = arguments.get("command") if tool.lower() in _SHELL_TOOLS else ""
    if not isinstance(command, str):
        raise ValueError(f"the {tool} call has no command")
    return command


def edited_paths(tool: str, arguments: "dict[str, Any]") -> list[str]:
    if tool == "apply_patch":
        from docreview.agents.shell.edits import patched_files

        return patched_files("\n".join(map(str, arguments.values())))
    if tool.lower() not in _EDIT_TOOLS.split() or arguments.get("command") == "view":
        return []
    return [str(arguments[key]) for key in ("file_path", "notebook_path", "path") if key in arguments][:1]
