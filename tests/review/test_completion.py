import json
import os
import subprocess
import sys

import pytest

from docreview.evidence.store import seal
from tests.review.conftest import PAGE
from tests.support.sandbox import COMMAND

REVIEW = ".docreview/PR-7-review.md"


def open_ids(clone, *change):
    return [item["id"] for item in clone.json("complete", *change)["open"]]


def test_it_refuses_with_the_command_that_closes_each_item(pull):
    done = pull.run("complete", "7")
    assert done.returncode == 1
    assert "docreview answer PR-7 --item R1 --quote TEXT" in done.stdout
    assert [name[:2] for name in open_ids(pull, "7")] == ["R1", "R2", "F-"]
    assert not (pull.root / REVIEW).exists()


def test_answers_show_as_answers_and_dismissals_as_waivers(answered):
    assert answered.run("complete", "7").returncode == 0
    review = answered.read(REVIEW)
    assert "Verdict: complete" in review
    assert "**answered** | Test Writer quotes docs/sessions.md:3" in review
    assert "The agent is the point." in review.partition("### Waivers")[2]
    assert answered.run("verify", "7").returncode == 0


@pytest.mark.parametrize(
    ("answer", "verdict"), [(["--raise"], "changes-needed"), (["--deferred", "#9"], "deferred")]
)
def test_a_raised_or_deferred_requirement_is_not_complete(answered, answer, verdict):
    answered.run("answer", "7", "--item", "R2", *answer)
    assert answered.json("complete", "7")["verdict"] == verdict
    assert "Verdict: complete" not in answered.read(REVIEW)


@pytest.mark.parametrize(
    "answer",
    [
        ["--quote", "Only admins can list them."],
        ["--quote", "Sessions last a day."],
        ["--quote", "TEXT"],
        ["--documented", "docs/access.md:2"],
        ["--documented", "docs/access.md:99"],
        ["--documented", "../outside.md:1"],
        ["--note", "Looks fine."],
    ],
)
def test_an_answer_without_evidence_is_refused(pull, answer):
    assert pull.run("answer", "7", "--item", "R1", *answer).returncode == 1
    assert "R1" in open_ids(pull, "7")


def test_a_comment_is_no_evidence(pull):
    pull.push(7, {"docs/sessions.md": PAGE + "\n<!-- Owners see it. -->\n"})
    pull.run("run", "7")
    assert pull.run("answer", "7", "--item", "R2", "--quote", "Owners see it.").returncode == 1


def test_a_batch_is_all_or_nothing(pull):
    batch = [{"item": "R1", "raise": True}, {"item": "R2", "quote": "not there"}]
    assert pull.run("answer", "7", "--batch", "-", input=json.dumps(batch)).returncode == 1
    assert open_ids(pull, "7")[:2] == ["R1", "R2"]
    batch[1] = {"item": "R2", "deferred": "#9"}
    assert len(pull.json("answer", "7", "--batch", "-", input=json.dumps(batch))["open"]) == 1


def test_answers_carry_over_while_their_text_and_ticket_stay(answered):
    answered.push(7, {"docs/sessions.md": "Intro.\n\n" + PAGE})
    assert "stale" in answered.json("complete", "7")["problems"][0]
    answered.run("run", "7")
    assert open_ids(answered, "7") == []
    answered.push(7, {"docs/sessions.md": PAGE.replace("close the tab", "sign out")})
    answered.github.add_issue(
        88, "Sessions", "- Explain how sessions end.\n- Explain who can end a session.\n"
    )
    answered.run("run", "7")
    assert open_ids(answered, "7") == ["R1", "R2"]
    assert not (answered.root / REVIEW).exists()


def test_a_branchs_answers_and_tickets_carry_into_its_pull_request(hosted, tmp_path):
    (tmp_path / "ticket.md").write_text("# Sessions\n\n- Explain how sessions end.\n")
    hosted.open_pull(7, {"docs/sessions.md": "A session stops when you close the tab.\n"})
    hosted.run("run", "--ticket", tmp_path / "ticket.md")
    hosted.run("answer", "--item", "R1", "--quote", "close the tab")
    hosted.git("clean", "-xfd")
    gate = hosted.json("run", "7")
    assert [row["ticket"] for row in gate["dimensions"]["completeness"]["requirements"]] == ["ticket.md"]
    assert hosted.json("complete", "7")["verdict"] == "complete"
    assert hosted.json("run", "7", "--forget-tickets")["dimensions"]["completeness"]["requirements"] == []


def test_missed_requirements_and_findings_can_be_added_and_taken_back(answered):
    (row,) = answered.json("answer", "7", "--add-requirement", "Explain idle timeouts.")["items"]
    assert open_ids(answered, "7") == [row["id"]]
    answered.run("answer", "7", "--item", row["id"], "--withdraw")
    answered.run("answer", "7", "--add-finding", "It also stops at midnight.", "--at", "docs/sessions.md:3")
    assert answered.run("complete", "7").returncode == 0
    assert "It also stops at midnight." in answered.read(REVIEW)


def test_an_unreadable_ticket_blocks_until_it_is_dismissed(hosted):
    hosted.open_pull(7, {"docs/a.md": "Text.\n"}, body="Fixes #404")
    assert "--ticket FILE" in hosted.run("run", "7").stdout
    assert json.loads(hosted.read(".docreview/PR-7-tickets.json"))["status"] == "blocked"
    (name,) = open_ids(hosted, "7")
    hosted.run("answer", "7", "--item", name, "--dismiss", "Deleted as spam.")
    assert json.loads(hosted.read(".docreview/PR-7-tickets.json"))["status"] == "partial_blocked"
    assert hosted.run("complete", "7").returncode == 0


def test_answers_given_at_once_are_all_kept(pull):
    commands = [[COMMAND, "answer", "7", "--item", name, "--raise"] for name in ("R1", "R2", "passive-voice")]
    running = [subprocess.Popen(command, cwd=pull.root, stdout=subprocess.DEVNULL) for command in commands]
    assert [process.wait() for process in running] == [0, 0, 0]
    assert open_ids(pull, "7") == []


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_walks_through_the_open_items(pull):
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"1\nnot there\n1\nclose the tab\n\ndismiss\nFine here.\n")
    subprocess.run([COMMAND, "answer", "7"], cwd=pull.root, stdin=terminal, capture_output=True, timeout=60)
    assert open_ids(pull, "7") == ["R2"]


def forge_gate(clone):
    gate = json.loads(clone.read(".docreview/PR-7-gate.json"))
    gate |= {"findings": [], "total_hits": 0}
    clone.write({".docreview/PR-7-gate.json": json.dumps(gate | {"seal": seal(gate)})})


@pytest.mark.parametrize(
    ("tamper", "cause"),
    [
        (lambda clone: clone.write({".docreview/PR-7-tickets.json": None}), "missing"),
        (lambda clone: clone.write({".docreview/PR-7-gate.json": "{"}), "corrupt"),
        (forge_gate, "differs from what the scans find"),
        (lambda clone: clone.push(7), "stale"),
        (lambda clone: clone.github.add_issue(88, "Sessions", "- Add a diagram.\n"), "tickets have changed"),
        (lambda clone: clone.publish({"docreview.toml": "[rules]\nhype = 'off'\n"}), "rules have changed"),
        (lambda clone: clone.write({REVIEW: "All good.\n"}), "not written by COMPLETION"),
    ],
)
def test_verify_and_post_refuse_what_is_stale_missing_or_edited(pull, tamper, cause):
    assert pull.run("verify", "7").returncode == 0
    tamper(pull)
    done = pull.run("verify", "7")
    assert done.returncode == 1 and cause in done.stdout
    assert pull.run("post", "7").returncode == 1
    assert not pull.github.conversation[7]


def test_an_edit_to_the_working_tree_makes_a_local_review_stale(repo):
    repo.write({"a.md": "One.\n"}).run("run")
    assert repo.run("complete").returncode == 0
    assert repo.write({"a.md": "Two.\n"}).run("verify").returncode == 1
