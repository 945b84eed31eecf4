"""A pull request as a change. Its contents come from git; the user's checkout stays as it is."""

import os
from collections.abc import Sequence
from contextlib import suppress

from docreview.config.load import load_config
from docreview.core.errors import DocreviewError
from docreview.core.text import counted
from docreview.evidence.store import label_of
from docreview.forge.interface import ForgeError, ForgeReader, ForgeWriter, PullRequest
from docreview.forge.location import Location, from_remote
from docreview.git.diff import changed_files
from docreview.git.fetch import bare_store, cache_folder, fetch
from docreview.git.repo import GitError, Repo
from docreview.git.trees import CommitTree
from docreview.markup.site import Comparison
from docreview.project.change import Change, clone_location
from docreview.project.sites import open_site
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
    base, head = CommitTree(source.repo, source.merge_base()), CommitTree(source.repo, pull.head_oid)
    config = load_config(
        base if base.oid == rules_oid else CommitTree(source.repo, rules_oid), workspace.config_path
    )
    branch = _local_branch(workspace.repo, pull) if source.is_own else None
    return Change(
        workspace=workspace,
        repo=source.repo,
        location=forge.location,
        head_oid=head.oid,
        base_oid=base.oid,
        comparison=Comparison(
            open_site(workspace, base, config), open_site(workspace, head, config), changed_files(base, head)
        ),
        config=config,
        branch=branch,
        arguments=[label_of(pull.number) if source.is_own else pull.url],
        pull=pull,
        forge=forge,
        warnings=_unpushed_work(workspace.repo, branch, pull) if branch and pull.is_open else [],
    )


class PullSource:
    """Where a pull request's commits are fetched from, and to."""

    def __init__(self, workspace: Workspace, forge: ForgeReader, pull: PullRequest) -> None:
        self._forge = forge
        self._pull = pull
        own = clone_location(workspace) if workspace.is_git else None
        self.is_own = own is not None and own.same_as(forge.location)
        remote = _remote_of(workspace.repo, forge.location) if workspace.is_git else None
        self._url = self._source = pull.clone_url
        if not self.is_own and remote is None:
            self.repo = bare_store(cache_folder(f"{forge.location.host}/{forge.location.name}".lower()))
            self._is_store = True
            return
        if remote:
            self._url = workspace.repo.run("remote", "get-url", "--", remote).strip()
        # A fetch into a shallow clone would move its boundary, so that gets a store beside it.
        self._is_store = workspace.repo.is_shallow
        store = os.path.join(workspace.repo.common_folder, "docreview", "objects.git")
        self.repo = bare_store(store) if self._is_store else workspace.repo
        self._source = remote if remote and not self._is_store else self._url

    def fetch_commits(self) -> str:
        """Fetch the head and the base. Return the commit whose config and rules judge the pull request."""
        pull = self._pull
        refs = f"refs/docreview/{pull.number}"
        wanted = [] if self.repo.commit(pull.head_oid) else [f"+{pull.head_ref}:{refs}/head"]
        # While it is open the branch's newest rules count, and the forge's base commit can lag behind.
        if pull.is_open:
            wanted.append(f"+refs/heads/{pull.base_branch}:{refs}/base")
        self._fetch(wanted)
        self.fetch_missing([pull.head_oid, pull.base_oid])
        return (pull.is_open and self.repo.commit(f"{refs}/base")) or pull.base_oid

    def fetch_missing(self, oids: Sequence[str]) -> None:
        self._fetch([oid for oid in oids if not self.repo.commit(oid)])

    def merge_base(self) -> str:
        pull = self._pull
        if self.repo.is_shallow:
            with suppress(ForgeError):
                base = self._forge.merge_base(pull)
                self.fetch_missing([base])
                return base
            self._fetch([pull.head_oid, pull.base_oid], "--unshallow")
        found = self.repo.merge_base(pull.base_oid, pull.head_oid)
        if found is None:
            raise DocreviewError(
                f"pull request #{pull.number} has no commit in common with {pull.base_branch}"
            )
        return found

    def _fetch(self, refspecs: list[str], *options: str) -> None:
        if not refspecs:
            return
        if self._is_store and not options:
            options = ("--depth=1",)
        try:
            fetch(self.repo, self._source, refspecs, self._forge.git_settings(self._url), *options)
        except GitError as error:
            raise GitError(f"can't get the commits of pull request #{self._pull.number}: {error}") from None


def _remote_of(repo: Repo, location: Location) -> str | None:
    named = {name: from_remote(url) for name, url in repo.remotes.items()}
    matching = (name for name, found in named.items() if found and found.same_as(location))
    # A mirror on disk names no forge, and GH_REPO says what it stands for.
    on_disk = (name for name, found in named.items() if not found and os.environ.get("GH_REPO"))
    return next(matching, None) or next(on_disk, None)


def _local_branch(repo: Repo, pull: PullRequest) -> str | None:
    """The clone's branch for this pull request. A fork's "main" or "patch-1" may be anybody's."""
    for key, upstream in repo.config.items():
        if key.startswith("branch.") and key.endswith(".merge") and upstream == pull.head_ref:
            return key[7:-6]
    if not pull.from_fork:
        return pull.head_branch
    shared = repo.merge_base(f"refs/heads/{pull.head_branch}", pull.head_oid)
    return pull.head_branch if shared and repo.merge_base(shared, pull.base_oid) != shared else None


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
