"""The files under gaplog/, which are only ever appended to."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import webencodings

from docreview.core.errors import DocreviewError, UnreadableError
from docreview.core.storage import locked, write_atomically
from docreview.core.text import unify_newlines
from docreview.core.trees import DiskTree, Tree
from docreview.gaps.entries import parse_entry
from docreview.gaps.ledger import Ledger
from docreview.gaps.records import parse_record, record_line
from docreview.project.workspace import Workspace

T = TypeVar("T")

LOG = "gaplog/gaps.log"
EVIDENCE = "gaplog/evidence.jsonl"
# With the union driver, git keeps the lines of both branches and reports no conflict.
_SKELETON = {LOG: "", "gaplog/.gitattributes": "gaps.log merge=union\nevidence.jsonl merge=union\n"}


def create_log(root: str) -> list[str]:
    """Create whichever of the log and its merge settings are missing. Return their paths."""
    tree = DiskTree(root)
    missing = [path for path in _SKELETON if not os.path.lexists(_locate(tree, path))]
    for path in missing:
        write_atomically(_locate(tree, path), _SKELETON[path])
    return missing


def read_log(tree: Tree) -> Ledger:
    problems: list[str] = []
    entries = _parse(tree, LOG, parse_entry, problems)
    return Ledger(entries, _parse(tree, EVIDENCE, parse_record, problems), problems)


@contextmanager
def editing(workspace: Workspace, *, write: bool = True) -> Iterator[Ledger]:
    """Yield the working tree's log under a lock, and store what the block adds unless it fails."""
    tree = DiskTree(workspace.root)
    if not write:
        yield read_log(tree)
        return
    with locked(_lock_path(workspace)):
        ledger = read_log(tree)
        yield ledger
        if ledger.new_entries or ledger.new_records:
            create_log(workspace.root)
            # The evidence marks a comment as read, so it goes last: after a kill, the next run finishes.
            _append(tree, LOG, [entry.line() for entry in ledger.new_entries])
            _append(tree, EVIDENCE, [record_line(record) for record in ledger.new_records])


def _lock_path(workspace: Workspace) -> str:
    if workspace.is_git:
        return os.path.join(workspace.repo.common_folder, "docreview", "gaps.lock")
    return _locate(workspace.tree, "gaplog/.lock")


def _parse(tree: Tree, path: str, parse: Callable[[str], T | None], problems: list[str]) -> list[T]:
    try:
        # Not strictly, so that a bad byte spoils only its own line.
        text, _ = webencodings.decode(_read(tree, path), "utf-8")
    except UnreadableError as error:
        problems.append(f"{path} was not read: {error}")
        return []
    parsed = []
    for number, line in enumerate(unify_newlines(text).split("\n"), start=1):
        try:
            if item := parse(line):
                parsed.append(item)
        except ValueError as error:
            problems.append(f"{path}:{number}: {error}")
    return parsed


def _read(tree: Tree, path: str) -> bytes:
    if not isinstance(tree, DiskTree):
        return tree.read(path) if tree.is_file(path) else b""
    # Not `tree.read`: a log only grows, so the size limit for pages would one day lock it.
    try:
        with open(_locate(tree, path), "rb") as file:
            return file.read()
    except FileNotFoundError:
        return b""


def _append(tree: DiskTree, path: str, lines: list[str]) -> None:
    """Keep the stored bytes, and follow their encoding and line ending."""
    if not lines:
        return
    stored = _read(tree, path)
    text, encoding = webencodings.decode(stored, "utf-8")
    newline = "\r\n" if "\r\n" in text else "\n"
    separator = newline if text and not text.endswith("\n") else ""
    added = separator + "".join(line + newline for line in lines)
    write_atomically(_locate(tree, path), stored + added.encode(encoding.codec_info.name, "replace"))


def _locate(tree: DiskTree, path: str) -> str:
    try:
        return tree.locate(path)
    except UnreadableError as error:
        raise DocreviewError(f"{path}: {error}") from None
