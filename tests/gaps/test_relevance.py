from docreview.gaps.log import LOG
from docreview.gaps.relevance import open_gaps
from docreview.project.change import open_change
from docreview.project.workspace import Workspace
from tests.gaps.reviews import line


def asked(clone, name=None):
    gaps, _ = open_gaps(open_change(Workspace(str(clone.root)), name))
    return [(gap.text, gap.required) for gap in gaps]


def test_no_log_means_no_gaps(repo):
    assert asked(repo) == []


def test_five_are_required_and_a_phrase_in_the_change_comes_first(repo):
    others = "".join(line(f"other fault {number}") for number in range(8))
    repo.commit({LOG: line('"spin up" is jargon', date="2019-01-01") + others + line("gone", "resolved")})
    repo.write({"docs/a.md": "# A\n\nThen Spin\nup a server.\n"})
    gaps = asked(repo)
    assert gaps[0] == ('"spin up" is jargon', True)
    assert [required for _, required in gaps] == [True] * 5 + [False] * 4


def test_a_bad_line_is_a_warning(repo):
    repo.write({LOG: "nonsense\n" + line("fine")})
    gaps, (warning,) = open_gaps(open_change(Workspace(str(repo.root))))
    assert [gap.text for gap in gaps] == ["fine"]
    assert warning.startswith("gaplog/gaps.log:1: ")


def test_a_pull_request_answers_to_the_base_branch_and_sees_uncommitted_gaps(hosted):
    hosted.publish({LOG: line("shared") + line("closed since")})
    hosted.open_pull(7, {LOG: line("closed since"), "docs/a.md": "# A\n"})
    hosted.publish({LOG: line("shared") + line("closed since") + line("closed since", "resolved")})
    hosted.git("checkout", "--quiet", "topic-7")
    hosted.write({LOG: line("closed since") + line("just logged")})
    assert sorted(asked(hosted, "7")) == [("just logged", True), ("shared", True)]
