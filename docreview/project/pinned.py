"""A commit of another repository, fetched when a rule first reads it."""

import os
from collections.abc import Iterator
from functools import cached_property

from docreview.core.digests import digest
from docreview.core.errors import UnreadableError
from docreview.core.secrets import redact
from docreview.core.storage import locked
from docreview.core.trees import Tree
from docreview.git.fetch import cache_folder
from docreview.git.repo import GitError, Repo
from docreview.git.trees import CommitTree

# No transport that runs a command, and no wait on a stalled server.
_FETCH_ENVIRONMENT = {
    "GIT_ALLOW_PROTOCOL": "https:http:ssh:file",
    "GIT_HTTP_LOW_SPEED_LIMIT": "1",
    "GIT_HTTP_LOW_SPEED_TIME": "30",
}


class PinnedTree(Tree):
    def __init__(self, root: str, url: str, commit: str) -> None:
        self._root = root
        self._url = url
        self._commit = commit.lower()
        self._failure = ""

    def __reduce__(self) -> tuple[type, tuple[str, str, str]]:
        return PinnedTree, (self._root, self._url, self._commit)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PinnedTree) and (self._url, self._commit) == (other._url, other._commit)

    def __hash__(self) -> int:
        return hash((self._url, self._commit))

    def list_paths(self) -> Iterator[str]:
        return self._tree.list_paths()

    def read(self, path: str) -> bytes:
        return self._tree.read(path)

    @cached_property
    def _tree(self) -> CommitTree:
        # A failure is kept, so that each page doesn't try the network again.
        if not self._failure:
            try:
                return CommitTree(self._fetched(), self._commit)
            except (GitError, OSError) as error:
                self._failure = redact(
                    f"can't fetch {self._commit[:12]} from {self._url} ({error});"
                    " check `accuracy.repositories` and your access"
                )
        raise UnreadableError(self._failure)

    def _fetched(self) -> Repo:
        local = os.path.normpath(os.path.join(self._root, self._url))
        source = local if os.path.isdir(local) else self._url
        repo = Repo(cache_folder(f"source-{digest(source)}"))
        os.makedirs(repo.root, exist_ok=True)
        # The ref is written last, so a fetch that was killed is made again.
        ref = f"refs/pins/{self._commit}"
        with locked(f"{repo.root}.lock"):
            repo.run(
                "init",
                "--quiet",
                "--bare",
                f"--object-format={'sha1' if len(self._commit) == 40 else 'sha256'}",
            )
            if not repo.commit(ref):
                options = ("--quiet", "--no-tags", "--depth=1", "--end-of-options")
                repo.run("fetch", *options, source, f"{self._commit}:{ref}", env=_FETCH_ENVIRONMENT)
        return repo
