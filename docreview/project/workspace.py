"""The folder that a command works in."""

import os
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from docreview.config.load import Config, load_config
from docreview.config.root import find_root
from docreview.core.errors import DocreviewError
from docreview.core.trees import DiskTree

if TYPE_CHECKING:
    from docreview.git.repo import Repo


class Workspace:
    """A git checkout, or a plain folder. Git loads only when it is needed."""

    def __init__(self, folder: str = ".", config_path: str | None = None) -> None:
        self.root = find_root(folder) or os.path.realpath(folder)
        self.config_path = config_path
        self.is_git = os.path.exists(os.path.join(self.root, ".git"))

    @classmethod
    def around(cls, paths: Sequence[str], config_path: str | None = None, here: str = ".") -> "Workspace":
        """The workspace that holds these files and folders."""
        for path in paths:
            if not os.path.lexists(path):
                raise DocreviewError(f"{path}: no such file or folder")
        here = os.path.realpath(here)
        folders = list({_split(path)[0] for path in paths}) or [here]
        root, *others = {find_root(folder) for folder in folders}
        if others:
            raise DocreviewError(
                "these paths lie in different projects, each with its own rules; scan them apart"
            )
        if root is None:
            common = os.path.commonpath(folders)
            root = here if os.path.join(common, "").startswith(os.path.join(here, "")) else common
        return cls(root, config_path)

    @cached_property
    def repo(self) -> "Repo":
        from docreview.git.repo import Repo

        if not self.is_git:
            raise DocreviewError(
                "not in a git repository; run this in a clone, or check files with `docreview scan PATH`"
            )
        return Repo(self.root)

    @cached_property
    def tree(self) -> DiskTree:
        if not self.is_git:
            return DiskTree(self.root)
        from docreview.git.trees import working_tree

        return working_tree(self.root)

    @cached_property
    def config(self) -> Config:
        return load_config(self.tree, self.config_path)

    def relative(self, path: str) -> str:
        """A path that the user typed, as findings name it. The root is the empty path."""
        location = os.path.join(*_split(path))
        if os.path.splitdrive(location)[0] != os.path.splitdrive(self.root)[0]:
            # No relative path leads to another Windows drive, and this one still reads as outside.
            return f"../{os.path.basename(location)}"
        relative = os.path.relpath(location, self.root).replace(os.sep, "/")
        return "" if relative == "." else relative


def _split(path: str) -> tuple[str, str]:
    if os.path.isdir(path):
        return os.path.realpath(path), ""
    folder, name = os.path.split(path)
    return os.path.realpath(folder), name
