"""Where a change's answers are kept: in the git common folder, where cleaning a checkout can't lose them."""

import glob
import os
import re

from docreview.core.digests import digest
from docreview.git.repo import TRUNKS
from docreview.project.change import Change


def answers_folder(change: Change) -> str:
    repo = change.workspace.repo if change.workspace.is_git else change.repo
    return os.path.join(repo.common_folder, "docreview", "answers")


def pull_file(change: Change) -> str:
    assert change.location
    project = _file_name(f"{change.location.host}/{change.location.name}".lower())
    return os.path.join(answers_folder(change), project, f"{change.label}.json")


def branch_file(change: Change, *, create: bool = False) -> str | None:
    """A branch's git settings name its file, so it follows a rename and a reused name starts afresh."""
    if change.branch is None:
        return (
            None if change.pull else _in_branches(change, f"detached-{digest(change.workspace.root, size=4)}")
        )
    repo = change.workspace.repo
    key = f"branch.{change.branch}.docreview"
    # Asked anew before a write, since another command may have named the file meanwhile.
    name = repo.ask("config", "--get", key) if create else repo.config.get(key)
    if name is None and create:
        name = f"{_file_name(change.branch)}-{os.urandom(4).hex()}"
        repo.run("config", "--local", key, name)
    return name and _in_branches(change, os.path.basename(name))


def trunk_file(change: Change) -> str | None:
    """That of main, master or trunk, where one piece of work follows another."""
    names = (change.workspace.repo.config.get(f"branch.{trunk}.docreview") for trunk in TRUNKS)
    return next((_in_branches(change, os.path.basename(name)) for name in names if name), None)


def deleted_branch_files(change: Change) -> list[str]:
    """Those of deleted branches that had the name of the pull request's."""
    if change.branch is None or change.workspace.repo.commit(f"refs/heads/{change.branch}"):
        return []
    prefix = _in_branches(change, _file_name(change.branch)).removesuffix(".json")
    return sorted(glob.glob(f"{glob.escape(prefix)}-*.json"))


def _in_branches(change: Change, name: str) -> str:
    return os.path.join(answers_folder(change), "branches", f"{name}.json")


def _file_name(name: str) -> str:
    return re.sub(r"[^\w.-]", "-", name)[:60] + "-" + digest(name, size=4)
