"""One program that a script would run."""

from __future__ import annotations

import os

# Stands in a word for text that only running the script would tell.
UNKNOWN = "\0"


class Command:
    def __init__(self, words: list[str], variables: dict[str, str], folder: str, stdin: str | None) -> None:
        self.words = words
        # What the script has set so far, and the part of it that stands in front of this command.
        self.variables = variables
        self.prefix: dict[str, str] = {}
        self.folder = folder
        self.stdin = stdin
        # The files that its output is redirected to.
        self.outputs: list[str] = []
        # What the script has written so far, by path.
        self.files: dict[str, str] = {}

    @property
    def program(self) -> str:
        name = self.words[0].replace("\\", "/").rpartition("/")[2] if self.words else ""
        return name.lower().removesuffix(".exe")

    @property
    def arguments(self) -> list[str]:
        return self.words[1:]

    def variable(self, name: str) -> str | None:
        return self.prefix.get(name, self.variables.get(name))

    def path(self, name: str) -> str:
        return (
            name if UNKNOWN in name else os.path.normpath(os.path.join(self.folder, os.path.expanduser(name)))
        )

    def read(self, name: str) -> str:
        """The text that the command would find in a file, where `-` is its input."""
        if name in ("-", "/dev/stdin"):
            return self.stdin or UNKNOWN
        path = self.path(name)
        if path in self.files:
            return self.files[path]
        if not os.path.isfile(path) or not os.access(path, os.R_OK):
            return UNKNOWN
        with open(path, encoding="utf-8-sig", errors="replace") as file:
            return file.read(2**20)
