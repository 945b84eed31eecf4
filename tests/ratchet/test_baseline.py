import random

import pytest

from docreview.core.errors import DocreviewError
from docreview.core.text import decode
from docreview.ratchet.baseline import Baseline, parse_baseline
from docreview.ratchet.entries import Entry
from tests.ratchet.project import BASELINE, CACHE, INSTALL, TOKEN, page

ENTRIES = [Entry(f"{n // 6}.md", "filler", f"{n:012x}", f"«just» step {n}") for n in range(300)]
TEXT = Baseline.empty().edited({}, ENTRIES[:2]).text()


def lines(baseline):
    return [entry.line() for entry in baseline.entries]


@pytest.mark.parametrize(
    "path", ["my docs/café.md", "a|b.md", "#1.md", " a.md", "100%25.md", "a\nb.md", "=======.md", "\u3000.md"]
)
def test_any_path_and_reason_round_trip(path):
    written = Baseline.empty().edited({}, [Entry(path, "filler", "a" * 12, "", "this | that")])
    [entry] = parse_baseline(written.text()).entries
    assert (entry.path, entry.reason) == (path, "this | that")


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("\n\n", "\n").replace(" | ", "|").rstrip().encode(),
        TEXT.replace("\n", " \n\t").replace(" | ", "\xa0|\t").encode(),
        f"\n# Ours.\n{TEXT}# The end.".encode(),
    ],
)
def test_a_file_saved_or_edited_by_hand_reads_the_same(saved):
    assert lines(parse_baseline(decode(saved))) == [entry.line() for entry in ENTRIES[:2]]


def test_every_bad_line_is_reported_by_number():
    with pytest.raises(DocreviewError) as raised:
        parse_baseline(f"{TEXT}<<<<<<< HEAD\noops\na.md | filler | 3 | text\n")
    assert [line.split()[:3] for line in str(raised.value).splitlines()] == [
        [f"{BASELINE}:9:", "merge", "conflict"],
        [f"{BASELINE}:10:", "expected", "`path"],
        [f"{BASELINE}:11:", "the", "third"],
    ]


@pytest.mark.parametrize(("text", "advice"), [("", "first line"), (TEXT.replace("t 1", "t 2"), "upgrade")])
def test_the_format_is_checked(text, advice):
    with pytest.raises(DocreviewError, match=advice):
        parse_baseline(text)


def test_branches_that_fix_neighbouring_findings_merge(project):
    branches = {
        "one": {"a.md": page("Install it.", TOKEN)},
        "two": {"a.md": page(INSTALL, "It expires.")},
        "three": {"b.md": None},
    }
    for name, files in branches.items():
        project.git("switch", "--quiet", "--create", name, "main")
        project.write(files).ratchet("update")
        project.commit()
    project.git("switch", "--quiet", "main")
    for name in branches:
        project.git("merge", "--no-edit", name)
    assert project.entries() == []
    assert project.ratchet("check", "--strict")["status"] == "passed"


def test_an_edit_merges_with_a_fix_beside_it(project):
    project.write({"b.md": page(CACHE.replace("menu", "toolbar"))}).ratchet("update")
    project.commit()
    project.git("switch", "--quiet", "main")
    project.write({"a.md": None}).ratchet("update")
    project.commit()
    project.git("merge", "--no-edit", "work")
    assert ["toolbar" in entry for entry in project.entries()] == [True]


def test_any_separate_fixes_merge_round_after_round(repo):
    chance = random.Random(1)
    repo.commit({BASELINE: Baseline.empty().edited({}, ENTRIES).text()})
    for number in range(12):
        baseline = parse_baseline(repo.read(BASELINE))
        start = chance.randrange(len(baseline.entries) - 20)
        fixed = chance.sample(baseline.entries[start : start + 20], 16)
        repo.git("switch", "--quiet", "--create", f"fix-{number}")
        repo.commit({BASELINE: baseline.edited(dict.fromkeys(fixed[:8])).text()})
        repo.git("switch", "--quiet", "main")
        repo.commit({BASELINE: baseline.edited(dict.fromkeys(fixed[8:])).text()})
        repo.git("merge", "--no-edit", f"fix-{number}")
        assert lines(parse_baseline(repo.read(BASELINE))) == lines(baseline.edited(dict.fromkeys(fixed)))
