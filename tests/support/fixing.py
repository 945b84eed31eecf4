"""Fixes text in this process, for tests of suggestions."""

from docreview.engine.fixes import apply_suggestions
from tests.support.scanning import scan_text


def fixed(text, rule, path="page.md", config=""):
    """The text after one round of a rule's suggestions. The rule must have a finding in it."""
    result = scan_text(text, [rule], path, {"docreview.toml": config})
    assert result.findings and not result.skipped, result.skipped
    return apply_suggestions(text, result.findings)


def matches(text, rule, path="page.md", config=""):
    result = scan_text(text, [rule], path, {"docreview.toml": config})
    assert not result.skipped, result.skipped
    return [finding.match for finding in result.findings]
