"""Plays a client: runs the commands in its settings, and reads the answers in its dialect."""

import json
import os
import subprocess
from pathlib import Path
from typing import NamedTuple

from docreview.agents.install import settings
from docreview.agents.install.contracts import CONTRACTS
from docreview.agents.install.files import ProjectFile
from docreview.agents.install.samples import Samples
from docreview.agents.project import Project
from tests.support.agents.transcripts import prompt, reply, transcript

_CASES = Path(__file__).parents[2] / "agents" / "cases"
# Before a shell command, an MCP call and an edit; after an edit; at a stop.
_EVENTS = {
    "claude": ["PreToolUse"] * 3 + ["PostToolUse", "Stop"],
    "codex": ["PreToolUse"] * 3 + ["PostToolUse", "Stop"],
    "gemini": ["BeforeTool"] * 3 + ["AfterTool", "AfterAgent"],
    "copilot": ["preToolUse"] * 3 + ["postToolUse", "agentStop"],
    "cursor": ["beforeShellExecution", "beforeMCPExecution", "preToolUse", "postToolUse", "stop"],
}


def cases(kind):
    files = sorted(_CASES.glob(f"{kind}-*.jsonl"))
    return [json.loads(line) for file in files for line in file.read_text("utf-8").splitlines()]


class Answer(NamedTuple):
    content: dict
    stderr: str

    @property
    def denial(self):
        fields = self.content | self.content.get("hookSpecificOutput", {})
        decision = fields.get("permissionDecision") or fields.get("permission") or fields.get("decision")
        assert decision in (None, "deny", "block")
        reason = fields.get("permissionDecisionReason") or fields.get("agent_message") or fields.get("reason")
        return reason if decision else fields.get("followup_message")

    @property
    def context(self):
        fields = self.content | self.content.get("hookSpecificOutput", {})
        return fields.get("additionalContext") or fields.get("additional_context")

    @property
    def is_silent(self):
        return self == ({}, "")

    @property
    def failed_open(self):
        return not self.denial and "let it through" in f"{self.content} {self.stderr}"


class Client:
    def __init__(self, sandbox, agent="claude", gates="pr", session="one"):
        self.root, self.agent, self.events = sandbox.root, agent, _EVENTS[agent]
        self.samples = Samples(agent, str(sandbox.root), session)
        settings.install(Project(str(sandbox.root)), agent, gates.split(","))

    def shell(self, command, **options):
        return self.fire(self.samples.shell(self.events[0], command), **options)

    def mcp(self, tool, **arguments):
        return self.fire(self.samples.mcp(self.events[1], tool, arguments))

    def edit(self, path):
        return self.fire(self.samples.edit(self.events[2], path))

    def after_edit(self, path, **options):
        return self.fire(self.samples.edit(self.events[3], path), **options)

    def stop(self, message, *events, **fields):
        path = self.root / ".git" / "transcript.jsonl"
        if self.agent == "cursor":
            self._tell_cursor_hooks(message, events)
        else:
            path.write_text(transcript(self.agent, [prompt(), *events, reply(message)]))
        return self.fire(self.samples.stop(self.events[4], message, str(path)), **fields)

    def fire(self, sample, env=None, **fields):
        return self.send(sample.event, json.dumps(sample.payload | fields).encode(), env)

    def command_for(self, event):
        content = settings.parse(ProjectFile(str(self.root), CONTRACTS[self.agent].settings))
        [command] = [handler.command for handler in settings.handlers(content) if handler.event == event]
        return command

    def send(self, event, payload, env=None):
        done = subprocess.run(
            self.command_for(event),
            shell=True,
            cwd=self.root,
            env=os.environ | (env or {}),
            input=payload,
            capture_output=True,
        )
        assert done.returncode == 0
        return Answer(json.loads(done.stdout or "{}"), done.stderr.decode())

    def _tell_cursor_hooks(self, message, events):
        for event in events:
            if event["type"] == "edit":
                self.after_edit(event["path"])
            else:
                output = json.dumps({"output": event["output"], "exitCode": event["exit_code"]})
                self.fire(self.samples.shell("postToolUse", event["command"]), tool_output=output)
        self.fire(self.samples.sample("afterAgentResponse", text=message))
