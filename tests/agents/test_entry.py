import json
import re
import subprocess
import sys
import time

import pytest

from docreview.agents import entry
from docreview.agents.events import AGENTS, Event
from tests.support.agents.client import Client, cases

COMMENT = "gh pr comment 12"
BEFORE = {"cursor": "beforeShellExecution", "gemini": "BeforeTool", "copilot": "preToolUse"}


@pytest.mark.parametrize(
    ("agent", "keys"),
    [
        (
            "claude",
            {"hookSpecificOutput": ["hookEventName", "permissionDecision", "permissionDecisionReason"]},
        ),
        (
            "codex",
            {"hookSpecificOutput": ["hookEventName", "permissionDecision", "permissionDecisionReason"]},
        ),
        ("gemini", ["decision", "reason"]),
        ("cursor", ["permission", "user_message", "agent_message"]),
        ("copilot", ["permissionDecision", "permissionDecisionReason"]),
    ],
)
def test_a_denial_has_no_spare_key(repo, agent, keys):
    content = Client(repo, agent).shell(COMMENT).content
    assert (
        {key: list(inner) for key, inner in content.items()} if isinstance(keys, dict) else list(content)
    ) == keys


@pytest.mark.parametrize("agent", AGENTS)
def test_bad_input_fails_open_and_is_logged(repo, agent):
    client = Client(repo, agent)
    payloads = [b"", b"\xff{", b"[]", b"{}", b'{"cwd": 3, "tool_name": "Bash", "tool_input": {"command": 1}}']
    for payload in payloads:
        assert client.send(BEFORE.get(agent, "PreToolUse"), payload).content
    assert repo.json("stats")["total"]["fail_opens"] == len(payloads)


def test_a_faulty_hooks_table_fails_open_and_another_table_does_not(repo):
    client = Client(repo)
    repo.write({"docreview.toml": "[hooks]\nallow_bypas = false\n"})
    assert "docreview.toml:2: unknown key `allow_bypas`" in client.shell(COMMENT).context
    repo.write({"docreview.toml": "colour = 1\n[hooks]\n"})
    assert client.shell(COMMENT).denial


def test_the_deadline_fails_open(hosted):
    hosted.github.answer = lambda request: time.sleep(4)
    answer = Client(hosted).shell("gh issue comment 7", env={"DOCREVIEW_HOOK_SECONDS": "1"})
    assert answer.failed_open
    assert "deadline of 1 s" in answer.context


def test_a_log_that_cannot_be_written_opens_no_gate(repo):
    client = Client(repo)
    repo.write({".git/docreview/hooks/decisions.jsonl/file": ""})
    assert client.shell(COMMENT).denial


def test_secrets_stay_out_of_the_log(repo):
    secrets = ["ghp_" + "a" * 36, "hunter2hunter2", "opaque-value-1", "opaque-value-2", "opaque-value-3"]
    command = (
        "GH_TOKEN={} curl -u me:{} -H 'Authorization: token {}' -H 'X-Api-Key: {}'"
        ' -d \'{{"password": "{}"}}\''
        " https://api.github.com/repos/a/b/pulls/1/comments"
    )
    assert Client(repo).shell(command.format(*secrets)).denial
    log = repo.read(".git/docreview/hooks/decisions.jsonl")
    assert [secret for secret in secrets if secret in log] == []


def test_cursor_gets_its_own_dialect_from_a_borrowed_hook_and_only_once(repo):
    claude = Client(repo)
    sample = claude.samples.shell("PreToolUse", COMMENT)
    assert claude.fire(sample, cursor_version="2.0", tool_name="Shell").content["permission"] == "deny"
    Client(repo, "cursor")
    assert claude.fire(sample, cursor_version="2.0", tool_name="Shell").is_silent


def test_the_first_look_lets_no_write_slip():
    event = Event("claude", "before", ["pr"])
    for case in cases("commands"):
        event.command = case["command"]
        assert entry._may_concern("pr", event) or not case["write"], event.command


def test_an_unrelated_command_imports_next_to_nothing():
    def imported(script):
        done = subprocess.run(
            [sys.executable, "-v", "-c", script, "claude", "before", "pr,plan"],
            input=json.dumps({"tool_name": "Bash", "tool_input": {"command": "npm test 2>&1 | tail"}}),
            capture_output=True,
            text=True,
        )
        return set(re.findall(r"(?m)^import '([\w.]+)'", done.stderr))

    added = imported("from docreview.agents.entry import main; main()") - imported("pass")
    own = {"", ".entry", ".events", ".clients", ".clients.claude"}
    assert added == {"_json", "docreview", *(f"docreview.agents{name}" for name in own)}
