import subprocess

import pytest

from tests.review.conftest import PAGE
from tests.support.sandbox import COMMAND


def post(clone, number=7):
    clone.run("run", number)
    done = clone.run("post", number)
    assert done.returncode == 0, done.stderr
    return done


def counts(github):
    return len(github.reviews[7]), len(github.inline[7]), len(github.conversation[7])


def states(github):
    return {status["context"]: status["state"] for status in github.statuses[github.head(7)]}


def test_one_review_one_summary_and_two_statuses(hosted):
    github = hosted.github
    head = hosted.open_pull(7, {"a.md": "- Sign in first in order to start.\n\nLimit: TBD.\n"})
    post(hosted)
    assert counts(github) == (1, 2, 1)
    assert github.reviews[7][0]["commit_id"] == head
    assert "placeholder" in github.inline[7][0]["body"]
    assert "```suggestion\n- Sign in first to start.\n```" in github.inline[7][1]["body"]
    assert states(github) == {"docreview/scans": "failure", "docreview/completion": "pending"}


def test_open_rows_leave_completion_pending_and_answers_settle_it(pull):
    post(pull)
    assert states(pull.github) == {"docreview/scans": "success", "docreview/completion": "pending"}
    for name in ("R1", "R2", "passive-voice"):
        pull.run("answer", "7", "--item", name, "--dismiss", "Agreed with the author.")
    post(pull)
    assert states(pull.github)["docreview/completion"] == "success"
    (summary,) = pull.github.conversation[7]
    assert "Agreed with the author." in summary["body"].partition("### Waivers")[2]


def test_posting_again_never_duplicates_even_after_a_force_push(pull):
    post(pull)
    writes = len(
        [request for request in pull.github.api_requests if "/repos/" in request.path and request.body]
    )
    post(pull)
    assert writes == len([r for r in pull.github.api_requests if "/repos/" in r.path and r.body])
    pull.git("reset", "--quiet", "--hard", "main")
    head = pull.push(7, {"docs/sessions.md": "Intro.\n\n" + PAGE})
    post(pull)
    assert counts(pull.github) == (1, 1, 1)
    assert head in pull.github.conversation[7][0]["body"]


@pytest.mark.parametrize("after_storing", [True, False])
@pytest.mark.parametrize("path", ["/reviews", "/comments"])
def test_a_502_neither_duplicates_nor_loses_a_write(pull, path, after_storing):
    pull.github.fail("POST", path, 502, times=1, after_storing=after_storing)
    post(pull)
    assert counts(pull.github) == (1, 1, 1)


def test_a_refused_anchor_does_not_lose_the_review(pull):
    pull.github.fail("POST", "/reviews", 422, times=1)
    post(pull)
    post(pull)
    assert counts(pull.github) == (1, 0, 1)
    assert "passive-voice" in pull.github.reviews[7][0]["body"]


def test_a_pending_review_does_not_lose_the_summary(pull):
    pull.github.add_review(7, "", state="PENDING", author="writer")
    assert "pending review" in post(pull).stderr
    assert "passive-voice" in pull.github.conversation[7][0]["body"]


def test_a_finding_outside_the_diff_goes_to_the_summary(hosted):
    hosted.publish({"a.md": "See [the guide](b.md).\n", "b.md": "Text.\n"})
    hosted.open_pull(7, {"b.md": None})
    post(hosted)
    assert counts(hosted.github) == (0, 0, 1)
    assert "`a.md:1`" in hosted.github.conversation[7][0]["body"]


def test_repeats_are_grouped_and_too_many_overflow_into_the_summary(hosted):
    hosted.publish({"docreview.toml": "[post]\nmax_comments = 1\n"})
    hosted.open_pull(7, {"a.md": "".join(f"Job {n} will load. Size {n}: TBD.\n\n" for n in range(900))})
    post(hosted)
    post(hosted)
    assert counts(hosted.github) == (1, 1, 1)
    assert "884 more" in hosted.github.inline[7][0]["body"]
    assert "more. `docreview run` lists them all." in hosted.github.conversation[7][0]["body"]


@pytest.mark.parametrize(
    ("suggestion", "line"),
    [
        ("gets a check", "- Keep it. Each one gets a check by the agent. Done."),
        ("Checks run daily.", "- Keep it. Checks run daily. Done."),
        ("The agent verifies each one.", "- Keep it. The agent verifies each one. Done."),
        ("- Keep it. The agent verifies each one. Done.", "- Keep it. The agent verifies each one. Done."),
    ],
)
def test_a_persons_suggestion_may_rewrite_the_match_the_sentence_or_the_line(hosted, suggestion, line):
    hosted.open_pull(7, {"a.md": "- Keep it. Each one is verified by the agent. Done.\n"})
    hosted.run("run", "7")
    hosted.run("answer", "7", "--item", "passive-voice", f"--suggest={suggestion}")
    (comment,) = hosted.json("post", "7", "--dry-run")["comments"]
    assert f"```suggestion\n{line}\n```" in comment["body"]
    assert counts(hosted.github) == (0, 0, 0)


def test_text_stays_text(hosted):
    hosted.github.add_issue(88, "Docs", "- Explain to @someone how a | b works, as in #3 <img src=x>.\n")
    hosted.open_pull(7, {"a.md": "Type ```` ``` ```` in order to start.\n"}, body="Fixes #88")
    post(hosted)
    summary = hosted.github.conversation[7][0]["body"]
    assert "someone" in summary and "@someone" not in summary and "#3" not in summary
    assert r"a \| b" in summary and " <img" not in summary
    assert "`````suggestion" in hosted.github.inline[7][0]["body"]


def test_colleagues_and_ci_see_the_answers_that_a_member_posted(answered, tmp_path):
    for _ in range(110):
        answered.github.add_comment(7, "Thanks!")
    post(answered)
    colleague = answered.clone(tmp_path / "colleague")
    colleague.run("run", "7")
    assert colleague.json("complete", "7")["verdict"] == "complete"
    answered.github.login = "github-actions[bot]"
    post(colleague)
    assert len(answered.github.conversation[7]) == 111


def test_an_outsiders_marker_answers_and_silences_nothing(answered, tmp_path):
    post(answered)
    answered.github.conversation[7][0] |= {
        "author_association": "NONE",
        "user": answered.github.pull(7)["user"],
    }
    colleague = answered.clone(tmp_path / "colleague")
    post(colleague)
    assert states(answered.github)["docreview/completion"] == "pending"
    assert len(answered.github.conversation[7]) == 2


def test_a_change_with_no_documentation_passes_and_posts_nothing(hosted):
    hosted.github.add_issue(88, "Bug", "- Add a retry.\n")
    hosted.open_pull(7, {"app.py": "print('hi')\n"}, body="Fixes #88")
    post(hosted)
    assert hosted.json("complete", "7")["verdict"] == "complete"
    assert counts(hosted.github) == (0, 0, 0)
    assert set(states(hosted.github).values()) == {"success"}


def test_a_read_only_token_outside_a_workflow_is_an_error(pull):
    pull.github.is_read_only = True
    done = pull.run("post", "7")
    assert done.returncode == 2 and "403" in done.stderr


def test_two_posts_at_once_post_once(pull):
    running = [
        subprocess.Popen([COMMAND, "post", "7"], cwd=pull.root, stdout=subprocess.DEVNULL) for _ in range(2)
    ]
    assert [process.wait() for process in running] == [0, 0]
    assert counts(pull.github) == (1, 1, 1)


def test_failures_of_optional_requests_lose_nothing(pull):
    pull.github.fail("GET", "/files$|/status$", 404)
    pull.github.fail("POST", "/graphql", 404)
    pull.github.fail("POST", "/statuses/", 502, times=1)
    post(pull)
    assert counts(pull.github) == (1, 1, 1)
    assert len(states(pull.github)) == 2


def test_a_review_by_another_config_says_so(hosted):
    hosted.open_pull(7, {"a.md": "TBD\n"})
    hosted.write({"mine.toml": "[rules]\nplaceholder = 'off'\n"}).run("run", "7", "--config", "mine.toml")
    statuses = hosted.json("post", "7", "--config", "mine.toml")["statuses"]
    assert "uses the config mine.toml" in statuses[1]["description"]


def test_a_head_that_moves_while_posting_is_refused(pull, monkeypatch):
    github = pull.github
    files = github.files

    def push_while_listing(number):
        pull.push(number)
        return files(number)

    monkeypatch.setattr(github, "files", push_while_listing)
    done = pull.run("post", "7")
    assert done.returncode == 1 and "the head moved" in done.stderr
    assert counts(github) == (0, 0, 0)


def test_a_renamed_repository_is_posted_to_under_its_new_name(pull):
    github = pull.github
    moved = {"Location": f"{github.url}/api/v3/repos/acme/docs/pulls/7"}
    github.fail("GET", "/repos/acme/old/pulls/7$", 301, headers=moved)
    github.pulls[7]["body"] = ""
    for step in ("run", "post"):
        assert pull.run(step, "7", env={"GH_REPO": "acme/old"}).returncode == 0
    assert counts(github) == (1, 1, 1)
