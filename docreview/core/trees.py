"""A set of files, wherever they are kept. Paths are relative, with forward slashes."""

import os
import posixpath
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from functools import cached_property

from docreview.core.errors import UnreadableError
from docreview.core.limits import check_size
from docreview.core.text import decode

OUTSIDE = "symbolic link that leads outside the project"
MISSING = "no such file"


class Tree(ABC):
    @abstractmethod
    def list_paths(self) -> Iterator[str]: ...

    @abstractmethod
    def read(self, path: str) -> bytes:
        """Raises UnreadableError. Never reads outside the tree."""

    @cached_property
    def paths(self) -> frozenset[str]:
        return frozenset(self.list_paths())

    @cached_property
    def folders(self) -> frozenset[str]:
        found = {""}
        for path in self.paths:
            while (path := posixpath.dirname(path)) not in found:
                found.add(path)
        return frozenset(found)

    def is_file(self, path: str) -> bool:
        return path in self.paths

    def is_folder(self, path: str) -> bool:
        return path in self.folders

    def is_opaque(self, path: str) -> bool:
        """Whether the path lies where the tree can't see, such as in a submodule."""
        return False

    def real_path(self, path: str) -> str:
        """Where the file is, once symbolic links are followed."""
        return path

    def under(self, folder: str) -> list[str]:
        prefix = f"{folder}/" if folder else ""
        return sorted(path for path in self.paths if path.startswith(prefix))

    def text(self, path: str) -> str:
        return decode(self.read(path))


class MemoryTree(Tree):
    def __init__(self, files: Mapping[str, str]) -> None:
        self._files = files

    def list_paths(self) -> Iterator[str]:
        return iter(self._files)

    def read(self, path: str) -> bytes:
        if path not in self._files:
            raise UnreadableError(MISSING)
        return self._files[path].encode("utf-8", "replace")


class DiskTree(Tree):
    """A folder. Only `paths` and `folders` walk all of it, so one page stays quick to check."""

    def __init__(self, root: str) -> None:
        self.root = os.path.realpath(root)
        self._listings: dict[str, dict[str, os.DirEntry[str]]] = {}
        # The folders met so far that the user may not list.
        self.forbidden: set[str] = set()
        self._real_folders: dict[str, str] = {}

    def __reduce__(self) -> tuple[type, tuple[str]]:
        return type(self), (self.root,)

    def list_paths(self) -> Iterator[str]:
        return self._walk("")

    def under(self, folder: str) -> list[str]:
        return sorted(self._walk(folder)) if self.is_folder(folder) else []

    def is_file(self, path: str) -> bool:
        entry = self._entry(path)
        return entry is not None and os.path.isfile(entry)

    def is_folder(self, path: str) -> bool:
        entry = self._entry(path)
        return not path or (entry is not None and os.path.isdir(entry))

    def is_opaque(self, path: str) -> bool:
        # Git leaves an empty folder for a submodule that isn't checked out.
        while path := posixpath.dirname(path).strip("/"):
            if self.is_folder(path):
                return not self._listing(path) and self.is_file(".gitmodules")
        return False

    def read(self, path: str) -> bytes:
        location = self.locate(path)
        if not os.path.isfile(location):
            raise UnreadableError("its name is not valid UTF-8; rename it" if "\ufffd" in path else MISSING)
        return read_file(location)

    def real_path(self, path: str) -> str:
        return os.path.relpath(self.locate(path), self.root).replace(os.sep, "/")

    def locate(self, path: str) -> str:
        """Return where the file really is, which is always inside the tree."""
        folder, name = posixpath.split(path)
        if folder not in self._real_folders:
            self._real_folders[folder] = os.path.realpath(os.path.join(self.root, folder))
        location = os.path.normpath(os.path.join(self._real_folders[folder], name))
        if os.path.islink(location):
            location = os.path.realpath(location)
        if (
            not location.startswith(os.path.join(self.root, ""))
            or f"{os.sep}.git{os.sep}" in location[len(self.root) :]
        ):
            raise UnreadableError(OUTSIDE)
        return location

    def _walk(self, folder: str) -> Iterator[str]:
        for name, entry in self._listing(folder).items():
            path = f"{folder}/{name}" if folder else name
            if not entry.is_dir(follow_symlinks=False):
                yield path.encode(errors="surrogateescape").decode(errors="replace")
            elif name not in (".git", "node_modules", ".venv"):
                yield from self._walk(path)

    def _entry(self, path: str) -> os.DirEntry[str] | None:
        # Looked up in listings, so that letter case counts on every system.
        folder, name = posixpath.split(path)
        if not name or (folder and self._entry(folder) is None):
            return None
        return self._listing(folder).get(name)

    def _listing(self, folder: str) -> dict[str, os.DirEntry[str]]:
        if folder not in self._listings:
            try:
                with os.scandir(os.path.join(self.root, folder)) as entries:
                    self._listings[folder] = {entry.name: entry for entry in entries}
            except OSError as error:
                self._listings[folder] = {}
                if isinstance(error, PermissionError):
                    self.forbidden.add(folder)
        return self._listings[folder]


def read_file(location: str) -> bytes:
    try:
        with open(location, "rb") as file:
            check_size(os.fstat(file.fileno()).st_size)
            return file.read()
    except OSError as error:
        raise UnreadableError((error.strerror or MISSING).lower()) from None


def read_named_file(location: str) -> str:
    """Read a file that the user named. A failure names it too."""
    try:
        return decode(read_file(location))
    except UnreadableError as error:
        raise UnreadableError(f"{location}: {error}") from None
