import pytest

from docreview.forge.interface import MARKER
from docreview.gaps.actions import Example, add_gap, set_status
from docreview.gaps.entries import today
from docreview.gaps.log import EVIDENCE, LOG
from docreview.gaps.mechanize import broken_mechanizations, mechanize
from tests.gaps.reviews import CORRECTED, OFFENDING, line, statuses, suggestion, workspace

JARGON = '"spin up" is jargon'


def verdicts(result):
    return [(decision.verdict, decision.rule) for decision in result.comments]


def test_a_suggestion_becomes_an_open_gap_with_its_evidence(reviews):
    reviews.review(1, f"Sign in first. {OFFENDING} It listens.")
    assert reviews.log == line('"spin up" should be "start"', date=today())
    (example,) = reviews.gaps[0].examples
    assert (example.text, example.fixed, example.path) == (OFFENDING, CORRECTED, "docs/1.md")
    assert (example.draft.phrase, example.draft.replacement) == ("spin up", "start")


def test_what_is_left_out(reviews):
    reviews.open(1)
    first = reviews.comment(1, "Nice, thanks!")
    reviews.comment(1, "Is this true on Windows?")
    reviews.comment(1, JARGON, in_reply_to_id=first["id"])
    reviews.comment(1, JARGON, author="linter[bot]")
    reviews.comment(1, f"{MARKER} -->{JARGON}")
    reviews.comment(1, JARGON, association="NONE")
    reviews.github.add_review(1, JARGON, state="PENDING")
    reviews.github.add_comment(1, JARGON, author="author")
    reasons = "praise question reply bot docreview outsider unsent author".split()
    assert reviews.read(1).left_out == dict.fromkeys(reasons, 1)
    assert reviews.gaps == []
    reviews.clone.write({"docreview.toml": "[gaps]\ninclude_outsiders = true\n"})
    assert verdicts(reviews.read(1)) == [("gap", None)]


def test_comments_on_code_are_left_out(reviews):
    reviews.clone.open_pull(1, {"app.py": "x = 1\n", "ci.yml": "on: push\n"})
    reviews.github.add_inline(1, "app.py", 1, "Typo")
    reviews.github.add_inline(1, "ci.yml", 1, "Typo")
    reviews.github.add_review(1, "There is a typo.")
    assert reviews.read(1).left_out == {"not-documentation": 3}
    assert not (reviews.clone.root / "gaplog").exists()


def test_facts_and_flagged_text_are_counted_and_not_logged(reviews):
    reviews.open(1, "The token will expire in 30 days, so spin up a job.")
    reviews.comment(1, "It is 60 days, not 30.")
    reviews.comment(1, "Present tense, please.")
    assert verdicts(reviews.read(1)) == [("one-off", None), ("flagged", "future-tense")]
    assert reviews.log == ""
    reviews.comment(1, JARGON)
    assert verdicts(reviews.read(1)) == [("gap", None)]


@pytest.mark.parametrize("is_commit_gone", [False, True])
def test_the_text_is_read_as_it_stood(reviews, tmp_path, is_commit_gone):
    reviews.open(1)
    comment = reviews.comment(1, suggestion(CORRECTED))
    if is_commit_gone:
        comment["original_commit_id"] = "1" * 40
    reviews.clone.git("checkout", "--quiet", "topic-1")
    reviews.clone.push(1, {"docs/1.md": f"# Page\n\nA new first line.\n\n{CORRECTED}\n"})
    reviews.clone = reviews.clone.clone(tmp_path / "colleague", "--depth=1")
    reviews.read(1)
    assert reviews.gaps[0].examples[0].text == OFFENDING


def test_a_comment_on_no_line_finds_its_text_in_the_change(reviews):
    reviews.open(1)
    reviews.github.add_review(1, 'Looks good, but we say "start", not "spin up".')
    reviews.read(1)
    assert reviews.gaps[0].examples[0].fixed == CORRECTED


def test_without_write_no_file_changes(reviews):
    reviews.open(1)
    reviews.comment(1, JARGON)
    assert len(reviews.read(1, write=False).lines) == 1
    assert not (reviews.clone.root / "gaplog").exists()


def test_reading_again_adds_nothing_and_undoes_no_status(reviews):
    reviews.review(1)
    set_status(workspace(reviews.clone), [reviews.gaps[0].id], "resolved")
    stored = reviews.log, reviews.clone.read(EVIDENCE)
    assert reviews.read(1).left_out == {"already-read": 1}
    assert (reviews.log, reviews.clone.read(EVIDENCE)) == stored
    reviews.clone.write({EVIDENCE: None})
    reviews.read(1)
    assert (reviews.log, reviews.gaps[0].count) == (stored[0], 1)


def test_two_machines_log_one_gap_and_the_slower_undoes_nothing(reviews, tmp_path):
    reviews.review(1)
    first = reviews.clone
    set_status(workspace(first), [reviews.gaps[0].id], "resolved")
    reviews.clone = first.clone(tmp_path / "colleague")
    reviews.read(1)
    reviews.clone.write({path: first.read(path) + reviews.clone.read(path) for path in (LOG, EVIDENCE)})
    assert [(gap.status, gap.count) for gap in reviews.gaps] == [("resolved", 1)]
    set_status(workspace(reviews.clone), [reviews.gaps[0].id], "open")
    assert reviews.gaps[0].status == "open"


def test_a_repeat_is_counted_and_logs_no_line(reviews):
    reviews.clone.write({LOG: line(JARGON, ref="PR-90")})
    assert verdicts(reviews.review(2, "You spin up a node.")) == [("repeat", None)]
    assert (reviews.log, reviews.gaps[0].count) == (line(JARGON, ref="PR-90"), 2)


def test_a_repeat_reopens_a_mechanized_gap_only_if_the_rule_missed_it(reviews):
    reviews.review(1, "It reads JSON, YAML and TOML.", "Oxford comma")
    first = mechanize(workspace(reviews.clone), reviews.gaps[0].id).rule
    reviews.clone.publish()
    caught = reviews.review(2, "Pick red, green or blue.", "Missing serial comma here.")
    assert (verdicts(caught), reviews.gaps[0].status) == ([("repeat", first)], "mechanized")
    reviews.review(3, "It reads files, old streams and new sockets.", "Needs an Oxford comma.")
    assert [(gap.status, gap.count) for gap in reviews.gaps] == [("open", 3)]
    assert reviews.read(3).lines == []


def test_only_a_later_comment_reopens_a_resolved_gap(reviews):
    reviews.clone.write({LOG: line(JARGON, "resolved", "2020-06-01")})
    reviews.review(2, date="2020-05-01")
    assert statuses(reviews.clone) == [(JARGON, "resolved")]
    reviews.review(3)
    assert statuses(reviews.clone) == [(JARGON, "open")]


def test_a_gap_that_a_rule_now_catches_is_mechanized_until_a_person_reopens_it(reviews):
    reviews.review(1, "The job will spin up a server.")
    assert reviews.read(1).lines == []
    reviews.clone.write({"docreview.toml": '[terms]\n"spin up" = "start"\n'})
    reviews.read(1)
    assert [(gap.status, gap.rules) for gap in reviews.gaps] == [("mechanized", ["forbidden-term"])]
    assert broken_mechanizations(workspace(reviews.clone)) == []
    set_status(workspace(reviews.clone), [reviews.gaps[0].id], "open")
    assert reviews.read(1).lines == []


def test_a_link_that_breaks_only_outside_its_page_mechanizes_nothing(reviews):
    reviews.review(
        1, "See [the page](#page) and [the spec](https://example.com/x).", "The spec link is dead."
    )
    reviews.read(1)
    assert [gap.status for gap in reviews.gaps] == ["open"]


def test_a_gap_is_resolved_after_enough_pull_requests_and_days(reviews):
    reviews.clone.publish({"docreview.toml": "[gaps]\nresolve_after_pulls = 2\n"})
    reviews.clone.write({LOG: line("old")})
    add_gap(workspace(reviews.clone), "PR-1", "style", "new", Example("Some text."))
    reviews.review(2, CORRECTED, "LGTM")
    assert statuses(reviews.clone) == [("old", "open"), ("new", "open")]
    reviews.review(3, CORRECTED, "LGTM")
    assert statuses(reviews.clone) == [("old", "resolved"), ("new", "open")]


def test_requests_do_not_grow_with_files(reviews):
    def requests(number, pages):
        reviews.clone.open_pull(number, {f"{number}/{page}.md": OFFENDING for page in range(pages)})
        for page in range(pages):
            reviews.github.add_inline(number, f"{number}/{page}.md", 1, JARGON)
        before = len(reviews.github.exchanges)
        reviews.read(number, write=False)
        return len(reviews.github.exchanges) - before

    assert requests(1, 1) == requests(2, 8)


def test_a_token_in_a_comment_stays_out_of_the_log(reviews):
    token = "ghp_" + "a1" * 18
    reviews.review(1, f"Use {token} here, TK.", f"Placeholder left in, next to {token}")
    assert reviews.gaps
    assert token not in reviews.log + reviews.clone.read(EVIDENCE)
