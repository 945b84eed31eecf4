"""A project's file that `install` edits."""

import os
from contextlib import suppress

from docreview.core.errors import DocreviewError, UnreadableError
from docreview.core.storage import write_atomically
from docreview.core.text import decode_exactly


class ProjectFile:
    """`text` is None where there is no file. Writing keeps the encoding."""

    def __init__(self, root: str, name: str) -> None:
        self.name = name
        self.path = os.path.realpath(os.path.join(root, name))
        self._is_inside = self.path.startswith(os.path.join(root, ""))
        self.text: str | None = None
        self._codec, self._mark = "utf-8", b""
        with suppress(FileNotFoundError), open(self.path, "rb") as file:
            content = file.read()
            try:
                self.text, self._codec = decode_exactly(content)
            except UnreadableError as error:
                raise DocreviewError(f"{name}: {error}") from None
            self._mark = content.removesuffix(self.text.encode(self._codec))

    def write(self, text: str | None) -> None:
        """None removes the file, and the folders that this empties."""
        if not self._is_inside:
            raise DocreviewError(f"{self.name} links to a place outside the project; nothing was changed")
        if text is not None:
            write_atomically(self.path, self._mark + text.encode(self._codec))
            return
        os.remove(self.path)
        folder = self.path
        with suppress(OSError):
            for _ in range(self.name.count("/")):
                os.rmdir(folder := os.path.dirname(folder))
