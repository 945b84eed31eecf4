"""What a clone's git settings say of its pull requests."""

import os
import re

from docreview.agents.project import Project
from docreview.agents.pulls.heads import Head, Heads
from docreview.forge.location import PUBLIC_HOST, Location, default_host, from_clone, from_name, from_remote


class Clone:
    def __init__(self, project: Project) -> None:
        self.root = project.root
        self._repo = project.repo()
        self._remotes = self._repo.remotes if project.is_git else {}
        self._hosts = {remote.host for remote in map(from_remote, self._remotes.values()) if remote}
        self._heads: dict[Location, Heads] = {}
        self.location = from_clone(self._repo if project.is_git else None)

    def locate(self, name: str | None) -> Location | None:
        if name is None:
            return self.location
        # "owner/name" alone, in a clone of that very repository, means the clone's host.
        is_own = self.location and name.lower() == self.location.name.lower() and "GH_HOST" not in os.environ
        return self.location if is_own else from_name(name)

    def change_argument(self, location: Location, number: int) -> str:
        """How `docreview run` is told of the pull request here."""
        is_own = self.location and self.location.same_as(location)
        return f"PR-{number}" if is_own else f"https://{location.host}/{location.name}/pull/{number}"

    def heads(self, location: Location) -> Heads:
        return self._heads.setdefault(location, Heads(location, is_remote=location.host in self._hosts))

    def knows_host(self, location: Location) -> bool:
        return location.uses_configured_api or location.host in {*self._hosts, default_host(), PUBLIC_HOST}

    def head_of_branch(self, location: Location, selector: str | None) -> Head | None:
        """`selector` is "[owner:]branch", or None for the branch that is checked out."""
        owner, _, branch = (selector or self._repo.branch or "").rpartition(":")
        if not branch:
            return None
        config = self._repo.config
        upstream = config.get(f"branch.{branch}.merge", "")
        if found := re.fullmatch(r"refs/pull/(\d+)/head", upstream):
            return self.heads(location).of_number(int(found[1]))
        if not selector and config.get("push.default") == "upstream":
            branch = upstream.removeprefix("refs/heads/") or branch
        return self.heads(location).of_branch(owner or self._owner_pushed_to(branch, location), branch)

    def _owner_pushed_to(self, branch: str, location: Location) -> str:
        keys = (f"branch.{branch}.pushremote", "remote.pushdefault", f"branch.{branch}.remote")
        remote = next(filter(None, map(self._repo.config.get, keys)), "origin")
        return (from_remote(self._remotes.get(remote, remote)) or location).name.partition("/")[0]
