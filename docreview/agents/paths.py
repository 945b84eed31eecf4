"""What kind of file a path names."""

import os

from docreview.agents.events import Event
from docreview.agents.shell.command import UNKNOWN

_SUFFIXES = {
    "prose": "md markdown mdx rst adoc asciidoc txt dita ditamap png jpg jpeg gif svg webp pdf",
    "data": "json jsonl yaml yml toml ini cfg conf xml csv tsv env lock properties tf",
    "scratch": "log out err tmp bak orig rej diff patch pid pyc",
}
_TOOL_FOLDERS = ".git .docreview node_modules __pycache__ .pytest_cache .venv .cache _build"
_THROWAWAY_NAMES = "tmp temp scratch repro dist htmlcov"
_TEST_ENDINGS = ("_test", "_spec", ".test", ".spec", "Test", "Tests")
_TEST_FOLDERS = "test tests __tests__ spec e2e testdata __snapshots__"
_NOTES = ("changelog", "changes", "history", "news", "license", "authors")


def kind_of(path: str) -> str:
    """For a path from the project's root: scratch, notes, test, prose, data or code."""
    *folders, name = path.lower().split("/")
    stem, suffix = os.path.splitext(name)
    kind = next((kind for kind, known in _SUFFIXES.items() if suffix[1:] in known.split()), "code")
    if kind == "scratch" or _is_throwaway([*folders, name]):
        return "scratch"
    if (stem in _NOTES and (kind == "prose" or not suffix)) or name == ".gitignore":
        return "notes"
    if {*folders} & {*_TEST_FOLDERS.split()} or _is_test_name(path.rpartition("/")[2]):
        return "test"
    return "data" if suffix == ".txt" and stem.startswith(("requirements", "cmakelists")) else kind


def _is_throwaway(steps: list[str]) -> bool:
    first_word = steps[0].replace("_", ".").strip(".").partition(".")[0]
    # Projects keep sources under these names too, but a command that names the whole folder cleans up.
    is_output = steps in (["build"], ["site"])
    return is_output or first_word in _THROWAWAY_NAMES.split() or bool({*steps} & {*_TOOL_FOLDERS.split()})


def _is_test_name(name: str) -> bool:
    stem = os.path.splitext(name)[0]
    return stem.startswith(("test_", "conftest")) or stem.endswith(_TEST_ENDINGS)


def written_by(event: Event) -> list[str]:
    """The files that a tool call writes, as far as it names them."""
    if not event.command:
        return event.paths
    from docreview.agents.shell.edits import written_files
    from docreview.agents.shell.walk import commands_in

    return [path for command in commands_in(event.command, event.folder) for path in written_files(command)]


def is_told(path: str) -> bool:
    return UNKNOWN not in path
