"""Only what a change adds counts."""

import pytest

OLD = "# Guide\n\nThe job will run at noon and then it\nstops for the day.\n\nSize: TBD.\n\nThe end.\n"


@pytest.fixture
def guide(repo):
    repo.commit({"docs/guide.md": OLD})
    return repo


def test_only_added_text_is_reported_and_untracked_files_count(guide):
    guide.write({"docs/guide.md": OLD + "\nThe cache will fill.\n", "docs/new é.md": "Limit: TBD.\n"})
    assert guide.hits("run") == [
        ("future-tense", "docs/guide.md", 10, 11),
        ("placeholder", "docs/new é.md", 1, 8),
    ]


@pytest.mark.parametrize(
    "edit",
    [
        {"docs/guide.md": OLD.replace("will run at", "will\nrun at").replace("it\nstops", "it stops")},
        {"docs/guide.md": OLD.replace("Size: TBD.\n\n", "") + "\nSize: TBD.\n"},
        {"docs/guide.md": None, "docs/moved.md": OLD},
        {"docs/guide.md": OLD.replace("Size: TBD.\n\n", ""), "docs/size.md": "# Size\n\nSize: TBD.\n"},
        {"docs/guide.md": OLD.replace("\n", "\r\n")},
        {"docs/guide.md": OLD.encode("utf-16")},
    ],
    ids=["reflowed", "moved down", "renamed", "moved out", "crlf", "utf-16"],
)
@pytest.mark.parametrize("committed", [False, True])
def test_old_text_makes_no_new_hits(guide, edit, committed):
    guide.git("checkout", "--quiet", "-b", "topic")
    (guide.commit if committed else guide.write)(edit)
    assert guide.hits("run") == []


def test_a_copy_of_old_text_is_new(guide):
    guide.write({"docs/guide.md": OLD + "\nSize: TBD.\n"})
    assert guide.hits("run") == [("placeholder", "docs/guide.md", 10, 7)]


def test_a_line_added_inside_an_old_code_block_is_code(repo):
    repo.commit({"a.md": "```\none\n```\n"})
    repo.write({"a.md": "```\none\nTBD\n```\n"})
    assert repo.hits("run") == []


def test_git_settings_change_nothing(guide, scratch_home):
    settings = (
        "[core]\nautocrlf=true\nquotepath=true\n[color]\nui=always\n[diff]\nexternal=false\nnoprefix=true\n"
    )
    with (scratch_home / ".gitconfig").open("a") as file:
        file.write(settings + "renames=false\nrelative=true\ninterHunkContext=9\n")
    guide.write({"docs/guide.md": "Top.\n\n" + OLD + "\nIt will fill.\n", ".gitattributes": "*.md -diff\n"})
    findings = guide.json("run", cwd="docs")["findings"]
    assert [(f["path"], f["line"]) for f in findings] == [("docs/guide.md", 12)]


def test_a_worktree_and_a_submodule_work(guide, tmp_path):
    guide.commit({".gitmodules": '[submodule "theme"]\npath = theme\nurl = ../theme\n'})
    guide.git("update-index", "--add", "--cacheinfo", f"160000,{guide.git('rev-parse', 'HEAD')},theme")
    guide.git("commit", "--quiet", "-m", "Add a submodule")
    guide.git("worktree", "add", "--quiet", "-b", "topic", str(tmp_path / "second"))
    second = type(guide)(tmp_path / "second").write(
        {"b.md": "Limit: TBD. See [the theme](theme/README.md).\n"}
    )
    assert second.hits("run") == [("placeholder", "b.md", 1, 8)]


def test_a_link_cannot_read_outside_the_repository(hosted, tmp_path):
    (tmp_path / "secret.md").write_text("The secret is TBD.\n")
    (hosted.root / "leak.md").symlink_to(tmp_path / "secret.md")
    local = hosted.json("run")
    hosted.open_pull(7, {})
    for gate in (local, hosted.json("run", "7")):
        assert gate["findings"] == []
        assert "outside" in next(skip["reason"] for skip in gate["skipped"] if skip["path"] == "leak.md")


def test_the_default_branch_must_be_clear(repo):
    repo.git("branch", "master")
    done = repo.run("run")
    assert done.returncode == 2 and "--base" in done.stderr
    assert repo.run("run", "--base", "master").returncode == 0


def test_a_repository_with_no_commit_is_all_new(folder):
    folder.git("init", "--quiet")
    assert folder.write({"a.md": "Limit: TBD.\n"}).hits("run") == [("placeholder", "a.md", 1, 8)]


def test_a_draft_that_gets_published_is_new(repo):
    repo.commit({"docreview.toml": "exclude = ['drafts/']\n", "drafts/a.md": "Limit: TBD.\n"})
    repo.git("mv", "drafts", "docs")
    assert repo.hits("run") == [("placeholder", "docs/a.md", 1, 8)]


def test_an_error_that_a_deletion_uncovers_is_new(repo):
    repo.commit({"a.md": "Old: TODO.\n\n<!--\nLimit: TBD.\n-->\n"})
    repo.write({"a.md": "Old: TODO.\n\nLimit: TBD.\n"})
    assert repo.hits("run") == [("placeholder", "a.md", 3, 8)]


def test_a_fixed_error_excuses_no_new_one_in_another_page(repo):
    repo.commit({"a.md": "# A\n\nTODO\n"})
    repo.write({"a.md": "# A\n\nDone.\n", "b.md": "# B\n\nTODO\n"})
    assert repo.hits("run") == [("placeholder", "b.md", 3, 1)]


def test_a_merge_in_progress_is_not_blamed_on_the_writer(repo):
    repo.git("branch", "topic")
    repo.commit({"theirs.md": "Limit: TBD.\n"})
    repo.git("checkout", "--quiet", "topic")
    repo.commit({"mine.md": "Fine.\n"})
    repo.git("merge", "--no-commit", "main")
    assert repo.json("run")["files"] == ["mine.md"]


def test_a_sparse_checkout_has_all_of_its_pages_and_rules(repo):
    repo.run("rules", "new", "ours")
    repo.commit({"docs/a.md": "A.\n", "api/b.md": "B.\n"})
    repo.git("sparse-checkout", "set", "docs")
    repo.write({"docs/a.md": "Send an e-mail about [it](../api/b.md).\n"})
    assert repo.hits("run") == repo.hits("scan") == [("ours", "docs/a.md", 1, 9)]
