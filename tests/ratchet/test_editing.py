import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from docreview.core.errors import DocreviewError
from docreview.project.workspace import Workspace
from docreview.ratchet.editing import update
from docreview.ratchet.scope import Scope
from tests.ratchet.project import BASELINE, CACHE, INSTALL, RESTART, TOKEN, Project, page


def test_init_writes_one_sorted_line_a_finding(project):
    fields = [line.split(" | ") for line in project.entries()]
    assert [(path, rule, excerpt) for path, rule, _, excerpt in fields] == [
        ("a.md", "filler", "«Simply» run the installer on each machine."),
        ("a.md", "future-tense", "The token «will expire» after one hour."),
        ("b.md", "filler", "You can «simply» clear the cache from the menu."),
    ]
    assert project.git("ls-files").split() == ["README.md", "a.md", "b.md", BASELINE, "docreview.toml"]


def test_init_never_raises_a_baseline(project):
    before = project.read(BASELINE)
    done = project.write({"c.md": page(RESTART)}).run("ratchet", "init")
    assert done.returncode == 1
    assert "ratchet add filler --reason" in done.stdout
    assert project.read(BASELINE) == before


def test_update_only_lowers_and_keeps_comments(project):
    project.write({BASELINE: project.read(BASELINE) + "# Ask the docs team.\n"})
    outcome = project.write({"a.md": page(TOKEN, RESTART), "b.md": None}).ratchet("update")
    assert (len(outcome["dropped"]), len(outcome["findings"])) == (2, 1)
    assert [line.split(" | ")[1] for line in project.entries()] == ["future-tense"]
    assert "# Ask the docs team." in project.read(BASELINE)
    assert project.changes() == (["a.md:5"], [])


def test_init_tidies_the_blank_lines_that_updates_leave(project):
    project.write({"a.md": page(INSTALL)}).ratchet("update")
    assert "\n\n\n" in project.read(BASELINE)
    project.ratchet("init")
    assert "\n\n\n" not in project.read(BASELINE)
    assert len(project.entries()) == 2


def test_a_bad_baseline_is_never_overwritten(project):
    spoilt = project.read(BASELINE) + "=======\n"
    project.write({BASELINE: spoilt, "b.md": None})
    for action in ("init", "update", "check"):
        done = project.run("ratchet", action)
        assert (done.returncode, f"{BASELINE}:11: merge conflict" in done.stderr) == (2, True)
    assert project.read(BASELINE) == spoilt


def test_runs_at_once_keep_each_others_work(folder):
    names = [f"{number}.md" for number in range(5)]
    project = Project(folder.root).write(dict.fromkeys([*names, "kept.md"], page(CACHE)))
    project.ratchet("init")
    project.write(dict.fromkeys(names, page("Clear the cache.")))
    with ThreadPoolExecutor(len(names)) as pool:
        list(pool.map(lambda name: project.ratchet("update", name), names))
    assert [line.split(" | ")[0] for line in project.entries()] == ["kept.md"]


def test_a_write_that_is_cut_short_leaves_the_baseline_whole(project, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    before = project.write({"b.md": None}).read(BASELINE)
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(DocreviewError, match="No space left"):
        update(Scope(Workspace(str(project.root))))
    assert project.read(BASELINE) == before
