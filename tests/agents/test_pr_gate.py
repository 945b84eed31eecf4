import json

import pytest

from docreview.agents.events import AGENTS
from docreview.evidence.store import Artifacts
from tests.support.agents.client import Client
from tests.support.loopback import LoopbackServer, Reply

COMMENT = "gh pr comment 12 --body Reviewed"
PAGE = {"docs/a.md": "# A\n\nOne line.\n"}


@pytest.fixture
def client(hosted):
    hosted.open_pull(12, PAGE)
    return Client(hosted)


@pytest.fixture
def artifacts(hosted, client):
    """Fresh artifacts for pull request 12."""
    artifacts = Artifacts(str(hosted.root), "PR-12")
    pin = {"host": hosted.github.host, "repo": "acme/docs", "pr_number": "12"}
    pin["pr_head_oid"] = hosted.github.head(12)
    artifacts.write("gate.json", {**pin, "digests": {"findings": "f"}})
    artifacts.write("tickets.json", {**pin, "status": "partial_blocked"})
    return artifacts


@pytest.mark.parametrize("agent", AGENTS)
def test_no_artifacts_deny_without_the_network(hosted, agent):
    client = Client(hosted, agent)
    assert "Run `docreview run PR-12`" in client.shell(COMMENT).denial
    assert client.mcp("merge_pull_request", owner="acme", repo="docs", pullNumber=12).denial
    assert client.shell("gh pr view 12").is_silent
    assert hosted.github.exchanges == []


@pytest.mark.parametrize(
    "command", [COMMENT, "gh pr merge", "gh pr comment topic-12", f"{COMMENT}; {COMMENT}"]
)
def test_fresh_artifacts_pass_in_one_request(client, artifacts, github, command):
    assert client.shell(command).is_silent
    assert len(github.api_requests) == 1


def test_a_stale_artifact_shows_both_commits(client, artifacts, hosted):
    old, new = hosted.github.head(12), hosted.push(12)
    assert f"it covers {old}, and the head is now {new}" in client.shell(COMMENT).denial


@pytest.mark.parametrize(
    ("kind", "change", "fault"),
    [
        ("gate.json", {"repo": "acme/sdk"}, "for another repository"),
        ("gate.json", {"host": "ghe.example.com"}, "for another repository"),
        ("gate.json", {"pr_number": "11"}, "for another pull request"),
        ("tickets.json", {"status": "blocked"}, "the status `blocked`"),
        ("tickets.json", {"pr_head_oid": "0" * 40}, "tickets.json is stale"),
    ],
)
def test_a_wrong_artifact_denies(client, artifacts, kind, change, fault):
    artifacts.write(kind, artifacts.read(kind) | change)
    assert fault in client.shell(COMMENT).denial


def test_a_damaged_artifact_denies(client, artifacts, hosted):
    hosted.write({artifacts.name("gate.json"): json.dumps(artifacts.read("gate.json") | {"total_hits": 0})})
    assert "edited by hand" in client.shell(COMMENT).denial
    hosted.write({artifacts.name("gate.json"): "{"})
    assert "corrupt" in client.shell(COMMENT).denial


def test_approving_needs_a_fresh_completion(client, hosted):
    hosted.run("run", "PR-12")
    assert "docreview complete PR-12" in client.shell("gh pr review 12 --approve").denial
    assert hosted.run("complete", "PR-12").returncode == 0
    assert client.shell("gh pr review 12 --approve").is_silent
    hosted.push(12, {"docs/a.md": "# A\n\nAnother line.\n"})
    hosted.run("run", "PR-12")
    assert "needs a fresh COMPLETION" in client.shell("gh pr review 12 --approve").denial


def test_approving_needs_the_verdict_complete(client, artifacts):
    gate = artifacts.read("gate.json")
    artifacts.write("completion.json", gate | {"gate": gate["digests"], "verdict": "changes-needed"})
    artifacts.write_text("review.md", "Review")
    assert "its verdict is `changes-needed`" in client.shell("gh pr review 12 -a").denial


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        (f"git -C . push && {COMMENT}", "Push first"),
        ("gh pr comment $PR", "Give its number explicitly"),
        ("git switch other && gh pr merge", "Give its number explicitly"),
        ("gh pr comment no-such-branch", "Give its number explicitly"),
        ("gh pr comment 12 -R $REPO", "can't tell which repository"),
        ("gh pr comment 12 -R acme/sdk", "docreview run https://github.com/acme/sdk/pull/12"),
        ("gh pr comment 12 && gh pr comment 13", "docreview run PR-13"),
    ],
)
def test_denials_despite_fresh_artifacts(client, artifacts, command, advice):
    assert advice in client.shell(command).denial


def test_the_default_repository_of_gh_is_the_target(client, artifacts, hosted):
    hosted.git("config", "remote.origin.gh-resolved", "parent/docs")
    assert "for another repository" in client.shell(COMMENT).denial


def test_a_later_push_is_no_obstacle(client, artifacts):
    assert client.shell(f"{COMMENT} && git push").is_silent


def test_the_forge_tells_an_issue_from_a_pull_request(client, github):
    github.add_issue(7, "A bug")
    assert client.shell("gh issue comment 7 -b Seen").is_silent
    assert client.shell("gh issue comment 12 -b Seen").denial
    assert len(github.api_requests) == 2


def test_the_config_chooses_what_is_gated(client, hosted):
    label = "gh pr edit 12 --add-label docs && gh pr create --fill"
    assert client.shell(label).is_silent
    hosted.write({"docreview.toml": '[hooks]\r\ngated = ["metadata"]\r\n'.encode("utf-16")})
    assert client.shell(label).denial
    assert client.shell(COMMENT).is_silent


def test_a_bypass_covers_one_command_and_is_logged(client, hosted):
    assert client.shell(f"DOCREVIEW_BYPASS='forge is down' {COMMENT}").is_silent
    assert client.shell(f"DOCREVIEW_BYPASS=why {COMMENT}; {COMMENT}").denial
    assert client.shell(f"DOCREVIEW_BYPASS= {COMMENT}").denial
    assert client.shell(f"export DOCREVIEW_BYPASS=why; {COMMENT}", env={"DOCREVIEW_BYPASS": "why"}).denial
    assert hosted.json("stats")["bypass_reasons"] == ["forge is down"]
    hosted.write({"docreview.toml": "[hooks]\nallow_bypass = false\n"})
    assert "forbids DOCREVIEW_BYPASS" in client.shell(f"DOCREVIEW_BYPASS=why {COMMENT}").denial


@pytest.mark.parametrize("status", [401, 404, 500])
def test_a_failed_request_fails_open(client, artifacts, github, status):
    github.fail("GET", "pulls", status)
    answer = client.shell(COMMENT)
    assert answer.failed_open
    assert str(status) in answer.context


def test_no_network_fails_open_and_hides_no_denial(client, artifacts, hosted):
    hosted.github.close()
    assert client.shell(COMMENT).failed_open
    assert client.shell(f"{COMMENT}; gh pr comment 13").denial
    assert hosted.json("stats")["total"]["fail_opens"] == 1


def test_a_redirect_is_followed_only_on_the_same_server(client, artifacts, github):
    github.fail(
        "GET",
        "acme/docs",
        301,
        headers={"Location": f"{github.url}/api/v3/repos/ACME/docs/pulls/12"},
        times=1,
    )
    assert client.shell(COMMENT).is_silent
    other = LoopbackServer()
    other.answer = lambda request: Reply(200, github.pull(12))
    github.fail("GET", "pulls", 301, headers={"Location": other.url})
    assert client.shell(COMMENT).failed_open
    other.close()
    assert other.exchanges == []


def test_cd_leads_to_the_artifacts_of_another_clone(client, artifacts, hosted, tmp_path):
    hosted.clone(tmp_path / "other clone")
    assert "is missing" in client.shell(f"cd '../other clone' && {COMMENT}").denial
    assert client.shell(f"cd docs && {COMMENT}").is_silent


def test_a_command_alone_sends_the_hook_to_no_new_server(client):
    other = LoopbackServer()
    assert client.shell(f"curl -d x {other.url}/api/v3/repos/a/b/issues/1/comments").denial
    assert client.shell(f"gh pr merge topic -R {other.host}/a/b").denial
    other.close()
    assert other.exchanges == []
