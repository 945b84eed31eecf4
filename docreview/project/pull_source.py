"""Fetches a pull request's commits, and finds the base that it is compared with."""

import os
from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from docreview.core.errors import DocreviewError
from docreview.forge.interface import ForgeError, ForgeReader, PullRequest
from docreview.forge.location import Location, from_remote
from docreview.git.fetch import bare_store, cache_folder, fetch
from docreview.git.repo import GitError, Repo
from docreview.project.change import clone_location
from docreview.project.workspace import Workspace


class PullSource:
    def __init__(self, workspace: Workspace, forge: ForgeReader, pull: PullRequest) -> None:
        self._forge = forge
        self._pull = pull
        self.warnings: list[str] = []
        own = clone_location(workspace) if workspace.is_git else None
        self.is_own = own is not None and own.same_as(forge.location)
        trusts_disk = self.is_own or not pull.clone_url
        remote = _remote_of(workspace.repo, forge.location, trusts_disk) if workspace.is_git else None
        self._url = (
            workspace.repo.run("remote", "get-url", "--", remote).strip() if remote else pull.clone_url
        )
        if remote and os.path.isdir(folder := os.path.join(workspace.root, self._url)):
            self._url = folder
        if not self.is_own and remote is None:
            self.repo = bare_store(cache_folder(f"{forge.location.host}/{forge.location.name}".lower()))
        elif workspace.repo.is_shallow or workspace.repo.is_partial:
            # A fetch would move a shallow clone's boundary, and a partial one asks for each file singly.
            self.repo = bare_store(os.path.join(workspace.repo.common_folder, "docreview", "objects.git"))
        else:
            self.repo = workspace.repo
        self._source = remote if remote and not self.repo.is_bare else self._url

    def fetch_commits(self) -> str:
        """Fetch the head and the base. Return the commit whose config and rules judge the pull request."""
        pull = self._pull
        refs = f"refs/docreview/{pull.number}"
        head = [] if self.repo.commit(pull.head_oid) else [f"+{pull.head_ref}:{refs}/head"]
        tip = None
        # While it is open the branch's newest rules count, and the forge's base commit can lag behind.
        if pull.is_open:
            try:
                self._fetch([*head, f"+refs/heads/{pull.base_branch}:{refs}/base"])
                tip = self.repo.commit(f"{refs}/base")
            except GitError:
                self.warnings.append(
                    f"can't fetch {pull.base_branch}, so the rules are from {pull.base_oid[:12]}"
                )
        if tip is None:
            self._fetch(head)
        self.fetch_missing([pull.head_oid, pull.base_oid])
        return tip or pull.base_oid

    def fetch_missing(self, oids: Sequence[str]) -> None:
        self._fetch([oid for oid in oids if not self.repo.commit(oid)])

    def merge_base(self, tip: str) -> str:
        """With the base branch's `tip`, or with an earlier state of it if the tip already holds the head."""
        pull = self._pull
        for base in dict.fromkeys([tip, pull.base_oid]):
            if (common := self._merge_base_with(base)) != pull.head_oid:
                return common
        if self.repo.is_shallow:
            self._fetch([pull.head_oid, pull.base_oid], "--unshallow")
        before = self.repo.before_merging(pull.head_oid, pull.base_oid) if pull.merged_at else None
        found = before and self.repo.merge_base(before, pull.head_oid)
        return found or self.repo.commit(f"{pull.head_oid}~{pull.commits}") or pull.head_oid

    def _merge_base_with(self, base: str) -> str:
        pull = self._pull
        if self.repo.is_shallow:
            with suppress(ForgeError):
                answer = self._forge.merge_base(replace(pull, base_oid=base))
                self.fetch_missing([answer])
                return answer
            self._fetch([pull.head_oid, base], "--unshallow")
        found = self.repo.merge_base(base, pull.head_oid)
        if found is None:
            raise DocreviewError(
                f"pull request #{pull.number} has no commit in common with {pull.base_branch}"
            )
        return found

    def _fetch(self, refspecs: list[str], *options: str) -> None:
        if not refspecs:
            return
        if self.repo.is_bare and not options:
            options = ("--depth=1",)
        try:
            fetch(self.repo, self._source, refspecs, self._forge.git_settings(self._url), *options)
        except GitError as error:
            raise GitError(f"can't get the commits of pull request #{self._pull.number}: {error}") from None


def _remote_of(repo: Repo, location: Location, trusts_disk: bool) -> str | None:
    """A remote that is a folder on disk names no forge, so it serves only if nothing speaks against it."""
    named = {name: from_remote(url) for name, url in repo.remotes.items()}
    matching = (name for name, found in named.items() if found and found.same_as(location))
    on_disk = (name for name, found in named.items() if not found and trusts_disk)
    return next(matching, None) or next(on_disk, None)
