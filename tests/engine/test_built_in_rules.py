import pytest

from docreview.config.load import load_config
from docreview.core.trees import MemoryTree
from docreview.engine.catalog import Catalog
from docreview.engine.examples import failed_examples

CATALOG = Catalog(load_config(MemoryTree({})))


@pytest.mark.parametrize("rule_id", CATALOG)
def test_examples_hold(rule_id):
    assert list(failed_examples(CATALOG[rule_id])) == []


@pytest.mark.parametrize("rule_id", CATALOG)
def test_rule_is_documented_and_filed_under_its_name(rule_id):
    rule = CATALOG[rule_id]
    definition = rule.definition
    assert rule.file.path.replace("\\", "/").endswith(f"{definition.dimension}/{definition.id}.toml")
    assert definition.why and definition.examples.match and definition.examples.no_match
