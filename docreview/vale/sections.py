"""Tells what the sections of .vale.ini say of one path."""

import posixpath
import re
from fnmatch import fnmatchcase

from msgspec import Struct

from docreview.core import globs
from docreview.vale.ini import Ini, Section

_EVERY_PATH = "*"


class Choice(Struct):
    """The rules that are on for a path, and what they ignore there."""

    styles: list[str] = []
    switches: dict[str, bool] = {}
    ignores: list[str] = []


def choice_for(ini: Ini, path: str) -> Choice:
    """A later section overrules an earlier one, and any section overrules `[*]`."""
    stem, extension = posixpath.splitext(path)
    extension = extension[1:].lower()
    same_format = f".{ini.formats.get(extension, extension)}"
    choice = Choice()
    for section in sorted(ini.sections.values(), key=lambda section: section.glob != _EVERY_PATH):
        applies = _matches(section, path) or _matches(section, f"{stem}.{extension}")
        if applies:
            choice.styles = choice.styles if section.styles is None else section.styles
            choice.switches |= section.switches
        if applies or _matches(section, same_format):
            choice.ignores += section.ignores
    return choice


def _matches(section: Section, path: str) -> bool:
    """`*` also matches slashes, unless the glob has `**`."""
    glob = section.glob.lstrip("!").removeprefix("./")
    found = any(
        globs.matches(path, [f"/{one}"]) if "**" in glob else fnmatchcase(path, one)
        for one in _spelled_out(glob)
    )
    return found != section.glob.startswith("!")


def _spelled_out(glob: str) -> list[str]:
    braces = re.search(r"\{([^{}]*)\}", glob)
    if not braces:
        return [glob]
    before, after = glob[: braces.start()], glob[braces.end() :]
    return [one for option in braces[1].split(",") for one in _spelled_out(before + option.strip() + after)]
