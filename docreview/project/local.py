"""The working tree, or the index, as a change."""

from docreview.config.load import Config
from docreview.core.errors import DocreviewError
from docreview.core.trees import Tree
from docreview.git.diff import changed_files
from docreview.git.repo import GitError, Repo
from docreview.git.trees import CommitTree
from docreview.markup.site import Comparison
from docreview.project.sites import open_site
from docreview.project.workspace import Workspace


def local_base(repo: Repo, ref: str | None = None) -> str:
    """The merge-base of HEAD with `ref` or the default branch. Before the first commit, the empty tree."""
    if ref is None and repo.commit("HEAD") is None:
        return _empty_tree(repo)
    ref = ref or repo.default_branch()
    commit = repo.commit(ref)
    if commit is None:
        raise DocreviewError(f"--base {ref}: no such branch or commit; fetch it, or name another")
    base = repo.merge_base(commit, "HEAD", *filter(None, [repo.commit("MERGE_HEAD")]))
    if base is None:
        advice = "run `git fetch --unshallow`" if repo.is_shallow else "name another with --base REF"
        raise DocreviewError(f"{ref} and HEAD have no commit in common here; {advice}")
    return base


def staged_tree(repo: Repo) -> CommitTree:
    """The files that a commit made now would hold."""
    try:
        return CommitTree(repo, repo.run("write-tree").strip())
    except GitError:
        if unmerged := repo.fields("diff", "--name-only", "-z", "--diff-filter=U"):
            raise DocreviewError(f"{unmerged[0]} has a merge conflict; resolve it and `git add` it") from None
        raise


def next_parents(repo: Repo) -> list[str]:
    """What a commit made now would follow: HEAD, and the other side of a merge in progress."""
    return list(filter(None, map(repo.commit, ("HEAD", "MERGE_HEAD")))) or [_empty_tree(repo)]


def compare_with(workspace: Workspace, base_oid: str, head: Tree | None = None) -> Comparison:
    """`head` is the working tree unless it is given."""
    return compare(workspace, CommitTree(workspace.repo, base_oid), head or workspace.tree, workspace.config)


def compare(workspace: Workspace, base: CommitTree, head: Tree, config: Config) -> Comparison:
    return Comparison(
        open_site(workspace, base, config), open_site(workspace, head, config), changed_files(base, head)
    )


def _empty_tree(repo: Repo) -> str:
    return repo.run("hash-object", "-t", "tree", "--stdin").strip()
