import json
import os

import pytest

from docreview.agents.events import AGENTS
from docreview.agents.install.contracts import CONTRACTS
from tests.support.agents.client import Client

ALL_GATES = ("--gates", "pr,claims,plan,size")
SETTINGS = ".claude/settings.json"
THEIRS = {"matcher": "Bash", "hooks": [{"type": "command", "command": "./audit.sh"}]}


def install(repo, *options, agent="claude"):
    return repo.run("hooks", "install", "--agent", agent, *options)


@pytest.mark.parametrize("agent", AGENTS)
def test_install_doctor_and_uninstall(repo, agent):
    assert len(repo.json("hooks", "install", "--agent", agent, "--instructions", *ALL_GATES)["changed"]) == 2
    assert str(repo.root) not in repo.read(CONTRACTS[agent].settings)
    assert "docreview complete" in repo.read(CONTRACTS[agent].instructions)
    assert repo.json("hooks", "install", "--agent", agent, "--instructions")["changed"] == []
    [report] = repo.json("hooks", "doctor")["agents"]
    assert [(gate["enforced"], bool(gate["bypasses"])) for gate in report["gates"]] == [(True, True)] * 4
    assert repo.json("stats")["gates"] == {}
    repo.run("hooks", "uninstall")
    assert sorted(os.listdir(repo.root)) == [".git", "README.md"]


@pytest.mark.parametrize(
    "original",
    [
        b"",
        b'{"hooks":{"PreToolUse":[],"Stop":[]}}',
        '\ufeff{\r\n\t"env": {"NAME": "Zoë \\u00e9"}\r\n}'.encode(),
        json.dumps({"hooks": {"PreToolUse": [THEIRS]}, "model": "x"}).encode("utf-16"),
    ],
)
def test_uninstall_restores_the_bytes(repo, original):
    repo.write({SETTINGS: original, "CLAUDE.md": b"# Rules\r\nNo last line break"})
    install(repo, "--instructions")
    install(repo, *ALL_GATES, "--instructions")
    repo.run("hooks", "uninstall", "--agent", "claude")
    assert (repo.root / SETTINGS).read_bytes() == original
    assert (repo.root / "CLAUDE.md").read_bytes() == b"# Rules\r\nNo last line break"


def test_other_settings_stay_also_those_added_later(repo):
    repo.write({SETTINGS: json.dumps({"hooks": {"PreToolUse": [THEIRS]}})})
    install(repo, *ALL_GATES)
    install(repo, "--gates", "pr")
    settings = json.loads(repo.read(SETTINGS))
    assert list(settings["hooks"]) == ["PreToolUse"]
    theirs, ours = settings["hooks"]["PreToolUse"]
    ours["hooks"] += THEIRS["hooks"]
    repo.write({SETTINGS: json.dumps(settings | {"model": "x"})}).run("hooks", "uninstall")
    left = [theirs, ours | {"hooks": THEIRS["hooks"]}]
    assert json.loads(repo.read(SETTINGS)) == {"hooks": {"PreToolUse": left}, "model": "x"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [('{\n"a": 1,}', ":2: invalid JSON"), ("{ // mine\n}", ":1: a comment"), ('{"hooks": []}', ": expected")],
)
def test_settings_that_cannot_be_merged_stay_as_they_are(repo, text, cause):
    done = install(repo.write({SETTINGS: text}))
    assert (done.returncode, repo.read(SETTINGS)) == (2, text)
    assert SETTINGS + cause in done.stderr


def test_install_writes_nothing_outside_the_project(repo, scratch_home):
    (repo.root / ".claude").symlink_to(scratch_home)
    assert install(repo).returncode == 2
    assert install(repo.write({}), "--print").returncode == 0
    assert os.listdir(scratch_home) == [".gitconfig"]


@pytest.mark.parametrize("agent", AGENTS)
def test_without_docreview_the_hooks_do_no_harm(repo, agent, tmp_path):
    answer = Client(repo, agent).shell("gh pr merge 1", env={"PATH": str(tmp_path)})
    assert answer.content == {}
    # Only Gemini shows what a passing hook writes there.
    assert agent != "gemini" or answer.is_silent


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("|mcp__.*", "", "a merge through MCP: no PreToolUse hook matches it"),
        ("docreview-hook", "/absent/docreview-hook", "a comment with no scans: the hook exited 0"),
        ('{\n  "hooks"', '{"disableAllHooks": true, "hooks"', "switches all hooks off"),
    ],
)
def test_doctor_says_what_is_unenforced(repo, old, new, problem):
    assert repo.run("hooks", "doctor").returncode == 1
    install(repo)
    done = repo.write({SETTINGS: repo.read(SETTINGS).replace(old, new)}).run("hooks", "doctor")
    assert done.returncode == 1
    assert problem in done.stdout
    assert "claims  unenforced: not installed" in done.stdout
