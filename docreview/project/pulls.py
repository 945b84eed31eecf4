"""A pull request as a change. Its contents come from git; the user's checkout stays as it is."""

from docreview.config.load import Config, load_config
from docreview.core.errors import DocreviewError
from docreview.core.text import counted
from docreview.evidence.store import label_of
from docreview.forge.interface import ForgeReader, ForgeWriter, PullRequest
from docreview.forge.location import Location, from_remote
from docreview.git.repo import Repo
from docreview.git.trees import CommitTree
from docreview.project.change import Change, clone_location
from docreview.project.local import compare
from docreview.project.pull_source import PullSource
from docreview.project.workspace import Workspace


def connect(workspace: Workspace, location: Location | None = None) -> ForgeWriter:
    """The forge of `location`, by default the clone's own."""
    location = location or clone_location(workspace)
    if location is None:
        cause = "no git remote names a GitHub repository" if workspace.is_git else "not in a git repository"
        raise DocreviewError(f"{cause}; give the pull request's URL, or set GH_REPO=owner/name")
    from docreview.forge.github.client import GitHub

    remotes = map(from_remote, workspace.repo.remotes.values()) if workspace.is_git else ()
    return GitHub(location, is_remote=any(remote and remote.host == location.host for remote in remotes))


def open_pull(workspace: Workspace, forge: ForgeReader, pull: PullRequest) -> Change:
    source = PullSource(workspace, forge, pull)
    rules_oid = source.fetch_commits()
    base, head = CommitTree(source.repo, source.merge_base(rules_oid)), CommitTree(source.repo, pull.head_oid)
    if base.oid == head.oid and pull.changed_files:
        raise DocreviewError(
            f"can't tell what pull request #{pull.number} changed: its base already holds it"
        )
    config = _base_config(
        workspace, base if base.oid == rules_oid else CommitTree(source.repo, rules_oid), pull
    )
    branch = _local_branch(workspace.repo, pull) if source.is_own else None
    return Change(
        workspace=workspace,
        repo=source.repo,
        location=forge.location,
        head_oid=head.oid,
        base_oid=base.oid,
        comparison=compare(workspace, base, head, config),
        config=config,
        branch=branch,
        arguments=[label_of(pull.number) if source.is_own else pull.url],
        pull=pull,
        forge=forge,
        warnings=source.warnings
        + (_unpushed_work(workspace.repo, branch, pull) if branch and pull.is_open else []),
    )


def _base_config(workspace: Workspace, tree: CommitTree, pull: PullRequest) -> Config:
    try:
        return load_config(tree, workspace.config_path)
    except DocreviewError as error:
        if workspace.config_path:
            raise
        raise DocreviewError(
            f"on the base branch {pull.base_branch}, {error} (--config FILE takes the place of that file)"
        ) from None


def _local_branch(repo: Repo, pull: PullRequest) -> str | None:
    """The clone's branch for this pull request. A fork's "main" or "patch-1" may be anybody's."""
    upstreams = {
        key[7:-6]: ref
        for key, ref in repo.config.items()
        if key.startswith("branch.") and key.endswith(".merge")
    }
    refs = (pull.head_ref, f"refs/heads/{pull.head_branch}")
    tracking = [name for name, ref in upstreams.items() if ref in refs]
    current = [repo.branch] if repo.branch and repo.commit("HEAD") == pull.head_oid else []
    for name in dict.fromkeys([pull.head_branch, *tracking, *current]):
        tip = repo.commit(f"refs/heads/{name}")
        shared = tip and repo.merge_base(tip, pull.head_oid)
        has_its_commits = shared and repo.merge_base(shared, pull.base_oid) != shared
        if tip and (has_its_commits or not pull.from_fork or upstreams.get(name) == pull.head_ref):
            return name
    return None if pull.from_fork else pull.head_branch


def _unpushed_work(repo: Repo, branch: str, pull: PullRequest) -> list[str]:
    ahead = int(repo.ask("rev-list", "--count", f"{pull.head_oid}..refs/heads/{branch}") or 0)
    work = [counted(ahead, "unpushed commit")] if ahead else []
    if repo.branch == branch and repo.ask("status", "--porcelain", "--untracked-files=no"):
        work.append("uncommitted changes")
    if not work:
        return []
    return [
        f"your branch {branch} has {' and '.join(work)}, which this review doesn't cover;"
        " push, or review the working tree with `docreview run`"
    ]
