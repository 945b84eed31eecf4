import pytest

from tests.ratchet.project import BASELINE, CACHE, CONFIG, INSTALL, RESTART, TOKEN, Project, page

LONG = "This sentence names " + ", ".join(f"part{number}" for number in range(30)) + "."


def test_a_new_finding_fails_and_is_named_alone(project):
    project.write({"a.md": page(INSTALL, RESTART, TOKEN)})
    done = project.run("ratchet", "check")
    assert done.returncode == 1
    assert [line.split()[:3] for line in done.stdout.splitlines() if ".md" in line] == [
        ["a.md:5:1", "warning", "filler"]
    ]
    assert "fix:" in done.stdout
    assert project.run("ratchet", "check", "--fail-on", "error").returncode == 0


@pytest.mark.parametrize(
    "files",
    [
        {"a.md": page("Read this first.", TOKEN, INSTALL.replace(" the ", "\nthe "))},
        {"a.md": page(INSTALL, TOKEN).replace("\n", "\r\n").encode("utf-16")},
        {"a.md": page(TOKEN), "b.md": page(CACHE, INSTALL)},
        {"a.md": None, "new folder/é.md": page(INSTALL, TOKEN)},
        {"a.md": page("Simply run the **new** installer on each host.", TOKEN.replace("one hour", "a day"))},
        {"a.md": None, "c.md": page(INSTALL, TOKEN.replace("The", "The access"))},
    ],
    ids=["shifted and reflowed", "saved otherwise", "moved", "renamed", "edited", "renamed and edited"],
)
def test_old_findings_stay_old(project, files):
    project.write(files)
    assert project.ratchet("check", "--strict")["status"] == "passed"
    project.ratchet("update")
    project.commit()
    outcome = project.ratchet("check", "--strict")
    assert (outcome["status"], outcome["allowed"], outcome["moved"]) == ("passed", 3, 0)


def test_a_rename_is_not_new_whether_staged_or_committed(project):
    project.git("mv", "a.md", "c.md")
    assert project.changes() == project.changes("--staged") == project.changes("c.md") == ([], [])
    project.commit()
    assert project.changes() == ([], [])


def test_fixing_one_finding_does_not_make_another_new(project):
    project.write({"c.md": page("The call will simply return the response.")})
    project.ratchet("add", "filler", "future-tense", "--reason", "Imported")
    project.write({"c.md": page("The call will return the response.")})
    assert project.changes() == ([], ["c.md filler: fixed"])


def test_a_long_sentence_can_be_edited_but_not_replaced(folder):
    project = Project(folder.root).write({"a.md": page(LONG)})
    project.ratchet("init")
    assert project.write({"a.md": page(LONG.replace("names", "now lists"))}).changes() == ([], [])
    assert project.write({"a.md": page(LONG.replace("part", "step"))}).changes()[0] == ["a.md:3"]


@pytest.mark.parametrize(
    ("sentences", "rule"),
    [
        (["Run the installer on each machine.", TOKEN, RESTART], "filler"),
        (
            [INSTALL, "The token expires after one hour.", "The key will expire after one hour."],
            "future-tense",
        ),
    ],
)
def test_one_fix_and_one_new_hit_do_not_cancel_out(project, sentences, rule):
    project.write({"a.md": page(*sentences)})
    assert project.changes() == (["a.md:7"], [f"a.md {rule}: fixed"])


def test_a_copied_file_is_new(project):
    project.write({"0.md": page(CACHE)})
    assert project.changes() == (["0.md:3"], [])


def test_the_copy_of_a_sentence_is_named_and_not_the_original(project):
    project.write({"a.md": page(TOKEN, INSTALL, TOKEN)})
    assert project.changes() == (["a.md:3"], [])
    project.commit()
    assert project.changes() == (["a.md:3"], [])


def test_a_drop_passes_and_strict_waits_for_the_update(project):
    project.write({"a.md": page(TOKEN), "b.md": None})
    done = project.run("ratchet", "check")
    assert done.returncode == 0
    assert "Dropped: a.md filler (fixed): «Simply» run the installer on each machine." in done.stdout
    assert "Dropped: b.md filler (file deleted)" in done.stdout
    assert project.run("ratchet", "check", "--strict").returncode == 1
    project.ratchet("update")
    assert project.run("ratchet", "check", "--strict").returncode == 0
    assert project.write({"a.md": page(INSTALL, TOKEN)}).changes() == (["a.md:3"], [])


def test_a_drop_says_when_the_config_caused_it(project):
    project.write({"docreview.toml": f'exclude = ["b.md"]\n{CONFIG}[rules]\nfuture-tense = "off"\n'})
    project.write({"docreview.toml": project.read("docreview.toml").replace(', "future-tense"', "")})
    assert project.changes() == ([], ["a.md future-tense: rule switched off", "b.md filler: file excluded"])


def test_an_unreadable_file_is_no_drop_and_no_pass(project):
    before = project.read(BASELINE)
    project.write({"a.md": b"caf\xe9"})
    done = project.run("ratchet", "check")
    assert done.returncode == 2
    assert "Not checked: a.md: not valid UTF-8" in done.stdout
    assert "Dropped" not in done.stdout
    assert project.write({"c.md": page(TOKEN)}).changes() == (["c.md:3"], [])
    assert project.ratchet("update")["unchecked"] == 2
    assert project.read(BASELINE) == before


@pytest.mark.parametrize("subset", [["--select", "future-tense"], ["README.md"]])
def test_a_subset_drops_nothing_outside_it(project, subset):
    before = project.read(BASELINE)
    project.write({"b.md": page("Clear the cache.", RESTART)})
    assert project.changes("--strict", *subset) == ([], [])
    project.ratchet("update", *subset)
    project.ratchet("init", *subset)
    assert project.read(BASELINE) == before


def test_text_that_leaves_a_subset_is_followed(project):
    project.write({"a.md": page(TOKEN), "b.md": page(CACHE, INSTALL)})
    assert project.changes("a.md") == project.changes("b.md") == ([], [])
    project.ratchet("update", "a.md")
    assert project.changes() == ([], [])


def test_a_sparse_checkout_drops_nothing(project):
    project.git("sparse-checkout", "set", "--no-cone", "/*", "!/b.md")
    outcome = project.ratchet("update")
    assert (outcome["dropped"], outcome["unchecked"]) == ([], 0)


def test_staged_reads_only_the_index(project):
    project.write({"draft.md": page(RESTART), "b.md": page(CACHE, RESTART)})
    assert project.changes("--staged") == ([], [])
    project.git("add", "b.md")
    project.write({"b.md": page(CACHE)})
    assert project.changes("--staged") == (["b.md:5"], [])


def test_a_subfolder_checks_the_whole_project(project):
    project.write({"docs/index.md": page("Read on."), "b.md": page(CACHE, RESTART)})
    assert "../b.md:5:1" in project.run("ratchet", "check", cwd="docs").stdout.replace("\\", "/")


def test_a_missing_baseline_or_a_misspelt_rule_is_an_error(repo):
    done = repo.run("ratchet", "check")
    assert (done.returncode, "ratchet init" in done.stderr) == (2, True)
    done = repo.write({"docreview.toml": '[ratchet]\nrules = ["filer"]\n'}).run("ratchet", "init")
    assert "docreview.toml:2: unknown rule `filer`; did you mean `filler`?" in done.stderr
