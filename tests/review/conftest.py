import pytest

TICKET = "- Explain how sessions end.\n- Explain who can see a session.\n"
PAGE = "# Sessions\n\nA session stops when you close the tab.\n\nEach one is verified by the agent.\n"


@pytest.fixture
def pull(hosted):
    """Pull request 7, after `run`. R1, R2 and one passive sentence are open."""
    hosted.publish({"docs/access.md": "# Access\n\nOnly admins can list them.\n"})
    hosted.github.add_issue(88, "Sessions", TICKET)
    hosted.open_pull(7, {"docs/sessions.md": PAGE}, body="Fixes #88")
    assert hosted.run("run", "7").returncode == 0
    return hosted


@pytest.fixture
def answered(pull):
    for answer in (
        ["--item", "R1", "--quote", "stops when you close the tab"],
        ["--item", "R2", "--documented", "docs/access.md:3"],
        ["--rule", "passive-voice", "--dismiss", "The agent is the point."],
    ):
        done = pull.run("answer", "7", *answer)
        assert done.returncode == 0, done.stderr
    return pull
