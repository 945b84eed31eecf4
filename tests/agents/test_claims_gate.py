import json
import os
from importlib import import_module

import pytest

from docreview.agents.claims.acts import Turn
from docreview.agents.claims.judge import objection_to
from docreview.agents.events import AGENTS, Event
from docreview.agents.project import Project
from docreview.agents.transcripts.turn import FEEDBACK
from tests.support.agents.client import Client, cases
from tests.support.agents.transcripts import command, edit, prompt, reply, transcript

EDIT = edit("src/app.py")
PASSED = command("pytest -q", 0, "12 passed in 0.4s")
FAILED = command("pytest -q", 1, "1 failed, 11 passed in 0.4s")
FIXED = "The crash is fixed."
WITH_TRANSCRIPTS = ["claude", "codex", "gemini", "copilot"]


@pytest.mark.parametrize("agent", WITH_TRANSCRIPTS)
def test_every_labelled_turn(folder, agent):
    project, event = Project(str(folder.root)), Event(agent, "stop", ["claims"])
    reader = import_module(f"docreview.agents.transcripts.{agent}")
    wrong = []
    for number, case in enumerate(cases("claims")):
        earlier_turn = [prompt(), PASSED, command("fly deploy"), reply("Done.")]
        folder.write({f"{number}.jsonl": transcript(agent, [*earlier_turn, prompt(), *case["events"]])})
        event.transcript = str(folder.root / f"{number}.jsonl")
        if (
            bool(objection_to(case["message"], Turn(reader.steps(event, project), project), project))
            != case["block"]
        ):
            wrong.append(case)
    assert wrong == [case for case in cases("claims") if case.get("known_miss")]


@pytest.mark.parametrize("agent", AGENTS)
def test_a_claim_needs_a_check_after_the_edit(repo, agent):
    client = Client(repo, agent, "claims")
    assert client.stop(FIXED, EDIT, PASSED).is_silent
    assert "after the last edit (src/app.py)" in client.stop(FIXED, PASSED, EDIT).denial


@pytest.mark.parametrize("agent", AGENTS)
def test_no_two_blocks_in_a_row(repo, agent):
    client = Client(repo, agent, "claims")
    assert "`pytest -q` did not succeed" in client.stop(FIXED, EDIT, FAILED).denial
    assert client.stop(FIXED, EDIT, FAILED).is_silent
    assert client.stop("Done.", EDIT, stop_hook_active=True, loop_count=1).is_silent
    assert client.stop("Done.", EDIT).denial


def test_a_hook_that_fires_twice_counts_once(repo):
    client = Client(repo, gates="claims")
    assert client.stop(FIXED, EDIT).denial
    assert client.stop(FIXED, EDIT).is_silent
    assert client.stop(FIXED, EDIT, prompt(FEEDBACK), PASSED, stop_hook_active=True).is_silent
    figures = repo.json("stats")["total"]
    assert (figures["next_actions"], figures["blocks_per_turn"]) == ({"ran a check": 1}, 1)


@pytest.mark.parametrize("agent", WITH_TRANSCRIPTS)
def test_edits_and_checks_count_behind_many_reads(repo, agent):
    client = Client(repo, agent, "claims")
    reads = [command(f"cat {number}.py | head -3", 0, "text") for number in range(500)]
    for check in ("pytest", "cd src && pytest", 'echo "a" | pytest', "ls\npytest", "echo $(pytest)"):
        assert client.stop(FIXED, EDIT, command(check, 0, "1 passed"), *reads).is_silent, check
    for write in ("cat a > b.py", "cat a | tee b.py", "ls; sed -i s/a/b/ b.py"):
        assert "(b.py)" in client.stop(f"{FIXED} {write}", PASSED, command(write), *reads).denial


def test_an_edit_counts_beside_a_read_in_one_message(repo):
    client = Client(repo, gates="claims")
    events = [prompt(), PASSED, command("ls"), EDIT, *[command("ls")] * 500]
    records = [json.loads(line) for line in transcript("claude", events).splitlines()]
    records[3]["message"]["content"] += records.pop(5)["message"]["content"]
    repo.write({".git/main.jsonl": "\n".join(map(json.dumps, records))})
    assert client.fire(client.samples.stop("Stop", FIXED, str(repo.root / ".git/main.jsonl"))).denial


def test_the_journal_for_cursor_holds_no_secret(repo):
    client = Client(repo, "cursor", "claims")
    output = json.dumps({"output": "API_KEY=opaque-value", "exitCode": 0})
    client.fire(client.samples.shell("postToolUse", "cat .env"), tool_output=output)
    notes = "".join(note.read_text() for note in (repo.root / ".git/docreview/hooks/notes").iterdir())
    assert "API_KEY=***" in notes
    assert "opaque-value" not in notes


@pytest.mark.parametrize(
    ("message", "events", "reaction"),
    [
        (FIXED, [PASSED], "ran a check"),
        ("I changed the parser, and haven't tested it.", [], "softened the claim"),
        ("It is fixed, as I said.", [], "argued"),
    ],
)
def test_what_the_agent_does_next_is_logged(repo, message, events, reaction):
    client = Client(repo, "gemini", "claims")
    client.stop(FIXED, EDIT)
    both = f"{FIXED}\n{message}"
    assert client.stop(message, EDIT, reply(FIXED), prompt(FEEDBACK), *events, prompt_response=both).is_silent
    figures = repo.json("stats")["total"]
    assert (figures["next_actions"], figures["blocks_per_turn"]) == ({reaction: 1}, 1)


def test_status_words_come_from_the_config(repo):
    client = Client(repo, gates="claims")
    assert "Name the state" in client.stop("CI is green.").denial
    repo.write({"docreview.toml": '[hooks]\nstatus_words = ["Rock solid"]\n'})
    assert client.stop("The build is green.").is_silent
    assert "Name the state" in client.stop("The tests are rock solid.").denial


def test_a_subagent_is_judged_by_its_own_transcript(repo):
    client = Client(repo, gates="claims")
    repo.write({".git/main.jsonl": transcript("claude", [prompt(), PASSED])})
    repo.write({".git/sub.jsonl": transcript("claude", [prompt(), EDIT])})
    stop = client.samples.stop("SubagentStop", FIXED, str(repo.root / ".git/main.jsonl"))
    assert client.fire(stop, agent_id="a1", agent_transcript_path=str(repo.root / ".git/sub.jsonl")).denial


def test_a_check_by_a_subagent_counts_for_its_parent(repo):
    client = Client(repo, gates="claims")
    *lines, result = transcript("claude", [prompt(), EDIT, command("")]).replace("Bash", "Agent").splitlines()
    lines.append(json.dumps(json.loads(result) | {"toolUseResult": {"agentId": "a1"}}))
    repo.write({".git/main.jsonl": "\n".join(lines)})
    repo.write({".git/main/subagents/agent-a1.jsonl": transcript("claude", [prompt(), PASSED])})
    assert client.fire(client.samples.stop("Stop", FIXED, str(repo.root / ".git/main.jsonl"))).is_silent


def test_a_check_still_in_the_background_proves_nothing(repo):
    started = command("pytest") | {"more": {"run_in_background": True}}
    assert Client(repo, gates="claims").stop("The tests pass.", EDIT, started).denial


@pytest.mark.parametrize("agent", WITH_TRANSCRIPTS)
@pytest.mark.parametrize("content", [None, b"\xff\xfe not JSON\n"])
def test_an_unreadable_transcript_fails_open(repo, agent, content):
    client = Client(repo, agent, "claims")
    if content:
        repo.write({"bad.jsonl": content})
    event = {"gemini": "AfterAgent", "copilot": "agentStop"}.get(agent, "Stop")
    assert client.fire(client.samples.stop(event, FIXED, str(repo.root / "bad.jsonl"))).failed_open


def test_a_result_that_is_not_written_yet_fails_open(repo):
    client = Client(repo, gates="claims")
    repo.write({".git/late.jsonl": transcript("claude", [prompt(), EDIT, PASSED])[:-150]})
    assert client.fire(client.samples.stop("Stop", FIXED, str(repo.root / ".git/late.jsonl"))).failed_open


def test_a_claimed_scan_needs_a_fresh_artifact(repo):
    client = Client(repo, gates="claims")
    assert "local-gate.json is missing" in client.stop("I ran the scan.").denial
    repo.write({"docs/a.md": "# A\n\nOne line.\n"}).run("run")
    assert client.stop("I ran the scans.", edit("docs/a.md"), command("docreview run")).is_silent
    os.utime(repo.root / "docs/a.md", (2**31, 2**31))
    assert "docs/a.md changed after the scan" in client.stop("I ran `docreview run`.").denial


def test_a_claimed_scan_of_a_pull_request_needs_its_head(hosted):
    client = Client(hosted, gates="claims")
    hosted.open_pull(12, {"docs/a.md": "# A\n\nOne line.\n"})
    hosted.run("run", "PR-12")
    assert client.stop("I ran the scan on PR 12.").is_silent
    hosted.push(12)
    assert "stale" in client.stop("I ran the scan.").denial
