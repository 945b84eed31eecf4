"""The files of a commit, and of a working tree."""

import os
import posixpath
import subprocess
from collections.abc import Iterator
from functools import cached_property
from itertools import chain

from docreview.core.errors import UnreadableError
from docreview.core.limits import MAX_FILE_BYTES, check_size
from docreview.core.trees import MISSING, OUTSIDE, DiskTree, Tree, read_named_file
from docreview.git.repo import Repo

_LINK = "120000"
_SUBMODULE = "160000"
_MAX_LINK_HOPS = 8


class WorkTree(DiskTree):
    """Tracked and untracked files, without those that git ignores."""

    def list_paths(self) -> Iterator[str]:
        listed = Repo(self.root).fields("ls-files", "-z", "--cached", "--others", "--exclude-standard")
        return (path for path in listed if self._entry(path) and not DiskTree.is_folder(self, path))


class SparseTree(WorkTree):
    """A sparse checkout. The files that git leaves off the disk are read from HEAD."""

    @cached_property
    def _left_off(self) -> frozenset[str]:
        listed = Repo(self.root).fields("ls-files", "-z", "-t")
        return frozenset(entry[2:] for entry in listed if entry[0] == "S" and not self._entry(entry[2:]))

    @cached_property
    def _head(self) -> "CommitTree":
        return CommitTree(Repo(self.root), "HEAD")

    def list_paths(self) -> Iterator[str]:
        return chain(super().list_paths(), self._left_off)

    def under(self, folder: str) -> list[str]:
        return Tree.under(self, folder)

    def is_file(self, path: str) -> bool:
        return path in self._left_off or super().is_file(path)

    def is_folder(self, path: str) -> bool:
        return super().is_folder(path) or path in self.folders

    def read(self, path: str) -> bytes:
        return self._head.read(path) if path in self._left_off else super().read(path)


def working_tree(root: str) -> WorkTree:
    """Asks no git process, so that one page stays quick to check."""
    folder = os.path.join(root, ".git")
    if os.path.isfile(folder):
        folder = os.path.join(root, read_named_file(folder).removeprefix("gitdir:").strip())
    return (SparseTree if os.path.exists(os.path.join(folder, "info", "sparse-checkout")) else WorkTree)(root)


class CommitTree(Tree):
    def __init__(self, repo: Repo, oid: str) -> None:
        self.repo = repo
        self.oid = oid
        # By process, since a forked worker must not share its parent's pipe.
        self._readers: dict[int, subprocess.Popen[bytes]] = {}

    def __reduce__(self) -> tuple[type, tuple[Repo, str]]:
        return CommitTree, (self.repo, self.oid)

    def __del__(self) -> None:
        self._stop_reader()

    @cached_property
    def _entries(self) -> dict[str, tuple[str, str]]:
        entries = {}
        for entry in self.repo.fields("ls-tree", "-r", "-z", "--full-tree", self.oid):
            details, _, path = entry.partition("\t")
            entries[path] = (details[:6], details.rpartition(" ")[2])
        return entries

    def list_paths(self) -> Iterator[str]:
        return (path for path, (mode, _) in self._entries.items() if mode != _SUBMODULE)

    def is_file(self, path: str) -> bool:
        return self._follow(path) in self.paths

    def is_folder(self, path: str) -> bool:
        target = self._follow(path)
        return target in self.folders or self._mode(target or "") == _SUBMODULE

    def is_opaque(self, path: str) -> bool:
        while path := posixpath.dirname(path).strip("/"):
            if self._mode(path) == _SUBMODULE:
                return True
        return False

    def read(self, path: str) -> bytes:
        target = self._follow(path)
        if target not in self.paths:
            raise UnreadableError(OUTSIDE if target is None else MISSING)
        return self._blob(self._entries[target][1])

    def real_path(self, path: str) -> str:
        return self._follow(path) or path

    def _mode(self, path: str) -> str | None:
        return self._entries[path][0] if path in self._entries else None

    def _follow(self, path: str) -> str | None:
        """Resolve symbolic links as a checkout would. None if one leads outside."""
        for _ in range(_MAX_LINK_HOPS):
            known = path
            while known.strip("/") and known not in self._entries:
                known = posixpath.dirname(known)
            if self._mode(known) != _LINK:
                return path
            target = self._blob(self._entries[known][1]).decode(errors="replace")
            path = posixpath.normpath(posixpath.join(posixpath.dirname(known), target) + path[len(known) :])
            if path.startswith(("/", "../")) or path == "..":
                break
        return None

    def _blob(self, oid: str) -> bytes:
        if os.getpid() not in self._readers:
            self._readers[os.getpid()] = subprocess.Popen(
                ["git", "cat-file", "--batch"],
                cwd=self.repo.root,
                env=self.repo.environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
        reader = self._readers[os.getpid()]
        assert reader.stdin and reader.stdout
        reader.stdin.write(f"{oid}\n".encode())
        reader.stdin.flush()
        header = reader.stdout.readline().split()
        size = int(header[2]) if len(header) == 3 else None
        if size is None or size > MAX_FILE_BYTES:
            self._stop_reader()
            check_size(size or 0)
            raise UnreadableError("its contents are missing from this clone; fetch them")
        return reader.stdout.read(size + 1)[:-1]

    def _stop_reader(self) -> None:
        if reader := self._readers.pop(os.getpid(), None):
            reader.kill()
            reader.wait()
