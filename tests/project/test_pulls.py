import pytest

from docreview.project.change import clone_location, open_change
from docreview.project.workspace import Workspace
from tests.support.sandbox import Sandbox

PAGE = {"docs/a.md": "# A\n\nOne.\n"}


def added(clone, name="PR-7"):
    change = open_change(Workspace(str(clone.root)), name)
    return {file.path: file.added for file in change.comparison.files}


def checkout_state(clone):
    refs = clone.git("for-each-ref", "refs/heads", "refs/remotes", "refs/tags")
    return refs, clone.git("log", "--oneline"), clone.git("status", "--porcelain", "--branch")


@pytest.mark.parametrize("options", [(), ("--depth=1",)])
def test_a_fork_is_read_without_touching_the_checkout(hosted, tmp_path, options):
    hosted.open_pull(7, PAGE, fork="someone/docs")
    hosted.github.pulls[7]["base"]["sha"] = hosted.publish({"docs/later.md": "Later.\n"})
    colleague = hosted.clone(tmp_path / "colleague", *options)
    hosted.publish({"docs/latest.md": "Latest.\n"})
    before = checkout_state(colleague)
    assert added(colleague) == {"docs/a.md": [1, 2, 3]}
    assert checkout_state(colleague) == before


def test_a_url_works_outside_any_clone_with_a_private_repository(hosted, tmp_path):
    hosted.open_pull(7, PAGE)
    hosted.github.is_private = True
    assert added(Sandbox(tmp_path / "empty"), hosted.github.pulls[7]["html_url"] + "/files") == {
        "docs/a.md": [1, 2, 3]
    }


def test_a_shallow_clone_finds_the_merge_base_when_the_forge_cannot(hosted, tmp_path):
    hosted.open_pull(7, PAGE)
    hosted.github.pulls[7]["base"]["sha"] = hosted.publish({"docs/later.md": "Later.\n"})
    hosted.github.fail("GET", "/compare/", 404)
    assert added(hosted.clone(tmp_path / "colleague", "--depth=1")) == {"docs/a.md": [1, 2, 3]}


def test_a_merged_pull_request_from_a_deleted_fork_keeps_its_change(hosted):
    head = hosted.open_pull(7, PAGE, state="closed", merged_at="2027-01-01T00:00:00Z", fork="gone/docs")
    hosted.git("checkout", "--quiet", "main")
    hosted.git("merge", "--quiet", "--no-ff", "-m", "Merge", head)
    hosted.publish()
    assert added(hosted, "7") == {"docs/a.md": [1, 2, 3]}


def test_unpushed_work_is_warned_of(hosted):
    hosted.open_pull(7, PAGE)
    assert open_change(Workspace(str(hosted.root)), "7").warnings == []
    hosted.commit({"docs/a.md": "Two.\n"})
    hosted.write({"docs/a.md": "Three.\n"})
    (warning,) = open_change(Workspace(str(hosted.root)), "7").warnings
    assert "1 unpushed commit and uncommitted changes" in warning


def test_a_merged_pull_request_keeps_its_change_when_the_base_commit_holds_it(hosted):
    head = hosted.open_pull(7, PAGE, state="closed", merged_at="2027-01-01T00:00:00Z")
    hosted.publish({"docs/other.md": "Other.\n"})
    hosted.git("merge", "--quiet", "-m", "Merge", head)
    hosted.github.pulls[7]["base"]["sha"] = hosted.publish()
    assert added(hosted) == {"docs/a.md": [1, 2, 3]}


def test_what_the_author_merges_from_the_base_branch_is_not_theirs(hosted):
    hosted.open_pull(7, PAGE)
    hosted.publish({"docs/later.md": "Later.\n"})
    hosted.git("checkout", "--quiet", "topic-7")
    hosted.git("merge", "--quiet", "-m", "Merge", "main")
    hosted.push(7)
    assert added(hosted) == {"docs/a.md": [1, 2, 3]}


def test_a_base_branch_that_is_gone_gives_a_warning(hosted):
    hosted.open_pull(7, PAGE, base="gone")
    assert "can't fetch gone" in open_change(Workspace(str(hosted.root)), "7").warnings[0]


def test_a_partial_clone_fetches_no_file_singly(hosted, tmp_path):
    hosted.github.bare.git("config", "uploadpack.allowFilter", "true")
    hosted.open_pull(7, {f"docs/{n}.md": f"Page {n}.\n" for n in range(30)})
    partial = hosted.clone(tmp_path / "partial", "--filter=blob:none")
    before = len(hosted.github.exchanges)
    assert len(added(partial)) == 30
    assert len(hosted.github.exchanges) - before < 15


def test_the_lock_of_a_killed_fetch_blocks_nothing(hosted, tmp_path):
    hosted.open_pull(7, PAGE)
    shallow = hosted.clone(tmp_path / "shallow", "--depth=1")
    added(shallow)
    shallow.write({".git/docreview/objects.git/shallow.lock": ""})
    hosted.push(7, {"docs/b.md": "B.\n"})
    assert "docs/b.md" in added(shallow)


def test_the_repository_is_the_one_that_git_and_gh_use(hosted):
    hosted.git("remote", "set-url", "--add", "origin", f"{hosted.github.url}/mirror/docs.git")
    assert clone_location(Workspace(str(hosted.root))).name == "acme/docs"
    hosted.git("config", "remote.origin.gh-resolved", "parent/docs")
    assert clone_location(Workspace(str(hosted.root))).name == "parent/docs"
