"""Decides which rules run on which path, and with what severity and options."""

from collections.abc import Sequence
from itertools import product
from typing import Any

import msgspec
from msgspec import Struct

from docreview.config.load import Config
from docreview.config.settings import Level, RuleSetting
from docreview.core import globs
from docreview.core.digests import digest
from docreview.core.errors import DocreviewError
from docreview.core.findings import DIMENSIONS, Severity, Skipped
from docreview.core.tomlfile import Key, unknown
from docreview.engine.catalog import Catalog
from docreview.engine.check import Check
from docreview.engine.imported import Imported, style_of
from docreview.engine.patterns import vetting_patterns
from docreview.engine.rule import Definition, Rule
from docreview.markup.source import SOURCE_SCOPES

Layer = tuple[list[Key], dict[str, RuleSetting]]


class ActiveRule(Struct, eq=False):
    definition: Definition
    severity: Severity
    check: Check
    is_built_in: bool
    imported: Imported | None

    def covers(self, path: str) -> bool:
        if self.imported:
            return self.imported.covers(self.definition.id, path)
        return not self.definition.files or globs.matches(path, self.definition.files)


class _Level(Struct):
    severity: Level = "on"


class RuleSet:
    """`select` holds rule ids, styles and dimensions. A rule named by its id runs even if it is off."""

    def __init__(
        self, config: Config, catalog: Catalog, select: Sequence[str] = (), *, reviewing: bool = False
    ) -> None:
        self.config = config
        self.catalog = catalog
        # Globs of the files that hold rules, beside the config and its rule folders.
        self.other_files = list(catalog.imported.files) if catalog.imported else []
        self._select = select
        self._defaults = ("on", "run") if reviewing else ("on",)
        self._layers: list[Layer] = [(["rules"], self._flattened(config.settings.rules))]
        for index, override in enumerate(config.settings.overrides):
            self._layers.append((["overrides", index, "rules"], self._flattened(override.rules)))
        self._check_names()
        # Rules that were asked for and can't run at all.
        self.not_run = self._not_run(catalog.imported) if catalog.imported else []
        self._selected = [catalog[rule_id] for rule_id in catalog if self._is_selected(rule_id)]
        self._by_layers: dict[tuple[int, ...], list[ActiveRule]] = {}
        # Resolved now, so that a faulty option is reported before any page is read.
        self.everywhere = self._resolve((0,))
        overridden = [rule for index in range(1, len(self._layers)) for rule in self._resolve((0, index))]
        self.anywhere = list({r.definition.id: r for r in [*overridden, *self.everywhere]}.values())
        self._source_globs = [
            r.definition.files for r in self.anywhere if r.definition.scope in SOURCE_SCOPES
        ]

    def for_path(self, path: str) -> list[ActiveRule]:
        overrides = enumerate(self.config.settings.overrides, start=1)
        rules = self._resolve((0, *(index for index, one in overrides if globs.matches(path, one.paths))))
        return [rule for rule in rules if rule.covers(path)]

    def matches_source_of(self, path: str) -> bool:
        return any(globs.matches(path, patterns) for patterns in self._source_globs)

    def digest(self) -> str:
        """Changes when a rule or a setting does, but not with a comment or a line ending."""
        definitions = [rule.definition for rule in self._selected]
        imported = [self.catalog.imported.settings()] if self.catalog.imported else []
        inputs = [self.config.settings, definitions, *imported]
        return digest(msgspec.json.encode(inputs, order="sorted").decode())

    def _flattened(self, settings: dict[str, RuleSetting]) -> dict[str, RuleSetting]:
        """Without quotes, TOML reads `Google.Will` as the key `Will` in the table `Google`."""
        flat: dict[str, RuleSetting] = {}
        for name, setting in settings.items():
            if isinstance(setting, dict) and name not in self.catalog and self.catalog.knows(name):
                flat |= {name if key == "severity" else f"{name}.{key}": one for key, one in setting.items()}
            else:
                flat[name] = setting
        return flat

    def _not_run(self, imported: Imported) -> list[Skipped]:
        named = [skip for skip in imported.idle if skip.rule in self._select]
        return [*named, *(skip for skip in imported.not_run if self._is_asked_for(skip.rule or ""))]

    def _is_asked_for(self, name: str) -> bool:
        """Of a rule or a style that can't run, and whose dimension is therefore unknown."""
        names, settings = _names_of(name), self._layers[0][1]
        if any(one in names or style_of(one) == name for one in self._select):
            return True
        is_off = any(_as_table(settings[one]).get("severity") == "off" for one in names & settings.keys())
        return not is_off and (not self._select or any(one in DIMENSIONS for one in self._select))

    def _check_names(self) -> None:
        for name in self._select:
            if not self.catalog.knows(name) and name not in DIMENSIONS:
                raise DocreviewError(f"--select: {unknown('rule', name, [*self.catalog, *DIMENSIONS])}")
        for keys, settings in self._layers:
            for name in settings:
                if not self.catalog.knows(name):
                    raise self.config.file.fault([*keys, name], unknown("rule", name, self.catalog))

    def _is_selected(self, rule_id: str) -> bool:
        if not self._select or not _names_of(rule_id).isdisjoint(self._select):
            return True
        dimensions = [name for name in self._select if name in DIMENSIONS]
        return bool(dimensions) and self.catalog[rule_id].definition.dimension in dimensions

    def _resolve(self, layers: tuple[int, ...]) -> list[ActiveRule]:
        if layers not in self._by_layers:
            rules = (
                self._activate(rule, [self._layers[index] for index in layers]) for rule in self._selected
            )
            self._by_layers[layers] = [rule for rule in rules if rule]
        return self._by_layers[layers]

    def _activate(self, rule: Rule, layers: list[Layer]) -> ActiveRule | None:
        named = rule.id in self._select
        is_default = rule.definition.default in self._defaults
        is_on = named or is_default
        severity = rule.definition.severity
        options = rule.options()
        check = None
        names = [style_of(rule.id), rule.id] if rule.imported else [rule.id]
        for (keys, settings), name in product(layers, names):
            if name not in settings:
                continue
            where = [*keys, name]
            table = _as_table(settings[name])
            level = self.config.file.convert(table, _Level, where).severity
            # Naming a rule overrules the project's "off", but not a path's.
            is_on = (level != "off" and (name == rule.id or is_default)) or (named and keys == ["rules"])
            if level != "on" and level != "off":
                severity = level
            if own := {key: value for key, value in table.items() if key != "severity"}:
                options = {**options, **own}
                check = self._configure(rule, options, where)
        if not is_on:
            return None
        return ActiveRule(
            rule.definition, severity, check or rule.build(), rule.origin == "built-in", rule.imported
        )

    def _configure(self, rule: Rule, options: dict[str, Any], where: list[Key]) -> Check:
        known = rule.kind().__struct_encode_fields__
        for key in options.keys() - known:
            raise self.config.file.fault([*where, key], unknown("key", key, [*known, "severity"]))
        with vetting_patterns():
            return self.config.file.convert(options, rule.kind(), where)


def _names_of(rule_id: str) -> set[str]:
    return {rule_id, style_of(rule_id)}


def _as_table(setting: RuleSetting) -> dict[str, Any]:
    if isinstance(setting, bool):
        return {"severity": "on" if setting else "off"}
    return {"severity": setting} if isinstance(setting, str) else setting
