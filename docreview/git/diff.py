"""Which files and lines differ between two trees, whatever git's settings are."""

import os
import re
import tempfile

from docreview.core.changes import FileChange
from docreview.core.errors import UnreadableError
from docreview.core.trees import Tree
from docreview.git.repo import Repo
from docreview.git.trees import CommitTree

_HEADER = re.compile(r"^(?:diff --git \S+/(\d+) .*|@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@)", re.MULTILINE)
_NO_SETTINGS = {
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
    "GIT_CONFIG_COUNT": "0",
    "GIT_CONFIG_PARAMETERS": "",
    "GIT_DIFF_OPTS": "",
}


def changed_files(base: CommitTree, head: Tree) -> list[FileChange]:
    """`head` is another commit, or the working tree with its untracked files."""
    repo = base.repo
    revisions = [base.oid, head.oid] if isinstance(head, CommitTree) else [base.oid]
    options = ["--name-status", "-z", "-M", "-l10000", "--no-relative", "--ignore-submodules=dirty"]
    fields = iter(repo.fields("diff", *options, *revisions, "--"))
    changes = {}
    for status in fields:
        old_path = next(fields)
        path = next(fields) if status[0] in "RC" else old_path
        changes[path] = FileChange(None if status == "D" else path, None if status[0] in "AC" else old_path)
    if not isinstance(head, CommitTree):
        for path in repo.untracked():
            if not path.endswith("/"):
                changes[path] = FileChange(path, path if path in changes else None)
    ordered = [changes[path] for path in sorted(changes)]
    mark_lines(ordered, base, head)
    return ordered


def mark_lines(changes: list[FileChange], base: Tree, head: Tree) -> None:
    """Fill in the added and removed lines.

    Git compares the decoded texts, so a change of encoding or line ending adds no line.
    """
    with tempfile.TemporaryDirectory(prefix="docreview-") as folder:
        compared = False
        for index, change in enumerate(changes):
            old, new = _text(base, change.old_path), _text(head, change.path)
            if not old or not new:
                change.removed = list(range(1, old.count("\n") + 1))
                change.added = list(range(1, new.count("\n") + 1))
            elif old != new:
                compared = True
                for side, text in (("old", old), ("new", new)):
                    os.makedirs(os.path.join(folder, side), exist_ok=True)
                    with open(os.path.join(folder, side, str(index)), "wb") as file:
                        file.write(text.encode())
        if compared:
            options = [
                "--no-index",
                "--no-ext-diff",
                "--no-textconv",
                "--no-color",
                "--no-renames",
                "-a",
                "-U0",
            ]
            _read_hunks(
                Repo(folder).run("diff", *options, "old", "new", env=_NO_SETTINGS, passing=(1,)), changes
            )


def _read_hunks(patch: str, changes: list[FileChange]) -> None:
    for index, old_start, old_count, start, count in _HEADER.findall(patch):
        if index:
            change = changes[int(index)]
        else:
            change.removed += range(int(old_start), int(old_start) + int(old_count or 1))
            change.added += range(int(start), int(start) + int(count or 1))


def _text(tree: Tree, path: str | None) -> str:
    """The text with a final line ending. A file that can't be read has no lines; the scan says why."""
    try:
        text = tree.text(path) if path else ""
    except UnreadableError:
        return ""
    return text if text.endswith("\n") or not text else text + "\n"
