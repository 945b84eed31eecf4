"""What a change does to the rules that judge it. None of it may pass unnoticed."""

import os
from contextlib import suppress

from docreview.config.root import BASELINE, CONFIG_NAME
from docreview.core import globs
from docreview.core.changes import FileChange
from docreview.core.errors import UnreadableError
from docreview.core.findings import ScanResult
from docreview.core.text import one_line, shorten
from docreview.engine.exclusions import is_left_out
from docreview.engine.suppressions import Suppressions
from docreview.evidence.artifacts import Note
from docreview.markup.formats import format_of
from docreview.project.change import Change


def rule_changes(change: Change, scan: ScanResult) -> list[Note]:
    scanned = set(scan.files)
    left_out = {skip.path: skip.reason for skip in scan.skipped if skip.kind == "excluded"}
    rule_files = _rule_files(change)
    notes = []
    if change.pull and change.workspace.config_path:
        name = os.path.basename(change.workspace.config_path)
        notes.append(Note(name, 1, "config", "judges this review, in place of the base branch's config"))
    for file in change.comparison.files:
        path = file.path or file.old_path or ""
        if any(name and globs.matches(name, rule_files) for name in (file.path, file.old_path)):
            notes.append(Note(path, next(iter(file.added), 1), "rules", _describe(change, file)))
        elif path in scanned:
            notes += _added_suppressions(change, path, file)
        elif path in left_out and _was_scanned(change, file):
            notes.append(Note(path, 1, "exclusion", f"is no longer scanned: {left_out[path]}"))
    return notes


def _rule_files(change: Change) -> list[str]:
    folders = [f"/{folder.removeprefix('./')}" for folder in change.config.settings.rule_folders]
    return [f"/{CONFIG_NAME}", f"/{BASELINE}", *folders, *change.rules.other_files]


def _describe(change: Change, file: FileChange) -> str:
    verb = "deleted" if file.path is None else "added" if file.old_path is None else "changed"
    return f"is {verb}" + (
        "; this review uses the base branch's rules"
        if change.pull and not change.workspace.config_path
        else ""
    )


def _added_suppressions(change: Change, path: str, file: FileChange) -> list[Note]:
    head = change.comparison.head
    with suppress(UnreadableError):
        if any(word in head.tree.text(path).lower() for word in ("docreview", "vale")):
            directives = Suppressions(head.document(path)).directives
            return [
                Note(path, line, "suppression", shorten(one_line(text), 200))
                for line, text in directives
                if file.adds(line, line)
            ]
    return []


def _was_scanned(change: Change, file: FileChange) -> bool:
    """A page drops out of the scans by moving, or by gaining a "generated" comment at its top."""
    return bool(
        file.old_path and format_of(file.old_path) and not is_left_out(change.comparison.base, file.old_path)
    )
