"""Reads .vale.ini."""

import posixpath
import re
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import Struct

from docreview.core.errors import DocreviewError
from docreview.core.tomlfile import BadValueError, TomlFile
from docreview.vale.dialect import runnable_pattern

LEVELS = ("suggestion", "warning", "error")

_CORE_KEYS = ("StylesPath", "MinAlertLevel", "Vocab", "WordTemplate", "IgnoredScopes", "SkippedScopes")
_IGNORE_KEYS = ("BlockIgnores", "TokenIgnores", "IgnorePatterns")
_ENTRY = re.compile(r"([^=:]+?)\s*[=:]\s*(.*)")
_QUOTED = re.compile(r"(\"\"\"|[\"'`])((?:(?!\1).)*)\1")


class Section(Struct):
    glob: str
    # None where the section leaves them as they are.
    styles: list[str] | None = None
    switches: dict[str, bool] = {}
    ignores: list[str] = []


class Ini(Struct):
    # In the project, as every path here.
    styles_path: str = ""
    min_level: str = LEVELS[0]
    vocabularies: list[str] = []
    word_template: str = ""
    skipped_scopes: list[str] = []
    # An extension, and the one whose format it shares.
    formats: dict[str, str] = {}
    # As in Vale, a level holds for every path, whichever section gives it.
    levels: dict[str, str] = {}
    sections: dict[str, Section] = {}

    def read(self, file: TomlFile) -> None:
        """Add a file's settings to those that are here."""
        for line, section, key, value in _entries(file):
            with _faults_at(file, line):
                if section == "formats":
                    self.formats[key] = value
                elif not section:
                    self._set_core(key, value, posixpath.dirname(file.path))
                elif section != "asciidoctor":
                    self._set_in(self.sections.setdefault(section, Section(section)), key, value)

    def in_styles(self, name: str) -> str:
        return posixpath.normpath(posixpath.join(self.styles_path, name))

    def _set_core(self, key: str, value: str, folder: str) -> None:
        if key == "StylesPath":
            self.styles_path = posixpath.normpath(posixpath.join(folder, value.replace("\\", "/")))
        elif key == "MinAlertLevel":
            if value not in LEVELS:
                raise BadValueError(f"`{key}` can't be `{value}`; use {', '.join(LEVELS)}", value)
            self.min_level = value
        elif key == "Vocab":
            self.vocabularies += _items(value)
        elif key == "WordTemplate":
            self.word_template = value
        elif key in ("IgnoredScopes", "SkippedScopes"):
            self.skipped_scopes += _items(value)
        elif key == "BasedOnStyles" or key in _IGNORE_KEYS:
            raise BadValueError(f"`{key}` belongs in a section, such as [*.md]", value)

    def _set_in(self, section: Section, key: str, value: str) -> None:
        if key == "BasedOnStyles":
            section.styles = [*(section.styles or ()), *_items(value)]
        elif key in _IGNORE_KEYS:
            section.ignores += [runnable_pattern(item, item) for item in _items(value)]
        elif key in _CORE_KEYS:
            raise BadValueError(f"`{key}` belongs above the first section", value)
        elif "." in key:
            section.switches[key] = value == "YES" or value in LEVELS
            if value in LEVELS:
                self.levels[key] = value


@contextmanager
def _faults_at(file: TomlFile, line: int) -> Iterator[None]:
    try:
        yield
    except BadValueError as error:
        raise DocreviewError(f"{file.path}:{line}: {error}") from None


def _entries(file: TomlFile) -> Iterator[tuple[int, str, str, str]]:
    """Each setting's line, section, key and value."""
    section = ""
    lines = enumerate(map(str.strip, file.text.replace("\xa0", " ").split("\n")), start=1)
    for number, line in lines:
        if not line or line[0] in "#;":
            continue
        while line.endswith("\\"):
            line = line[:-1] + next(lines, (0, ""))[1]
        line = re.split(r"\s[#;]", line)[0].rstrip()
        if line.startswith("[") and line.endswith("]"):
            section = line[1:-1].strip()
        elif entry := _ENTRY.fullmatch(line):
            quoted = _QUOTED.fullmatch(entry[2])
            yield number, section, entry[1], quoted[2] if quoted else entry[2]
        else:
            raise DocreviewError(f"{file.path}:{number}: write `Key = value` or `[section]`")


def _items(value: str) -> list[str]:
    items = (item.strip().replace("\\,", ",") for item in re.split(r"(?<!\\),", value))
    return [item for item in items if item]
