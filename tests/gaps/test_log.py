import codecs
import os
import subprocess

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from docreview.core.errors import DocreviewError
from docreview.core.findings import DIMENSIONS
from docreview.core.trees import MemoryTree
from docreview.gaps.actions import add_gap, set_status
from docreview.gaps.entries import STATUSES, Entry
from docreview.gaps.log import EVIDENCE, LOG, create_log, read_log
from tests.gaps.reviews import line, statuses, workspace
from tests.support.sandbox import COMMAND

CLEAN = line('"in order to" not caught', ref="PR-311", dimension="completeness")
_AWKWARD = st.sampled_from(
    ["|", " | ", "\\", "\\|", "\n", "\r\n", "&#10;", "&", "#", " ", "\u2028", "\ufeff"]
)
_ENTRIES = st.builds(
    Entry,
    st.dates().map(str),
    st.integers(1, 10**6).map("PR-{}".format),
    st.sampled_from(DIMENSIONS),
    st.lists(_AWKWARD | st.text(min_size=1), min_size=1).map("".join),
    st.sampled_from(STATUSES),
)


def read(text):
    return read_log(MemoryTree({LOG: text}))


@seed(5)
@settings(max_examples=300, database=None, deadline=None)
@given(st.lists(_ENTRIES, max_size=4, unique_by=lambda entry: entry.gap_id), st.sampled_from(["\n", "\r\n"]))
def test_any_entries_round_trip(entries, newline):
    ledger = read("".join(entry.line() + newline for entry in entries))
    assert ledger.problems == []
    assert [entry for gap in ledger.gaps.values() for entry in gap.entries] == entries


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.replace("\n", "\r\n"),
        "\ufeff" + CLEAN,
        "\n\n# Our log\n" + CLEAN.rstrip(),
        CLEAN.replace(" | ", "|"),
        CLEAN.replace(" ", " \t\xa0"),
        CLEAN.upper(),
        CLEAN.replace("completeness", "complete").replace("PR-311", "#311").replace("2020-01-04", "2020/1/4"),
        CLEAN.replace('"in order to"', "“in order to”"),
        "Date | PR | Dimension | Description | Status\n" + CLEAN,
        "Logged | Where | Dimension | What | Status\n" + CLEAN,
        f"| date | ref | dimension | text | status |\n|---|:--|---|---|---|\n| {CLEAN.strip()} |\n",
    ],
)
def test_a_hand_edited_log_reads_the_same(typed):
    def summary(ledger):
        return ledger.problems, [(g.id, g.opened, g.ref, g.dimension, g.status) for g in ledger.gaps.values()]

    assert summary(read(typed)) == summary(read(CLEAN))


def test_an_accent_is_the_same_however_it_is_composed():
    assert len(read(line("caf\xe9") + line("cafe\u0301")).gaps) == 1


def test_typed_pipes_and_backslashes_stay():
    (gap,) = read(line(r"a | b in C:\new")).gaps.values()
    assert gap.text == r"a | b in C:\new"


def test_a_bad_line_is_reported_by_number_and_hides_no_other(repo):
    bad = [line("a", "done"), line("b", date="01/02/2020"), line("c", dimension="tone"), "half | a line\n"]
    repo.write({LOG: (line("first") + "".join(bad) + line("café") + line("last")).encode("latin-1")})
    repo.write({EVIDENCE: '{"type": "pull", "schema": 1, "date": "2020-02-31", "ref": "PR-1"}\n{"ty'})
    listed = repo.json("gaps", "list")
    assert [gap["text"] for gap in listed["gaps"]] == ["first", "last"]
    places = [warning.split(": ")[0] for warning in listed["warnings"]]
    assert places == [f"{LOG}:{number}" for number in range(2, 7)] + [f"{EVIDENCE}:1", f"{EVIDENCE}:2"]


def test_the_latest_date_gives_the_status_and_file_order_breaks_ties():
    text = line("a", "resolved", "2020-03-01") + line("a") + line("b", "resolved") + line("b", "mechanized")
    assert [gap.status for gap in read(text).gaps.values()] == ["resolved", "mechanized"]


def test_a_status_overrules_a_line_dated_in_the_future(repo):
    repo.write({LOG: line("a", date="2999-01-01")})
    set_status(workspace(repo), list(read(line("a")).gaps), "resolved")
    assert statuses(repo) == [("a", "resolved")]


@pytest.mark.parametrize(
    "stored",
    [line("a").rstrip().encode(), codecs.BOM_UTF16_BE + line("a").replace("\n", "\r\n").encode("utf-16-be")],
)
def test_appending_keeps_the_stored_bytes_and_their_encoding(repo, stored):
    repo.write({LOG: stored})
    add_gap(workspace(repo), "PR-2", "style", "é\n|")
    assert (repo.root / LOG).read_bytes().startswith(stored)
    assert statuses(repo) == [("a", "open"), ("é\n|", "open")]


def test_a_failed_write_leaves_the_log_whole(repo, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    add_gap(workspace(repo), "PR-1", "style", "a")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(DocreviewError, match="No space"):
        add_gap(workspace(repo), "PR-1", "style", "b")
    assert statuses(repo) == [("a", "open")]


def test_writers_at_once_lose_nothing(repo):
    commands = [[COMMAND, "gaps", "add", "--dimension", "style", f"gap {number}"] for number in range(5)]
    running = [subprocess.Popen(command, cwd=repo.root, stdout=subprocess.DEVNULL) for command in commands]
    assert [process.wait() for process in running] == [0] * 5
    assert sorted(statuses(repo)) == [(f"gap {number}", "open") for number in range(5)]


def test_two_branches_merge_cleanly(repo):
    assert create_log(str(repo.root)) == [LOG, "gaplog/.gitattributes"]
    assert create_log(str(repo.root)) == []
    repo.commit()
    for branch in ("one", "two"):
        repo.git("checkout", "--quiet", "-b", branch, "main")
        add_gap(workspace(repo), "PR-1", "style", branch)
        repo.commit()
    repo.git("merge", "--quiet", "-m", "Merge", "one")
    assert sorted(statuses(repo)) == [("one", "open"), ("two", "open")]


def test_a_log_that_links_outside_the_project_is_not_written(repo, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (repo.root / "gaplog").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(DocreviewError, match="outside the project"):
        add_gap(workspace(repo), "PR-1", "style", "a")
    assert list((tmp_path / "elsewhere").iterdir()) == []
