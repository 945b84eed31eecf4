import pytest

from tests.ratchet.project import BASELINE, CACHE, CONFIG, INSTALL, RESTART, TOKEN, Project, page

REASON = "Imported from the wiki"


def restart_baseline(project):
    return project.write({"c.md": page(RESTART), BASELINE: None}).run("ratchet", "init")


def merge(project):
    project.commit()
    project.git("branch", "--force", "main")


def test_a_higher_baseline_fails_until_it_has_a_reason(project):
    assert "Higher than main" in restart_baseline(project).stdout
    done = project.run("ratchet", "check")
    assert done.returncode == 1
    assert "Higher than main, and it has no reason: c.md filler: «Simply» restart" in done.stdout
    assert project.ratchet("add", "filler", "--reason", REASON)["added"] == 1
    done = project.run("ratchet", "check")
    assert done.returncode == 0
    assert f"Raised over main by 1 finding of filler, because: {REASON}" in done.stdout


def test_a_lower_total_does_not_hide_a_rise(project):
    restart_baseline(project.write({"a.md": page("Install it.")}))
    assert [rise["path"] for rise in project.ratchet("check")["base"]["rises"]] == ["c.md"]


def test_a_reason_can_be_typed_into_the_file(project):
    restart_baseline(project)
    project.write({BASELINE: project.read(BASELINE).replace("afterwards.", "afterwards. | A quotation")})
    assert project.ratchet("check")["status"] == "passed"


def test_a_new_rule_is_added_with_a_reason_and_allows_no_other(project):
    project.write({"docreview.toml": CONFIG.replace('"]', '", "wordy"]')})
    project.write({"c.md": page("Log in in order to see it.", RESTART)})
    project.ratchet("add", "wordy", "--reason", "New rule")
    assert project.changes() == (["c.md:5"], [])
    assert [line.endswith(" | New rule") for line in project.entries()] == [False, False, False, True]


@pytest.mark.parametrize(
    ("rule", "reason", "said"), [("hype", "Why", "doesn't run"), ("filler", " ", "empty")]
)
def test_add_needs_a_held_rule_and_a_reason(project, rule, reason, said):
    done = project.run("ratchet", "add", rule, "--reason", reason)
    assert (done.returncode, said in done.stderr) == (2, True)


def test_a_reason_on_the_base_excuses_no_further_rise(project):
    project.write({"c.md": page(RESTART)}).ratchet("add", "filler", "--reason", REASON)
    merge(project)
    project.write({"c.md": page(RESTART, RESTART)})
    done = project.run("ratchet", "add", "filler", "--reason", REASON)
    assert (done.returncode, "has that reason already" in done.stderr) == (1, True)
    project.write({BASELINE: project.read(BASELINE) + project.entries()[-1]})
    assert "its reason is on main already" in project.run("ratchet", "check").stdout
    project.ratchet("add", "filler", "--reason", "One more page")
    assert project.ratchet("check")["status"] == "passed"


def test_a_base_that_fell_since_the_branch_began_is_no_rise(project):
    project.git("switch", "--quiet", "main")
    project.write({"b.md": None}).ratchet("update")
    project.commit()
    project.git("switch", "--quiet", "work")
    project.write({"a.md": page(TOKEN)}).ratchet("update")
    assert project.ratchet("check")["base"] == {
        "status": "compared",
        "ref": "main",
        "reason": None,
        "rises": [],
    }


def test_the_base_can_be_named(project):
    restart_baseline(project)
    project.commit()
    project.git("update-ref", "refs/remotes/origin/release", "HEAD")
    assert project.run("ratchet", "check").returncode == 1
    assert project.run("ratchet", "check", "--base", "HEAD").returncode == 0
    assert project.run("ratchet", "check", env={"GITHUB_BASE_REF": "release"}).returncode == 0
    assert project.run("ratchet", "check", "--base", "nowhere").returncode == 2


def test_outside_git_the_base_is_not_checked(folder):
    project = Project(folder.root).write({"a.md": page(INSTALL, CACHE)})
    project.ratchet("init")
    done = project.run("ratchet", "check")
    assert (done.returncode, "was not checked: this folder is not in git" in done.stdout) == (0, True)


@pytest.mark.parametrize("options", [[], ["--no-single-branch"], ["--branch", "main"]])
def test_a_shallow_clone_says_that_the_base_is_not_checked(project, tmp_path, options):
    project.commit()
    project.git("clone", "--quiet", "--depth=1", *options, project.root.as_uri(), str(tmp_path / "ci"))
    outcome = Project(tmp_path / "ci").ratchet("check")
    assert (outcome["status"], outcome["base"]["status"]) == ("passed", "not-checked")
    assert "shallow" in outcome["base"]["reason"]


def test_with_no_default_branch_the_base_is_not_checked(project):
    project.git("branch", "--delete", "main")
    assert "--base REF" in project.ratchet("check")["base"]["reason"]
