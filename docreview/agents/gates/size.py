"""Asks whether a change that has grown is still one change."""

from __future__ import annotations

import os
import time

from docreview.agents.events import Event, Verdict
from docreview.agents.paths import is_told, kind_of, written_by
from docreview.agents.project import Project
from docreview.core.errors import DocreviewError
from docreview.core.limits import MAX_FILE_BYTES


def decide(event: Event, project: Project) -> Verdict | None:
    if not project.is_git or not any(
        not is_told(path) or project.relative(path) for path in written_by(event)
    ):
        return None
    settings = project.settings()
    note = project.note_path("size", project.root)
    pause = 60 * _threshold("DOCREVIEW_SIZE_MINUTES", settings.size_minutes)
    if os.path.exists(note) and 0 <= time.time() - os.path.getmtime(note) < pause:
        return None
    from docreview.core.globs import matches
    from docreview.core.storage import write_atomically
    from docreview.core.text import counted

    try:
        added = _added_lines(project)
    except DocreviewError:
        # Such as a project with no default branch: the warning would otherwise follow every edit.
        write_atomically(note, "")
        raise
    sizes = [
        size
        for path, size in added.items()
        if kind_of(path) != "test" and not matches(path, settings.size_exempt)
    ]
    max_lines = _threshold("DOCREVIEW_SIZE_LINES", settings.size_lines)
    max_files = _threshold("DOCREVIEW_SIZE_FILES", settings.size_files)
    if sum(sizes) <= max_lines and len(sizes) <= max_files:
        return None
    write_atomically(note, "")
    return Verdict(
        "advise",
        f"docreview (size gate): without its tests, this change has {counted(sum(sizes), 'added line')} in"
        f" {counted(len(sizes), 'file')}. The limits are {max_lines} lines and {max_files} files."
        " Is this still one change? If it isn't, finish the smallest reviewable slice and defer the rest.",
    )


def _threshold(variable: str, configured: int) -> int:
    chosen = os.environ.get(variable, "").strip()
    if chosen and not chosen.isdecimal():
        raise DocreviewError(f"{variable} must be a whole number, not `{chosen}`")
    return int(chosen) if chosen else configured


def _added_lines(project: Project) -> dict[str, int]:
    """For each changed or untracked file, against the merge-base."""
    from docreview.project.local import local_base

    repo = project.repo()
    added = {}
    fields = iter(repo.fields("diff", "--numstat", "-z", "-M", "--no-ext-diff", local_base(repo), "--"))
    for field in fields:
        count, _, path = field.split("\t", 2)
        # A rename is followed by its old path and its new one.
        added[path or [next(fields), next(fields)][1]] = int(count) if count != "-" else 0
    for path in repo.untracked():
        added[path] = _line_count(os.path.join(project.root, path))
    return added


def _line_count(path: str) -> int:
    if os.path.islink(path) or not os.path.isfile(path):
        return 0
    with open(path, "rb") as file:
        content = file.read(MAX_FILE_BYTES)
    return 0 if b"\0" in content else len(content.splitlines())
