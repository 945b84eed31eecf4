"""Every rule that a project knows, on or off."""

import os
import posixpath
from collections.abc import Iterator, Mapping

from docreview.config.load import Config
from docreview.config.settings import DEFAULT_RULE_FOLDER
from docreview.core.data import SCANS
from docreview.core.findings import DIMENSIONS
from docreview.core.tomlfile import TomlFile
from docreview.core.trees import read_named_file
from docreview.engine.imported import Imported
from docreview.engine.rule import Definition, Rule
from docreview.markup.source import SOURCE_SCOPES


class Catalog(Mapping[str, Rule]):
    """Rules by id. A built-in rule's file is read only when the rule is asked for."""

    def __init__(self, config: Config) -> None:
        self._rules: dict[str, Rule | str] = {
            name.removesuffix(".toml"): os.path.join(SCANS, dimension, name)
            for dimension in DIMENSIONS
            for name in sorted(os.listdir(os.path.join(SCANS, dimension)))
            if name.endswith(".toml")
        }
        self.imported: Imported | None = None
        for rule in _team_rules(config):
            self.add(rule)

    def add(self, rule: Rule) -> None:
        if rule.id in self._rules or rule.id in DIMENSIONS:
            raise rule.file.fault(["id"], f"the id `{rule.id}` is taken; choose another")
        self._rules[rule.id] = rule

    def knows(self, name: str) -> bool:
        """Whether the name is a rule or a style of them, even one that can't run."""
        return name in self._rules or bool(self.imported and self.imported.knows(name))

    def __getitem__(self, rule_id: str) -> Rule:
        rule = self._rules[rule_id]
        if isinstance(rule, str):
            file = TomlFile(rule, read_named_file(rule))
            rule = self._rules[rule_id] = Rule(file.load(Definition), file, "built-in")
        return rule

    def __contains__(self, rule_id: object) -> bool:
        return rule_id in self._rules

    def __iter__(self) -> Iterator[str]:
        return iter(self._rules)

    def __len__(self) -> int:
        return len(self._rules)


def load_team_rule(file: TomlFile) -> Rule:
    rule = Rule(file.load(Definition), file, "team")
    if rule.definition.scope in SOURCE_SCOPES and not rule.definition.files:
        raise file.fault(["scope"], 'a rule that matches source needs `files`, such as ["*.py"]')
    rule.build()
    return rule


def _team_rules(config: Config) -> Iterator[Rule]:
    for written in config.settings.rule_folders:
        folder = posixpath.normpath(written.replace("\\", "/"))
        if not config.tree.is_folder(folder) and folder != DEFAULT_RULE_FOLDER:
            raise config.file.fault(["rule_folders"], f"the project has no folder `{written}`", written)
        for path in config.tree.under(folder):
            if path.lower().endswith(".toml"):
                yield load_team_rule(TomlFile.read(config.tree, path))
