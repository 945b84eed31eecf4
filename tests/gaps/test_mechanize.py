import json

import pytest

from docreview.core.errors import DocreviewError
from docreview.gaps.actions import Example, add_gap
from docreview.gaps.mechanize import broken_mechanizations, mechanize
from tests.gaps.reviews import CORRECTED, OFFENDING, statuses, workspace

SWAP = '"spin up" should be "start"'


def logged(repo, text=SWAP, example=OFFENDING):
    return add_gap(workspace(repo), "PR-1", "style", text, example and Example(example)).gaps[0].id


def rule(rule_id, word):
    head = f'id = "{rule_id}"\ndimension = "style"\nkind = "existence"\nmessage = "m"\nfix = "f"\n'
    return {f"docreview-rules/{rule_id}.toml": f'{head}[options]\nwords = ["{word}"]\n'}


def test_a_swap_drafts_a_substitution_and_shows_what_it_flags(repo):
    repo.commit({"docs/a.md": "# A\n\nSpin up a node. `spin up` is code.\n"})
    result = mechanize(workspace(repo), logged(repo))
    assert (result.status, result.path) == ("mechanized", "docreview-rules/avoid-spin-up.toml")
    written = repo.read(result.path)
    for part in ('kind = "substitution"', f'match = ["{OFFENDING}"]', f'no_match = ["{CORRECTED}"]'):
        assert part in written
    assert [(f.path, f.line, f.suggestion) for f in result.findings] == [("docs/a.md", 3, "Start")]


@pytest.mark.parametrize(
    ("text", "example", "fine"),
    [
        ('drop "frankly"', "Frankly, it works.", "It works."),
        ('"Acmecloud" should be "AcmeCloud"', "Open Acmecloud.", "Open AcmeCloud."),
        ("`--nuke` was renamed to `--purge`", "Pass `--nuke` first.", "Pass `--purge` or `--nuke-all`."),
        ('"C:\\temp" → "a \'temp\' folder"', "Save it in C:\\temp now.", "Save it in C:\\ now."),
        ("No exclamation marks", "It works!", "It works."),
        ("Headings take sentence case", "## Set The Proxy", "## Set the proxy"),
        ('"spin up" not caught in step lists', "1. Spin\n   up a node.", "1. Spin the wheel."),
    ],
)
def test_each_kind_of_draft_flags_the_fault_and_not_its_correction(repo, text, example, fine):
    repo.write({"bad.md": example, "fine.md": fine})
    result = mechanize(workspace(repo), logged(repo, text, example))
    assert (result.refusal, [finding.path for finding in result.findings]) == (None, ["bad.md"])


def test_a_dry_run_changes_nothing(repo):
    result = mechanize(workspace(repo), logged(repo), write=False)
    assert result.draft and not (repo.root / result.path).exists()
    assert statuses(repo) == [(SWAP, "open")]


def test_a_rule_that_already_catches_it_is_used(repo):
    result = mechanize(workspace(repo), logged(repo, '"in order to" is wordy', "Stop in order to rest."))
    assert (result.status, result.rule, result.draft) == ("mechanized", "wordy", None)


def test_a_named_rule_must_catch_the_offending_words(repo):
    repo.write(rule("beside", "server") | rule("exact", "spin up"))
    gap = logged(repo)
    refused = repo.run("gaps", "mechanize", gap, "--rule", "beside")
    assert (refused.returncode, statuses(repo)) == (1, [(SWAP, "open")])
    assert "`beside` doesn't catch" in refused.stdout
    with pytest.raises(DocreviewError, match="did you mean `exact`"):
        mechanize(workspace(repo), gap, rule_id="exakt")
    assert mechanize(workspace(repo), gap, rule_id="exact").status == "mechanized"


def test_a_gap_needs_an_example_and_words_which_can_come_later(repo):
    gap = logged(repo, "Too breezy", None)
    assert "--example" in mechanize(workspace(repo), gap).refusal
    assert repo.run("gaps", "add", gap, "--example", OFFENDING).returncode == 0
    assert "--phrase" in mechanize(workspace(repo), gap).refusal
    assert repo.json("gaps", "mechanize", gap, "--phrase", "spin up")["status"] == "mechanized"


def test_files_are_kept_as_the_example(repo):
    repo.write({"docs/a.md": "# A\n\nSee [B](b.md#gone).\n", "docs/b.md": "# B\n\nText.\n"})
    files = ["--example", "docs/a.md", "--example", "docs/b.md"]
    (gap,) = repo.json("gaps", "add", "--dimension", "accuracy", "stale anchor", *files)["gaps"]
    repo.write({"docs/a.md": None})
    assert mechanize(workspace(repo), gap["id"], rule_id="broken-link").status == "mechanized"
    assert "no such file" in repo.run("gaps", "add", gap["id"], "--example", "docs/a.md").stderr


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ({"docreview-rules/avoid-spin-up.toml": None}, "no longer exists"),
        (rule("avoid-spin-up", "other"), "doesn't catch"),
        ({"docreview.toml": '[rules]\navoid-spin-up = "off"\n'}, "is off"),
    ],
)
def test_a_mechanization_breaks_with_its_rule(repo, edit, cause):
    gap = logged(repo)
    mechanize(workspace(repo), gap)
    assert broken_mechanizations(workspace(repo)) == []
    repo.write(edit)
    (problem,) = broken_mechanizations(workspace(repo))
    assert gap in problem and cause in problem


def test_a_draft_overwrites_no_file(repo):
    mine = {"docreview-rules/avoid-spin-up.toml": rule("mine", "other")["docreview-rules/mine.toml"]}
    repo.write(mine)
    assert mechanize(workspace(repo), logged(repo)).status == "mechanized"
    assert {path: repo.read(path) for path in mine} == mine


CELL = {"cell_type": "markdown", "source": ["Then spin up a node."]}
NOTEBOOK = json.dumps({"nbformat": 4, "metadata": {}, "cells": [CELL]}, indent=1)


@pytest.mark.parametrize(
    ("path", "page", "line"),
    [
        ("a.md", "# A\n\n- **First** [spin up](#a) a\n  node. Wait.\n", 3),
        ("a.md", "# A\n\n| Step | Time |\n|---|---|\n| Then spin up a node | 5 |\n", 5),
        ("a.md", "# A\n\n```text\nThen spin up a node.\n```\n", 4),
        ("a.md", "# A\r\n\r\nDon’t spin\xa0up a node.\r\n", 3),
        ("a.rst", "How to spin up\n==============\n\nText.\n", 1),
        ("a.rst", "A\n=\n\n.. note::\n\n   Then spin up a\n   node.\n", 6),
        ("a.adoc", "= A\n\n. Then spin up a node.\n", 3),
        ("a.ipynb", NOTEBOOK, 8),
        ("api.yaml", "openapi: 3.0.0\ninfo:\n  title: A\n  description: Then spin up a node.\n", 4),
    ],
)
def test_the_drafted_rule_flags_the_very_line_that_was_commented_on(reviews, path, page, line):
    reviews.clone.open_pull(1, {path: page})
    reviews.github.add_inline(1, path, line, 'We say "start", not "spin up".')
    reviews.read(1)
    result = mechanize(workspace(reviews.clone), reviews.gaps[0].id)
    assert (result.refusal, [(f.path, f.line) for f in result.findings]) == (None, [(path, line)])


def test_a_reopened_gap_gets_a_second_rule_for_what_the_first_missed(reviews):
    reviews.review(1, "It reads JSON, YAML and TOML.", "Oxford comma")
    first = mechanize(workspace(reviews.clone), reviews.gaps[0].id).rule
    reviews.clone.publish()
    reviews.review(2, "It reads files, old streams and new sockets.", "Oxford comma again")
    reviews.clone.write(rule("second", "streams and"))
    mechanize(workspace(reviews.clone), reviews.gaps[0].id, rule_id="second")
    assert [(gap.status, gap.rules) for gap in reviews.gaps] == [("mechanized", [first, "second"])]
    assert broken_mechanizations(workspace(reviews.clone)) == []
