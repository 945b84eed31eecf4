"""Brings commits from a remote without touching a branch, the index or the working tree."""

import glob
import os
import re
from collections.abc import Sequence

from docreview.core.storage import locked
from docreview.git.repo import Repo

_QUIETLY = [
    "--quiet",
    "--no-tags",
    "--no-write-fetch-head",
    "--no-recurse-submodules",
    "--no-auto-gc",
    "--refmap=",
]


def cache_folder(name: str) -> str:
    """Where the store for a repository goes when no clone of it is at hand."""
    home = (
        os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or os.path.expanduser("~/.cache")
    )
    return os.path.join(home, "docreview", re.sub(r"[^\w.-]", "+", name) + ".git")


def bare_store(folder: str) -> Repo:
    """A repository of docreview's own, made on first use."""
    os.makedirs(folder, exist_ok=True)
    store = Repo(folder, bare=True)
    with locked(os.path.join(folder, "docreview.lock")):
        if not os.path.isdir(os.path.join(folder, "objects")):
            store.run("init", "--quiet", "--bare")
    return store


def fetch(repo: Repo, source: str, refspecs: Sequence[str], settings: dict[str, str], *options: str) -> None:
    """`settings` go through the environment, so that no token shows in a list of processes."""
    # A header that the clone already sends, as a workflow's checkout does, must not be sent twice.
    pairs = [pair for pair in settings.items() if pair[0].lower() not in map(str.lower, repo.config)]
    first = int(os.environ.get("GIT_CONFIG_COUNT") or 0)
    environment = {"GIT_CONFIG_COUNT": str(first + len(pairs))}
    for index, (key, value) in enumerate(pairs, start=first):
        environment |= {f"GIT_CONFIG_KEY_{index}": key, f"GIT_CONFIG_VALUE_{index}": value}
    with locked(os.path.join(repo.common_folder, "docreview", "fetch.lock")):
        if repo.is_bare:
            _remove_stale_locks(repo)
        repo.run("fetch", *_QUIETLY, *options, "--end-of-options", source, *refspecs, env=environment)


def _remove_stale_locks(store: Repo) -> None:
    """Only docreview fetches into its store, one at a time, so a lock that is there is a killed fetch's."""
    for pattern in ("shallow.lock", "refs/**/*.lock"):
        for path in glob.glob(pattern, root_dir=store.root, recursive=True):
            os.remove(os.path.join(store.root, path))
