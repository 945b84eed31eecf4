"""The real Codex and Gemini clients, each with a scripted model on loopback."""

import json
import os
import subprocess
from itertools import pairwise

from tests.support.loopback import LoopbackServer, Reply
from tests.support.tools import require_program

_CODEX_CONFIG = """\
model = "gpt-5.5"
model_provider = "scripted"
check_for_update_on_startup = false
web_search = "disabled"
analytics.enabled = false
feedback.enabled = false

[features]
apps = false
plugins = false
remote_plugin = false
daemon_auto_start = false
daemon_updates = false
api_key_model_discovery = false
unbounded_connection_retries = false

[sandbox_workspace_write]
network_access = true
writable_roots = ["{root}/.git"]

[model_providers.scripted]
name = "scripted"
base_url = "{url}/v1"
wire_api = "responses"
env_key = "SCRIPTED_KEY"
request_max_retries = 0
stream_max_retries = 0

[projects."{root}"]
trust_level = "trusted"
"""
_GEMINI_SETTINGS = {
    "security": {"auth": {"selectedType": "gemini-api-key"}},
    "privacy": {"usageStatisticsEnabled": False},
    "telemetry": {"enabled": False},
    "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
    "tools": {"useRipgrep": False},
}


class ScriptedClient(LoopbackServer):
    """A script is a list of ("shell", command), ("create", path), ("say", text) and functions to call."""

    def __init__(self, root, home, variables):
        self._program = require_program(self.name)
        super().__init__()
        self._root, self._home, self._variables = root, home, variables
        self._script = []

    def play(self, script):
        """Run one conversation. Return what the model was told after each of its steps."""
        self._script = list(script)
        self.exchanges.clear()
        arguments, variables = self._set_up()
        done = subprocess.run(
            [self._program, *arguments],
            cwd=self._root,
            env={"PATH": os.environ["PATH"], "HOME": str(self._home), **self._variables, **variables},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=120,
        )
        assert (done.returncode, self._script) == (0, []), done.stderr
        histories = [request.json[self.history] for request, reply in self.exchanges if reply.status == 200]
        return [json.dumps(new[len(old) :]) for old, new in pairwise(histories)]

    def answer(self, request):
        if not self._script or not request.path.endswith(self.route):
            return Reply(400, {"error": {"message": "not in the script"}})
        while callable(step := self._script.pop(0)):
            step()
        events = "".join(f"data: {json.dumps(event)}\n\n" for event in self._events(*step))
        return Reply(200, events.encode(), {"Content-Type": "text/event-stream"})

    def _write(self, name, text):
        (self._home / name).parent.mkdir(exist_ok=True)
        (self._home / name).write_text(text)


class Codex(ScriptedClient):
    name, route, history = "codex", "/responses", "input"

    def _set_up(self):
        self._write(".codex/config.toml", _CODEX_CONFIG.format(url=self.url, root=self._root))
        # The flag stands for the trust that a person gives to this test's own hooks.
        arguments = ["exec", "--sandbox", "workspace-write", "--dangerously-bypass-hook-trust", "Go."]
        return arguments, {"SCRIPTED_KEY": "dummy"}

    def _events(self, kind, text):
        call = {"call_id": f"call-{len(self.exchanges)}"}
        patch = f"*** Begin Patch\n*** Add File: {text}\n+pass\n*** End Patch\n"
        arguments = json.dumps({"cmd": text, "login": False, "yield_time_ms": 30_000})
        item = {
            "shell": {"type": "function_call", "name": "exec_command", "arguments": arguments, **call},
            "create": {"type": "custom_tool_call", "name": "apply_patch", "input": patch, **call},
            "say": {
                "type": "message",
                "role": "assistant",
                "content": [{"type": "output_text", "text": text}],
            },
        }[kind]
        response = {"id": f"response-{len(self.exchanges)}"}
        return [
            {"type": "response.created", "response": response},
            {"type": "response.output_item.done", "item": item},
            {"type": "response.completed", "response": response},
        ]


class Gemini(ScriptedClient):
    name, route, history = "gemini", ":streamGenerateContent", "contents"

    def _set_up(self):
        self._write(".gemini/settings.json", json.dumps(_GEMINI_SETTINGS))
        variables = {
            "GEMINI_API_KEY": "dummy",
            "GOOGLE_GEMINI_BASE_URL": self.url,
            "GEMINI_CLI_TRUST_WORKSPACE": "true",
        }
        return ["-p", "Go.", "--model", "gemini-2.5-flash", "--approval-mode", "yolo"], variables

    def _events(self, kind, text):
        part = {
            "shell": {"functionCall": {"name": "run_shell_command", "args": {"command": text}}},
            "create": {
                "functionCall": {"name": "write_file", "args": {"file_path": text, "content": "pass\n"}}
            },
            "say": {"text": text},
        }[kind]
        candidate = {"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}
        return [{"candidates": [candidate], "usageMetadata": {"promptTokenCount": 1, "totalTokenCount": 2}}]
