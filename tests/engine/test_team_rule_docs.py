import re
from pathlib import Path

import pytest

from docreview.core.tomlfile import TomlFile
from docreview.engine.catalog import load_team_rule
from docreview.engine.examples import failed_examples
from tests.support.scanning import scan_text

PAGE = (Path(__file__).parents[2] / "docs" / "team-rules.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "text", re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL), ids=lambda t: t.split('"')[1]
)
def test_each_rule_in_the_manual_passes_its_examples(text):
    rule = load_team_rule(TomlFile("rule.toml", text))
    assert rule.definition.examples.match
    assert list(failed_examples(rule)) == []


def test_a_team_rule_replaces_a_built_in_one():
    rule = """
        id = "no-will"
        dimension = "style"
        kind = "existence"
        message = "No."
        fix = "Cut it."
        replaces = ["future-tense"]
        options.words = ["will"]
    """
    findings = scan_text("It will end. It won't start.", files={"docreview-rules/a.toml": rule}).findings
    assert [finding.rule for finding in findings] == ["no-will", "future-tense"]
