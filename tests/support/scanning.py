"""Scans text in this process, for tests of readers and rules."""

from docreview.config.load import load_config
from docreview.core.trees import MemoryTree
from docreview.engine.scanner import Scanner
from docreview.markup.site import Site
from docreview.project.rules import load_rules


def scan_text(text, select=(), path="page.md", files=None):
    """`files` are the other files of the project, docreview.toml included."""
    tree = MemoryTree({**(files or {}), path: text})
    config = load_config(tree)
    result = Scanner(load_rules(config, select), Site(tree, config.settings), named=[path]).scan(path)
    result.sort()
    return result
