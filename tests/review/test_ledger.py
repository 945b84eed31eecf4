"""Answers and tickets stay with their work, and reach nothing else."""

import pytest

TICKET = "# Sessions\n\n- Explain how sessions end.\n"
DRAFT = {"a.md": "# A\n\nTODO\n"}


@pytest.fixture
def ticket(tmp_path):
    (tmp_path / "ticket.md").write_text(TICKET)
    return tmp_path / "ticket.md"


def rows(clone, *arguments):
    return [
        row["text"] for row in clone.json("run", *arguments)["dimensions"]["completeness"]["requirements"]
    ]


def test_a_renamed_branch_keeps_its_ticket_and_a_reused_name_starts_afresh(repo, ticket):
    repo.git("checkout", "--quiet", "-b", "fix")
    repo.write(DRAFT).run("run", "--ticket", ticket)
    repo.git("branch", "--move", "better")
    assert rows(repo) == ["Explain how sessions end."]
    repo.git("checkout", "--quiet", "-b", "fix")
    assert rows(repo) == []


@pytest.mark.parametrize("step", [["branch", "--move", "mine"], ["branch", "-D", "topic-7"]])
def test_the_pull_request_finds_its_branchs_ticket_under_another_name_or_none(hosted, ticket, step):
    hosted.open_pull(7, DRAFT)
    hosted.run("run", "--ticket", ticket)
    if "-D" in step:
        hosted.git("checkout", "--quiet", "main")
    hosted.git(*step)
    assert rows(hosted, "7") == ["Explain how sessions end."]


def test_a_ticket_named_on_main_goes_with_its_work(repo, ticket):
    repo.write(DRAFT).run("run", "--ticket", ticket)
    repo.git("checkout", "--quiet", "-b", "topic")
    assert rows(repo) == ["Explain how sessions end."]
    repo.commit()
    repo.git("checkout", "--quiet", "main")
    assert rows(repo.write({"other.md": "Other.\n"})) == []


def test_edits_to_a_ticket_file_travel_and_a_colleague_cannot_replace_it(hosted, ticket, tmp_path):
    hosted.open_pull(7, DRAFT)
    hosted.run("run", "7", "--ticket", ticket)
    ticket.write_text(TICKET + "- Explain who sees them.\n")
    hosted.run("run", "7")
    hosted.run("post", "7")
    colleague = hosted.clone(tmp_path / "colleague").write({"z.md": "# Z\n\n- Add a diagram.\n"})
    colleague.git("config", "user.name", "Colleague")
    assert rows(colleague, "7", "--ticket", "z.md") == [
        "Explain how sessions end.",
        "Explain who sees them.",
        "Add a diagram.",
    ]


def test_a_raised_requirement_outlives_the_link_to_its_ticket(answered):
    answered.run("answer", "7", "--item", "R1", "--raise")
    answered.github.pulls[7]["body"] = ""
    answered.run("run", "7")
    assert answered.json("complete", "7")["verdict"] == "changes-needed"


def test_a_waiver_covers_only_what_was_seen_and_follows_a_rename(hosted):
    hosted.open_pull(7, DRAFT)
    hosted.run("run", "7")
    hosted.push(7, {"a.md": "# A\n\nTODO\n\n## B\n\nTODO\n"})
    hosted.run("answer", "7", "--rule", "placeholder", "--dismiss", "One is meant.")
    assert hosted.run("run", "7").returncode == 1
    assert [item["place"] for item in hosted.json("complete", "7")["open"]] == ["a.md:7"]
    hosted.push(7, {"a.md": None, "b.md": DRAFT["a.md"]})
    assert hosted.run("run", "7").returncode == 0


def test_later_steps_go_on_with_the_base_of_the_run(repo):
    repo.git("branch", "release")
    repo.commit({"a.md": "Fine.\n"})
    repo.run("run", "--base", "release")
    assert repo.json("complete")["completed"]


def test_moved_text_and_comments_are_no_evidence(repo, ticket):
    repo.commit({"old.md": "<!-- They end at noon. -->\n\nSessions are short.\n"})
    repo.write(
        {"old.md": "<!-- They end at noon. -->\n", "new.md": "Sessions are short.\n", "x.py": "# They end.\n"}
    )
    repo.run("run", "--ticket", ticket)
    for answer in (
        ["--quote", "Sessions are short."],
        ["--quote", "They end."],
        ["--documented", "old.md:1"],
    ):
        assert repo.run("answer", "--item", "R1", *answer).returncode == 1
