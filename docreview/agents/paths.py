"""What kind of file a path names."""

import os

from docreview.agents.events import Event
from docreview.agents.shell.command import UNKNOWN

_SUFFIXES = {
    "prose": "md markdown mdx rst adoc asciidoc txt dita ditamap png jpg jpeg gif svg webp pdf",
    "data": "json jsonl yaml yml toml ini cfg conf xml csv tsv env lock properties tf",
    "scratch": "log out err tmp bak orig rej diff patch pid pyc",
}
_SCRATCH_FOLDERS = ".git .docreview node_modules __pycache__ .pytest_cache .venv .cache"
_OUTPUT_FOLDERS = "tmp build dist target site _build coverage htmlcov"
_TEST_FOLDERS = "test tests __tests__ spec e2e testdata __snapshots__"
_NOTES = ("changelog", "changes", "history", "news", "license", "authors")


def kind_of(path: str) -> str:
    """For a path from the project's root: scratch, notes, test, prose, data or code."""
    *folders, name = path.lower().split("/")
    stem, suffix = os.path.splitext(name)
    kind = next((kind for kind, known in _SUFFIXES.items() if suffix[1:] in known.split()), "code")
    if {*folders, name} & {*_SCRATCH_FOLDERS.split()} or path.split("/")[0] in _OUTPUT_FOLDERS.split():
        return "scratch"
    if (stem in _NOTES and (kind == "prose" or not suffix)) or name == ".gitignore":
        return "notes"
    if kind != "scratch" and (
        {*folders} & {*_TEST_FOLDERS.split()} or _is_test_name(path.rpartition("/")[2])
    ):
        return "test"
    return "data" if suffix == ".txt" and stem.startswith(("requirements", "cmakelists")) else kind


def _is_test_name(name: str) -> bool:
    stem = os.path.splitext(name)[0]
    return stem.startswith(("test_", "conftest")) or stem.endswith(
        ("_test", "_spec", ".test", ".spec", "Test", "Tests")
    )


def written_by(event: Event) -> list[str]:
    """The files that a tool call writes, as far as it names them."""
    if not event.command:
        return event.paths
    from docreview.agents.shell.edits import written_files
    from docreview.agents.shell.walk import commands_in

    return [path for command in commands_in(event.command, event.folder) for path in written_files(command)]


def is_told(path: str) -> bool:
    return UNKNOWN not in path
