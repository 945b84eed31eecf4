"""Gathers the rules that a project has."""

from collections.abc import Sequence

from docreview.config.load import Config
from docreview.engine.catalog import Catalog
from docreview.engine.ruleset import RuleSet


def load_rules(config: Config, select: Sequence[str] = (), *, reviewing: bool = False) -> RuleSet:
    return RuleSet(config, Catalog(config), select, reviewing=reviewing)
