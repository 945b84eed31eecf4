"""Applies suggestions to files on disk, or shows them as a diff."""

import os
import re
import stat
from collections.abc import Iterator
from difflib import unified_diff

from msgspec import Struct

from docreview.core.errors import DocreviewError, UnreadableError
from docreview.core.findings import Finding
from docreview.core.storage import write_atomically
from docreview.core.text import decode_exactly
from docreview.engine.fixes import fix_text
from docreview.engine.ruleset import RuleSet
from docreview.engine.scanner import Scanner
from docreview.project.sites import open_site
from docreview.project.workspace import Workspace


class FileFix(Struct, omit_defaults=True):
    """What fixing does to one file, or the `problem` for which it stays as it is."""

    path: str
    edits: int = 0
    diff: str = ""
    problem: str = ""


def fix_files(workspace: Workspace, rules: RuleSet, findings: list[Finding], *, write: bool) -> list[FileFix]:
    by_path: dict[str, list[Finding]] = {}
    for finding in findings:
        if finding.suggestion is not None:
            by_path.setdefault(finding.path, []).append(finding)
    scanner = Scanner(rules, open_site(workspace, workspace.tree, rules.config), named=by_path)
    fixes = []
    for path in _without_aliases(workspace, list(by_path)):
        try:
            fixes.append(_fix_file(workspace, scanner, path, by_path[path], write))
        except DocreviewError as error:
            fixes.append(FileFix(path, problem=str(error)))
    return [fix for fix in fixes if fix.edits or fix.problem]


def _without_aliases(workspace: Workspace, paths: list[str]) -> list[str]:
    """A file that symbolic links lead to is fixed once, under its own name if that was scanned."""
    links_first = sorted(paths, key=lambda path: not os.path.islink(os.path.join(workspace.root, path)))
    return sorted({workspace.tree.locate(path): path for path in links_first}.values())


def _fix_file(
    workspace: Workspace, scanner: Scanner, path: str, findings: list[Finding], write: bool
) -> FileFix:
    stored = workspace.tree.read(path)
    text, codec = decode_exactly(stored)
    byte_order_mark = stored[: len(stored) - len(text.encode(codec))].decode(codec)
    fixed, edits = fix_text(scanner, path, text, findings)
    if write and edits:
        location = workspace.tree.locate(path)
        if not os.stat(location).st_mode & stat.S_IWUSR:
            raise UnreadableError("the file is read-only")
        if workspace.tree.read(path) != stored:
            raise UnreadableError("the file changed meanwhile; run the command again")
        write_atomically(location, (byte_order_mark + fixed).encode(codec))
    return FileFix(path, edits, "".join(_diff(path, byte_order_mark + text, byte_order_mark + fixed)))


def _diff(path: str, before: str, after: str) -> Iterator[str]:
    """In the form that `git apply` reads."""
    old, new = (re.findall(r"[^\n]*\n|[^\n]+", text) for text in (before, after))
    for line in unified_diff(old, new, f"a/{path}", f"b/{path}"):
        yield line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n"
