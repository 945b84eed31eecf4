import pytest

from docreview.agents.gates.pr import is_gated
from docreview.agents.writes.mcp import mcp_writes
from docreview.agents.writes.script import script_writes
from docreview.config.sections.hook_defaults import HookDefaults
from tests.support.agents.client import cases


def test_every_labelled_command(tmp_path):
    found, expected = {}, {}
    for case in cases("commands"):
        writes = script_writes(case["command"], str(tmp_path))
        found[case["command"]] = [(write.pr, write.repo_name) for write in writes]
        expected[case["command"]] = [(case["pr"], case["repo"])] if case["write"] else []
    assert found == expected


@pytest.mark.parametrize(
    ("command", "action"),
    [
        ("gh pr review 1 -a", "approve"),
        ("gh pr review 1 -c -b -a", "review"),
        ("gh pr edit 1 -F body.md", "description"),
        ("gh pr edit 1 --add-label body", "metadata"),
        ("gh pr close 1 -c bye", "comment"),
        ("gh pr close 1", "metadata"),
        ("gh pr merge 1 --disable-auto", "metadata"),
        ("gh api repos/a/b/pulls/1/reviews -f event=APPROVE", "approve"),
        ("gh api repos/a/b/pulls/1/reviews --input approval.json", "approve"),
        (
            'echo \'{"event": "APPROVE"}\' > r.json; gh api repos/a/b/pulls/1/reviews --input r.json',
            "approve",
        ),
        ('gh api repos/a/b/pulls/1/reviews --input - <<E\n{"n": $N, "event": "APPROVE"}\nE', "approve"),
        ("gh api repos/a/b/pulls/1/reviews -f event=COMMENT -f body=APPROVE", "review"),
        ("gh api -X PATCH repos/a/b/pulls/1 -f title=body", "metadata"),
        ("gh api -X PATCH repos/a/b/pulls/1 --input absent.json", "description"),
        ("gh api repos/a/b/issues/1/assignees -f 'assignees[]=mira'", "metadata"),
        ("gh api repos/a/b/issues/comments/5/reactions -f content=+1", "metadata"),
    ],
)
def test_the_action(folder, command, action):
    folder.write({"approval.json": '\ufeff{"event": "APPROVE"}'})
    assert [write.action for write in script_writes(command, str(folder.root))] == [action]


def test_a_query_in_a_file_is_read(folder):
    folder.write({"threads.graphql": "query { viewer { login } }"})
    assert script_writes("gh api graphql -F query=@threads.graphql", str(folder.root)) == []


@pytest.mark.parametrize(
    ("tool", "arguments", "expected"),
    [
        ("pull_request_review_write", {"pullNumber": 3, "method": "create"}, [(3, True)]),
        ("pull_request_review_write", {"pullNumber": 3, "method": "delete_pending"}, [(3, False)]),
        ("update_pull_request", {"pullNumber": 3.0, "body": ""}, [(3, True)]),
        ("update_pull_request", {"pullNumber": "3", "title": "New"}, [(3, False)]),
        ("add_issue_comment", {"issue_number": 3}, [(3, True)]),
        ("add_issue_comment_reaction", {"comment_id": 3}, []),
        ("issue_write", {"method": "create", "body": "Text"}, []),
        ("create_pull_request", {"body": "Text"}, [(None, False)]),
        ("pull_request_read", {"pullNumber": 3}, []),
    ],
)
def test_mcp_tools(tool, arguments, expected):
    writes = mcp_writes(f"mcp__github__{tool}", {"owner": "a", "repo": "b", **arguments})
    assert [(write.pr, is_gated(write, HookDefaults.gated)) for write in writes] == expected


def test_explain_lists_every_write_and_runs_nothing(folder):
    command = "touch ran; gh pr edit 3 --add-label x && gh pr comment -R acme/sdk -b y"
    assert (
        folder.run("hooks", "explain", "--format", "json", "--", command).stdout.split()
        == (
            '{ "writes": [ { "pr": 3, "repo": null, "gated": false },'
            ' { "pr": "current", "repo": "acme/sdk", "gated": true } ] }'
        ).split()
    )
    assert list(folder.root.iterdir()) == []


def test_explain_takes_a_command_as_words(folder):
    done = folder.run("hooks", "explain", "--", "gh", "pr", "merge", "-b", "two words", "3")
    assert done.stdout == "merge: pull request 3 of this repository, gated\n"
