"""The working tree as a change."""

from docreview.core.errors import DocreviewError
from docreview.git.diff import changed_files
from docreview.git.repo import Repo
from docreview.git.trees import CommitTree
from docreview.markup.site import Comparison
from docreview.project.sites import open_site
from docreview.project.workspace import Workspace


def local_base(repo: Repo, ref: str | None = None) -> str:
    """The merge-base of HEAD with `ref` or the default branch. Before the first commit, the empty tree."""
    if ref is None and repo.commit("HEAD") is None:
        return repo.run("hash-object", "-t", "tree", "--stdin").strip()
    ref = ref or repo.default_branch()
    commit = repo.commit(ref)
    if commit is None:
        raise DocreviewError(f"--base {ref}: no such branch or commit; fetch it, or name another")
    base = repo.merge_base(commit, "HEAD")
    if base is None:
        advice = "run `git fetch --unshallow`" if repo.is_shallow else "name another with --base REF"
        raise DocreviewError(f"{ref} and HEAD have no commit in common here; {advice}")
    return base


def compare_with(workspace: Workspace, base_oid: str) -> Comparison:
    base = CommitTree(workspace.repo, base_oid)
    sites = (open_site(workspace, tree, workspace.config) for tree in (base, workspace.tree))
    return Comparison(next(sites), next(sites), changed_files(base, workspace.tree))
