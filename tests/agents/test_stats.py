import pytest

from docreview.agents.stats.shares import share
from tests.support.agents.client import Client


def test_the_interval_is_wilsons():
    found = share([True] * 8 + [False] * 2)
    assert (found.value, found.low, found.high) == (0.8, 0.4902, 0.9433)


def test_labels_on_a_sample_give_precision(repo):
    client = Client(repo)
    for command in (
        "gh pr merge 1",
        "gh pr merge 2",
        "gh pr merge 3",
        "DOCREVIEW_BYPASS=urgent gh pr merge 3",
    ):
        client.shell(command)
    first, second = repo.json("stats", "--sample", 2)["sample"]
    for block, word in ((first, "wrong"), (first, "right"), (second, "wrong")):
        repo.run("stats", "--label", block["id"], word)

    assert len(repo.json("stats", "--sample", 9)["sample"]) == 1
    report = repo.run("stats").stdout
    assert "precision   50% (1 of 2; 95% interval 9% to 91%)" in report
    assert "next        tried again 2, bypassed 1" in report
    assert repo.json("stats", "--since", "2999-01-01")["gates"] == {}


def test_a_torn_line_loses_no_other(repo):
    client = Client(repo)
    repo.write({".git/docreview/hooks/decisions.jsonl": '{"schema": 1, "at'})
    client.shell("gh pr merge 1")
    assert repo.json("stats")["total"]["blocks"] == 1


@pytest.mark.parametrize("arguments", [("--label", "abc", "right"), ("--before-after", "01/02/2027")])
def test_bad_arguments_are_named(repo, arguments):
    done = repo.run("stats", *arguments)
    assert done.returncode == 2
    assert f"`{arguments[1]}`" in done.stderr


def test_before_and_after(hosted):
    hosted.github.add_issue(50, "It crashes")
    hosted.github.issues["acme/docs", 50]["author_association"] = "NONE"
    pulls = [
        ("2026-11-20", "Fix the crash", "Fixes #50. All tests pass."),
        ("2026-11-21", "fix: links", "Reported by a customer.\n\n- [ ] Tests pass\n<!-- Verified? -->"),
        ("2026-11-22", "Add a page", "Verified."),
        ("2026-12-01", "Fix paging", "Before: `1 failed`. All tests pass now."),
        ("2025-01-01", "Fix an old bug", "Verified."),
        (None, "Fix that never merged", "Verified."),
    ]
    for number, (day, title, body) in enumerate(pulls, 1):
        times = {"merged_at": day and f"{day}T09:00:00Z", "updated_at": "2026-12-20T09:00:00Z"}
        hosted.open_pull(number, {}, title=title, body=body, **times)

    report = hosted.json("stats", "--before-after", "2026-12-01")

    shares = ("certified_without_failing_run", "found_by_user")
    found = [
        [report[side]["fixes"], *(report[side][key]["value"] for key in shares)]
        for side in ("before", "after")
    ]
    assert found == [[2, 0.5, 1], [1, 0, 0]]
