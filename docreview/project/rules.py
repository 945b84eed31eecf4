"""Gathers the rules that a project has."""

import posixpath
from collections.abc import Sequence

from docreview.config.load import Config
from docreview.config.sections.vale import INI_FOLDERS, INI_NAMES
from docreview.engine.catalog import Catalog
from docreview.engine.ruleset import RuleSet


def load_rules(config: Config, select: Sequence[str] = (), *, reviewing: bool = False) -> RuleSet:
    catalog = Catalog(config)
    if ini_path := _vale_ini(config):
        from docreview.vale.load import load_styles

        catalog.imported, vale_rules = load_styles(config, ini_path)
        for rule in vale_rules:
            catalog.add(rule)
    rules = RuleSet(config, catalog, select, reviewing=reviewing)
    # A change that adds such a file changes the rules too.
    rules.other_files += [
        f"/{folder}{name}" for folder in INI_FOLDERS for name in INI_NAMES if name.endswith(".ini")
    ]
    return rules


def _vale_ini(config: Config) -> str | None:
    settings = config.settings.vale
    if not settings.enabled:
        return None
    if not settings.config:
        paths = (folder + name for folder in INI_FOLDERS for name in INI_NAMES)
        return next(filter(config.tree.is_file, paths), None)
    path = posixpath.normpath(settings.config.replace("\\", "/"))
    if not config.tree.is_file(path):
        raise config.file.fault(["vale", "config"], f"the project has no file `{settings.config}`")
    return path
