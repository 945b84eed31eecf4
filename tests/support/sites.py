"""Checks the links and the navigation of small sites that are kept in memory."""

from docreview.config.load import load_config
from docreview.core.changes import FileChange
from docreview.core.trees import MemoryTree
from docreview.engine.changes import scan_change
from docreview.git.diff import mark_lines
from docreview.markup.site import Comparison, Site
from docreview.project.rules import load_rules
from tests.support.scanning import scan_text


def verdict(files, path, text):
    """What `broken-link` makes of a page with one link: "ok", "broken" or "unchecked"."""
    result = scan_text(text, ["broken-link"], path, files)
    assert [skip for skip in result.skipped if skip.kind != "undecided"] == []
    return "broken" if result.findings else "unchecked" if result.skipped else "ok"


def comparison(before, edits, moves=None):
    """`edits` has the new text of each file, or None to delete it. `moves` maps old paths to new ones."""
    moves = moves or {}
    moved = {moves.get(path, path): text for path, text in before.items()}
    base = MemoryTree(before)
    head = MemoryTree({path: text for path, text in {**moved, **edits}.items() if text is not None})
    files = [FileChange(new, old) for old, new in moves.items()]
    for path in edits.keys() - moves.values():
        files.append(FileChange(path if head.is_file(path) else None, path if path in before else None))
    mark_lines(files, base, head)
    settings = load_config(base).settings
    return Comparison(Site(base, settings), Site(head, settings), files)


def scan_edits(rule, before, edits, moves=None):
    change = comparison(before, edits, moves)
    result = scan_change(load_rules(load_config(change.base.tree), [rule]), change)
    assert [skip for skip in result.skipped if skip.kind == "failed"] == []
    return result


def found(rule, before, edits, moves=None):
    return [(f.path, f.line, f.match) for f in scan_edits(rule, before, edits, moves).findings]
