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


def test_a_borrowed_hook_runs_only_the_gates_that_the_client_lacks(repo):
    claude = Client(repo, gates="pr,plan")
    Client(repo, "cursor", "pr")
    denial = claude.shell(f"{COMMENT} > a.py", cursor_version="2.0", tool_name="Shell").denial
    assert "(plan gate)" in denial
    assert "(pr gate)" not in denial


def test_gemini_names_an_mcp_tool_in_its_context(repo):
    client = Client(repo, "gemini")
    sample = client.samples.mcp("BeforeTool", "...request", {"owner": "a", "repo": "b", "pullNumber": 1})
    assert client.fire(sample, mcp_context={"server_name": "x", "tool_name": "merge_pull_request"}).denial


def test_worktrees_share_one_log_and_a_lost_folder_stays_lost(repo, tmp_path):
    client = Client(repo)
    repo.commit({"docs/a.md": "# A\n"})
    repo.git("worktree", "add", "--quiet", str(tmp_path / "é tree"), "-b", "topic")
    assert client.shell(COMMENT, cwd=str(tmp_path / "é tree" / "docs")).denial
    assert client.shell(COMMENT, cwd=str(tmp_path / "lost")).denial
    assert not (tmp_path / "lost").exists()
    assert repo.json("stats")["total"]["blocks"] == 2


def test_the_first_look_lets_no_write_slip():
    event = Event("claude", "before", ["pr"])
    for case in cases("commands"):
        event.command = case["command"]
        assert entry._may_concern("pr", event) or not case["write"], event.command


def modules_loaded(folder, arguments, payload):
    """Those that the hook adds to a bare start."""

    def imported(script):
        command = [sys.executable, "-v", "-c", script, *arguments.split()]
        done = subprocess.run(command, cwd=folder, input=json.dumps(payload), capture_output=True, text=True)
        return set(re.findall(r"(?m)^import '([\w.]+)'", done.stderr))

    return imported("from docreview.agents.entry import main; main()") - imported("pass")


def test_an_unrelated_command_imports_next_to_nothing(repo):
    payload = {"toolName": "bash", "toolArgs": json.dumps({"command": "npm test 2>&1 | tail"})}
    own = {"", ".entry", ".events", ".quick_json", ".clients", ".clients.claude", ".clients.copilot"}
    expected = {"_json", "docreview", *(f"docreview.agents{name}" for name in own)}
    assert modules_loaded(repo.root, "copilot before pr,plan", payload) == expected


def test_the_journal_for_cursor_imports_nothing_slow(repo):
    payload = {"tool_name": "Shell", "tool_input": {"command": "npm test"}, "tool_output": "12 passed"}
    loaded = modules_loaded(repo.root, "cursor after claims,size", payload)
    assert "docreview.agents.gates.journal" in loaded
    assert not loaded & {"re", "json", "hashlib", "typing"}
