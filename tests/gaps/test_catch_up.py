import pytest

from docreview.gaps.actions import set_status
from docreview.gaps.entries import today
from docreview.gaps.log import EVIDENCE, LOG
from docreview.gaps.relevance import open_gaps
from docreview.project.change import open_change
from tests.gaps.reviews import line, workspace


def commented(reviews, number, date, word):
    reviews.open(number, f"Then {word} a server.", updated_at=f"{date}T10:00:00Z")
    reviews.comment(number, f'"{word}" is jargon', date)


def test_history_is_mined_since_a_date_and_needs_no_answer_until_triaged(reviews):
    commented(reviews, 1, "2020-01-01", "nuke")
    commented(reviews, 2, "2020-02-01", "bounce")
    commented(reviews, 3, "2020-03-01", "bounce")
    assert reviews.clone.json("post-review", "--since", "2020-01-15")["pulls"] == ["PR-2", "PR-3"]
    assert [(gap.ref, gap.opened, gap.count) for gap in reviews.gaps] == [("PR-2", "2020-02-01", 2)]

    def required():
        return [gap.required for gap in open_gaps(open_change(workspace(reviews.clone)))[0]]

    assert required() == [False]
    set_status(workspace(reviews.clone), [reviews.gaps[0].id], "open")
    assert required() == [True]


def test_a_catch_up_reads_on_from_the_last_and_changes_nothing_when_nothing_is_new(reviews):
    commented(reviews, 1, "2020-01-01", "nuke")
    commented(reviews, 2, "2020-02-01", "bounce")
    reviews.catch_up()
    stored = reviews.clone.read(EVIDENCE)
    assert reviews.catch_up().pulls == ["PR-2"]
    assert reviews.clone.read(EVIDENCE) == stored


def test_a_failure_keeps_what_was_read_and_the_next_run_finishes(reviews):
    commented(reviews, 1, "2020-01-01", "nuke")
    commented(reviews, 2, "2020-02-01", "bounce")
    commented(reviews, 3, "2020-03-01", "yeet")
    reviews.github.fail("GET", "/pulls/2/reviews", 403, times=1)
    done = reviews.clone.run("post-review")
    assert done.returncode == 2
    assert "stopped at PR-2, with 2 left" in done.stderr
    assert [gap.ref for gap in reviews.gaps] == ["PR-1"]
    reviews.catch_up()
    assert [gap.ref for gap in reviews.gaps] == ["PR-1", "PR-2", "PR-3"]


def test_commits_are_fetched_only_for_comments_worth_reading(reviews):
    reviews.open(1)
    reviews.comment(1, "LGTM")
    reviews.catch_up()
    assert len(reviews.github.exchanges) == len(reviews.github.api_requests) == 4
    assert '"ref":"PR-1"' in reviews.clone.read(EVIDENCE)


def test_a_mined_repeat_leaves_a_logged_gap_as_it_is(reviews):
    reviews.clone.write({LOG: line('"nuke" is jargon', ref="PR-90")})
    commented(reviews, 1, "2020-01-01", "nuke")
    reviews.catch_up(since="2020-01-01")
    assert [(gap.count, gap.mined) for gap in reviews.gaps] == [(2, False)]


@pytest.mark.parametrize(("date", "is_retried"), [("2020-01-01", False), (today(), True)])
def test_a_pull_request_whose_commits_are_gone_hides_no_other(reviews, date, is_retried):
    commented(reviews, 1, date, "nuke")
    commented(reviews, 2, today(), "bounce")
    reviews.github.pulls[1]["base"]["sha"] = "1" * 40
    reviews.github.pulls[2]["updated_at"] = f"{today()}T11:00:00Z"
    assert "PR-1 was not read" in reviews.catch_up().warnings[0]
    assert [gap.ref for gap in reviews.gaps] == ["PR-2"]
    assert bool(reviews.catch_up().warnings) == is_retried
