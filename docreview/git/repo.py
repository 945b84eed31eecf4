"""A git repository, driven through the git command."""

import os
import subprocess
from functools import cached_property

from docreview.core.errors import DocreviewError

TRUNKS = ("main", "master", "trunk")
# Git sets these for its hooks, and they would point every command at that one repository.
_LOCATION_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_PREFIX", "GIT_COMMON_DIR")


class GitError(DocreviewError):
    pass


def git_environment(extra: dict[str, str] | None = None) -> dict[str, str]:
    inherited = {name: value for name, value in os.environ.items() if name not in _LOCATION_VARIABLES}
    return {
        **inherited,
        "GIT_OPTIONAL_LOCKS": "0",
        "GIT_TERMINAL_PROMPT": "0",
        "LC_ALL": "C",
        **(extra or {}),
    }


class Repo:
    def __init__(self, root: str, *, bare: bool = False) -> None:
        self.root = root
        self.is_bare = bare
        # Named outright, since git can be set to refuse a bare repository that it only finds.
        self.environment = git_environment({"GIT_DIR": root} if bare else None)

    def run(self, *arguments: str, env: dict[str, str] | None = None, passing: tuple[int, ...] = (0,)) -> str:
        try:
            done = subprocess.run(
                ["git", *arguments],
                cwd=self.root,
                env={**self.environment, **(env or {})},
                stdin=subprocess.DEVNULL,
                capture_output=True,
            )
        except FileNotFoundError:
            raise DocreviewError("git is not installed, or not on PATH") from None
        if done.returncode not in passing:
            said = done.stderr.decode(errors="replace").strip().splitlines() or ["no message"]
            cause = next((line for line in said if line.startswith(("fatal:", "error:"))), said[-1])
            raise GitError(f"git {arguments[0]} failed: {cause.removeprefix('fatal: ')}")
        return done.stdout.decode(errors="replace")

    def ask(self, *arguments: str) -> str | None:
        """The answer of a command that fails when there is none."""
        try:
            return self.run(*arguments).strip() or None
        except GitError:
            return None

    def fields(self, *arguments: str) -> list[str]:
        """The output of a command that was given `-z`."""
        return self.run(*arguments).split("\0")[:-1]

    def untracked(self) -> list[str]:
        """Without what git ignores. A nested repository is one entry, which ends in a slash."""
        return self.fields("ls-files", "-z", "--others", "--exclude-standard")

    def commit(self, ref: str) -> str | None:
        return self.ask("rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")

    def merge_base(self, one: str, *others: str) -> str | None:
        """With several `others`, the merge-base with a merge of them all."""
        return self.ask("merge-base", "--end-of-options", one, *others)

    def before_merging(self, commit: str, branch: str) -> str | None:
        """The branch as it was before the merge that brought the commit in. None if no merge did."""
        span = f"{commit}..{branch}"
        descendants = set(self.run("rev-list", "--ancestry-path", span).split())
        own = [one for one in self.run("rev-list", "--first-parent", span).split() if one in descendants]
        parent = self.commit(f"{own[-1]}^") if own else None
        return None if parent == self.commit(commit) else parent

    @cached_property
    def _settings(self) -> list[tuple[str, str]]:
        return [entry.partition("\n")[::2] for entry in self.fields("config", "--list", "-z")]

    @cached_property
    def config(self) -> dict[str, str]:
        return dict(self._settings)

    @cached_property
    def remotes(self) -> dict[str, str]:
        """The URL that each remote fetches from, as written. The one that pull requests go to is first."""
        urls: dict[str, str] = {}
        for key, url in self._settings:
            if key.startswith("remote.") and key.endswith(".url"):
                urls.setdefault(key[7:-4], url)
        names = sorted(urls, key=lambda n: (not self.chosen_in_gh(n), n != "upstream", n != "origin"))
        return {name: urls[name] for name in names}

    def chosen_in_gh(self, remote: str) -> str:
        """What `gh repo set-default` wrote: "base" for this remote itself, or another repository's name."""
        return self.config.get(f"remote.{remote}.gh-resolved", "")

    @cached_property
    def common_folder(self) -> str:
        """The git folder that all worktrees share."""
        return os.path.normpath(os.path.join(self.root, self.run("rev-parse", "--git-common-dir").strip()))

    @cached_property
    def branch(self) -> str | None:
        ref = self.ask("symbolic-ref", "--quiet", "HEAD")
        return ref and ref.removeprefix("refs/heads/")

    @property
    def is_shallow(self) -> bool:
        return os.path.exists(os.path.join(self.common_folder, "shallow"))

    @property
    def is_partial(self) -> bool:
        return any(key.endswith(".promisor") for key in self.config)

    @property
    def user(self) -> str:
        return self.config.get("user.name") or self.config.get("user.email") or "unknown"

    def default_branch(self) -> str:
        """The remote's default branch, else the only local main, master or trunk."""
        patterns = [f"refs/remotes/*/{name}" for name in ("HEAD", *TRUNKS)]
        patterns += [f"refs/heads/{name}" for name in TRUNKS]
        listed = self.run("for-each-ref", "--format=%(refname) %(symref)", *patterns)
        refs = dict(line.partition(" ")[::2] for line in listed.splitlines())
        for remote in self.remotes if any(ref.startswith("refs/remotes/") for ref in refs) else ():
            if target := refs.get(f"refs/remotes/{remote}/HEAD"):
                return target.removeprefix("refs/remotes/")
            if len(found := [name for name in TRUNKS if f"refs/remotes/{remote}/{name}" in refs]) == 1:
                return f"{remote}/{found[0]}"
        local = [name for name in TRUNKS if f"refs/heads/{name}" in refs]
        if len(local) != 1:
            cause = f"there are both {' and '.join(local)}" if local else "there is no main, master or trunk"
            raise DocreviewError(f"can't tell the default branch: {cause}; name it with --base REF")
        return local[0]
