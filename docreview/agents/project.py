"""The project that an agent works in, with the hooks' settings and their memory between events."""

from __future__ import annotations

import os

from docreview.config.root import CONFIG_NAME, find_root
from docreview.config.sections.hook_defaults import HookDefaults

TYPE_CHECKING = False
if TYPE_CHECKING:
    from docreview.config.sections.hooks import HookSettings
    from docreview.git.repo import Repo


class Project:
    def __init__(self, folder: str) -> None:
        self.folder = os.path.realpath(folder if os.path.isdir(folder) else ".")
        self.root = find_root(self.folder) or self.folder
        self.is_git = os.path.exists(os.path.join(self.root, ".git"))

    def repo(self) -> Repo:
        from docreview.git.repo import Repo

        return Repo(self.root)

    def settings(self) -> HookSettings | HookDefaults:
        """Only `[hooks]` is read, so that a fault in another table opens no gate."""
        if not os.path.isfile(path := os.path.join(self.root, CONFIG_NAME)):
            return HookDefaults()
        with open(path, "rb") as file:
            # Without its zero bytes, UTF-16 shows the word too.
            if b"hooks" not in file.read().replace(b"\0", b""):
                return HookDefaults()
        from docreview.config.sections.hooks import HookSettings
        from docreview.core.tomlfile import TomlFile
        from docreview.core.trees import DiskTree

        config = TomlFile.read(DiskTree(self.root), CONFIG_NAME)
        return config.convert(config.load(dict).get("hooks", {}), HookSettings, ["hooks"])

    def relative(self, path: str) -> str | None:
        """The path from the root, with forward slashes. None if it leads outside."""
        whole = os.path.realpath(os.path.join(self.folder, path))
        inside = os.path.join(self.root, "")
        return whole[len(inside) :].replace(os.sep, "/") if whole.startswith(inside) else None

    def state_path(self, name: str) -> str:
        """Inside the git folder, which all worktrees share and no commit holds."""
        if not self.is_git:
            return os.path.join(self.root, ".docreview", "hooks", name)
        # Asking git would double the cost of a hook in a worktree.
        git = os.path.join(self.root, ".git")
        git = _pointed_at(git) or git
        return os.path.join(_pointed_at(os.path.join(git, "commondir")) or git, "docreview", "hooks", name)

    def note_path(self, *key: str) -> str:
        return self.state_path(os.path.join("notes", checksum(*key)))

    def take_note(self, *key: str) -> str | None:
        """Read what an earlier event left under `key`, and forget it."""
        try:
            with open(path := self.note_path(*key), encoding="utf-8") as file:
                text = file.read()
            os.remove(path)
        except (FileNotFoundError, NotADirectoryError):
            return None
        return text


def _pointed_at(path: str) -> str | None:
    """The folder that a worktree's `.git` or `commondir` file names."""
    if not os.path.isfile(path):
        return None
    with open(path, "rb") as file:
        target = os.fsdecode(file.read().removeprefix(b"gitdir: ").rstrip(b"\r\n"))
    return os.path.normpath(os.path.join(os.path.dirname(path), target))


def checksum(*parts: str) -> str:
    """A short name for a note. `hashlib` would load OpenSSL on every tool call."""
    from zlib import crc32

    return f"{crc32(ascii(parts).encode()):08x}"


def append_line(path: str, line: str) -> None:
    """One write, so that hooks that run at once don't mix their lines."""
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with open(path, "a+b", buffering=0, opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        # A full disk can leave half a line, which must not swallow this one.
        file.seek(max(file.seek(0, os.SEEK_END) - 1, 0))
        start = b"" if file.read(1) in (b"", b"\n") else b"\n"
        file.write(start + line.encode("utf-8", "replace") + b"\n")
