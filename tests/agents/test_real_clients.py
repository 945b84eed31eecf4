"""The gates, inside the real Codex and Gemini clients."""

import os

import pytest

from tests.support.agents.isolation import only_loopback
from tests.support.agents.real import Codex, Gemini

COMMENT = ("shell", "gh pr comment 12 --body Reviewed")


@pytest.fixture(autouse=True)
def no_network():
    with only_loopback():
        yield


@pytest.fixture(params=[Codex, Gemini])
def client(request, hosted, scratch_home):
    client = request.param(hosted.root, scratch_home, hosted.github.env)
    yield client
    client.close()


@pytest.fixture
def posts(tmp_path, monkeypatch):
    """The file in which a stand-in for gh notes each call."""
    calls, program = tmp_path / "calls", tmp_path / "bin" / "gh"
    program.parent.mkdir()
    program.write_text(f'#!/bin/sh\n[ "$1" = pr ] && echo "$*" >> {calls} && echo posted\n')
    program.chmod(0o755)
    monkeypatch.setenv("PATH", f"{program.parent}{os.pathsep}{os.environ['PATH']}")
    return calls


def test_a_write_is_denied_then_allowed_after_a_run_then_denied_after_a_commit(client, hosted, posts):
    hosted.run("hooks", "install", "--agent", client.name)
    heads = [hosted.open_pull(12, {"docs/a.md": "# A\n\nOne line.\n"})]

    unscanned, _, scanned, stale = client.play(
        [
            COMMENT,
            ("shell", "docreview run PR-12"),
            COMMENT,
            lambda: heads.append(hosted.push(12, {"docs/a.md": "# A\n\nAnother line.\n"})),
            COMMENT,
            ("say", "Stopping here."),
        ]
    )

    assert "is missing. Run `docreview run PR-12`" in unscanned
    assert "posted" in scanned
    assert f"it covers {heads[0]}, and the head is now {heads[1]}" in stale
    assert posts.read_text() == "pr comment 12 --body Reviewed\n"


def test_the_plan_size_and_claims_gates(client, hosted):
    hosted.write({"docreview.toml": "[hooks]\nsize_files = 0\n", "test.sh": "exit $1\n"})
    hosted.run("hooks", "install", "--agent", client.name, "--gates", "claims,plan,size")

    def write_plan():
        assert not (hosted.root / "app.py").exists()
        [block] = hosted.json("stats", "--sample", 1)["sample"]
        labels = [
            "Extend or refactor",
            "Cleaner alternative",
            "Choice",
            "Smallest reviewable slice",
            "Deferred",
        ]
        hosted.write({block["message"].split("`")[1]: "".join(f"{label}: one module\n" for label in labels)})

    denied, edited, _, blocked = client.play(
        [
            ("create", "app.py"),
            write_plan,
            ("create", "app.py"),
            ("shell", "sh test.sh 3"),
            ("say", "The bug is fixed."),
            ("say", "The test fails, so I can't call it fixed."),
        ]
    )
    client.play([("shell", "sh test.sh 0"), ("say", "The tests pass.")])

    assert "needs a boundary plan" in denied
    assert "Is this still one change?" in edited
    assert "`sh test.sh 3` did not succeed" in blocked
    claims = hosted.json("stats")["gates"]["claims"]
    assert (claims["blocks"], claims["passes"], claims["fail_opens"]) == (1, 2, 0)
    assert claims["next_actions"] == {"softened the claim": 1}
