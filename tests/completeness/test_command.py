"""The installed command gives the rows that the scoring script does."""

from pathlib import Path

import pytest

from tools.score_tickets import read_cases, rows_of

CASES = read_cases(Path(__file__).parent / "cases/batch-1.jsonl")[::7]


def shown(sandbox, *arguments):
    rows = sandbox.json("run", *arguments)["dimensions"]["completeness"]["requirements"]
    return [(row["text"], row["verdict"], row["reason"]) for row in rows]


def scored(case):
    return [(row.text, row.verdict, row.reason) for row in rows_of(case)]


def edits(case):
    return dict.fromkeys(case["before"]) | case["after"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_a_ticket_file_and_a_linked_issue_give_the_same_rows(hosted, tmp_path, case):
    ticket = tmp_path / "ticket.md"
    ticket.write_text("# {title}\n\n{body}".format(**case["ticket"]), encoding="utf-8")
    hosted.publish(case["before"])
    hosted.github.add_issue(88, **case["ticket"])
    hosted.open_pull(7, edits(case), body="Fixes #88")
    assert shown(hosted, "7") == scored(case)
    assert shown(hosted, "--ticket", ticket) == scored(case)


def test_a_colleague_without_the_ticket_file_gets_the_same_verdict(hosted, tmp_path):
    ticket = tmp_path / "ticket.md"
    ticket.write_text("# Retries\n\n## Page\n\nb.md\n\n## Tasks\n\n- Say that `retry` waits 200 ms\n")
    hosted.publish({"b.md": "# B\n\nText.\n"})
    hosted.open_pull(7, {"a.md": "# A\n\n`retry` waits 200 ms.\n"})
    rows = shown(hosted, "7", "--ticket", ticket)
    assert [verdict for _, verdict, _ in rows] == ["needs-look"]
    hosted.run("post", "7")
    assert shown(hosted.clone(tmp_path / "colleague"), "7") == rows
