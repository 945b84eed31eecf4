"""The files under .docreview/. Hooks import this module, so it keeps to the standard library."""

import json
import os
from contextlib import AbstractContextManager, suppress
from typing import Any, Literal

from docreview.core.digests import digest
from docreview.core.errors import DocreviewError
from docreview.core.storage import locked, write_atomically

FOLDER = ".docreview"
LOCAL = "local"
Kind = Literal["preflight.json", "tickets.json", "gate.json", "completion.json", "report.html", "review.md"]
Problem = Literal["missing", "corrupt", "edited"]


class ArtifactError(DocreviewError):
    def __init__(self, name: str, problem: Problem) -> None:
        super().__init__(f"{name} {'was edited by hand' if problem == 'edited' else f'is {problem}'}")
        self.problem = problem


def label_of(number: int | None) -> str:
    return LOCAL if number is None else f"PR-{number}"


class Artifacts:
    """One change's artifacts. The seal on each catches accidents; only `verify` catches forgery."""

    def __init__(self, root: str, label: str) -> None:
        self._root = root
        self._label = label

    def name(self, kind: Kind) -> str:
        return f"{FOLDER}/{self._label}-{kind}"

    def path(self, kind: Kind) -> str:
        return os.path.join(self._root, FOLDER, f"{self._label}-{kind}")

    def exists(self, kind: Kind) -> bool:
        return os.path.lexists(self.path(kind))

    def lock(self) -> AbstractContextManager[object]:
        """Held while writing several artifacts, so that two runs don't leave a mixed set."""
        return locked(os.path.join(prepare_folder(self._root), f"{self._label}.lock"))

    def write_text(self, kind: Kind, text: str) -> None:
        prepare_folder(self._root)
        write_atomically(self.path(kind), text)

    def write(self, kind: Kind, content: dict[str, Any]) -> str:
        """Return the seal."""
        sealed = {**content, "seal": seal(content)}
        self.write_text(kind, json.dumps(sealed, indent=2, ensure_ascii=False) + "\n")
        return str(sealed["seal"])

    def read(self, kind: Kind) -> dict[str, Any]:
        try:
            with open(self.path(kind), "rb") as file:
                content = json.load(file)
        except FileNotFoundError:
            raise ArtifactError(self.name(kind), "missing") from None
        except (ValueError, RecursionError):
            content = None
        if not isinstance(content, dict):
            raise ArtifactError(self.name(kind), "corrupt")
        if content.get("seal") != seal(content):
            raise ArtifactError(self.name(kind), "edited")
        return content

    def remove(self, kind: Kind) -> None:
        with suppress(FileNotFoundError):
            os.remove(self.path(kind))


def prepare_folder(root: str) -> str:
    """Return the artifacts' folder, which ignores itself in git."""
    folder = os.path.join(root, FOLDER)
    if os.path.islink(folder):
        raise DocreviewError(f"{FOLDER} is a symbolic link; remove it, so that artifacts stay in the project")
    if not os.path.exists(ignore := os.path.join(folder, ".gitignore")):
        write_atomically(ignore, "*\n")
    return folder


def seal(content: dict[str, Any]) -> str:
    return digest(json.dumps({key: value for key, value in content.items() if key != "seal"}, sort_keys=True))
