"""TOML read into typed structs, with faults reported by file and line."""

import re
import tomllib
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

import msgspec

from docreview.core.errors import DocreviewError, UnreadableError
from docreview.core.trees import Tree

T = TypeVar("T")
Key = str | int


class BadValueError(ValueError):
    """Raise this from a struct's `__post_init__` to point at the line that holds `value`."""

    def __init__(self, problem: str, value: str) -> None:
        super().__init__(problem)
        self.value = value


class Table(msgspec.Struct, forbid_unknown_fields=True, kw_only=True):
    """A TOML table, in which a misspelt key is an error."""


class TomlFile(msgspec.Struct):
    path: str
    text: str

    @classmethod
    def read(cls, tree: Tree, path: str) -> "TomlFile":
        try:
            return cls(path, tree.text(path))
        except UnreadableError as error:
            raise DocreviewError(f"{path}: {error}") from None

    def load(self, kind: type[T]) -> T:
        try:
            # A pasted non-breaking space is an invisible syntax error.
            return self.convert(tomllib.loads(self.text.replace("\xa0", " ")), kind)
        except tomllib.TOMLDecodeError as error:
            found = re.search(r" \(at line (\d+).*", str(error))
            line = int(found[1]) if found else self.text.rstrip().count("\n") + 1
            problem = str(error)[: found.start() if found else None]
            if re.search("[“”‘’]", self.text.split("\n")[line - 1]):
                problem += '; TOML needs straight quotes (")'
            raise DocreviewError(f"{self.path}:{line}: not valid TOML: {problem}") from None
        except RecursionError:
            raise DocreviewError(f"{self.path}: nested too deeply") from None

    def convert(self, data: Any, kind: type[T], under: Sequence[Key] = ()) -> T:
        """Check `data`, which stands at the keys `under` in this file."""
        try:
            return msgspec.convert(data, kind)
        except msgspec.ValidationError as error:
            from docreview.core.validation import explain

            keys, problem = explain(error, data, kind)
            value = error.__cause__.value if isinstance(error.__cause__, BadValueError) else None
            raise self.fault([*under, *keys], problem, value) from None

    def fault(self, keys: Sequence[Key], problem: str, value: str | None = None) -> DocreviewError:
        return DocreviewError(f"{self.path}:{self._line_of(keys, value)}: {problem}")

    def _line_of(self, keys: Sequence[Key], value: str | None) -> int:
        text = re.sub(r"(?m)^[ \t]*#.*", "", self.text)
        at = 0
        for index, key in enumerate(keys):
            if isinstance(key, str):
                nth = keys[index + 1] if index + 1 < len(keys) else 0
                tables = [m.start() for m in re.finditer(rf"\[\[\s*{re.escape(key)}\s*\]\]", text)]
                if isinstance(nth, int) and nth < len(tables):
                    at = tables[nth]
                elif found := re.compile(rf"(?<![\w-]){re.escape(key)}[\"']?\s*[=.\]]").search(text, at):
                    at = found.start()
        if value:
            at = max(at, text.find(value, at), text.find(value.replace("\\", "\\\\"), at))
        return text.count("\n", 0, at) + 1


def unknown(noun: str, name: str, known: Iterable[str]) -> str:
    """Say that a name is unknown, and offer the nearest right one."""
    from difflib import get_close_matches

    nearest = get_close_matches(name.lower(), list(known), n=1, cutoff=0)
    return f"unknown {noun} `{name}`" + (f"; did you mean `{nearest[0]}`?" if nearest else "")
