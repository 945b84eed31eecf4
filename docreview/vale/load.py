"""Finds the styles that .vale.ini asks for, and translates their rules."""

import posixpath
from collections.abc import Iterator
from typing import Any

from docreview.config.load import Config
from docreview.core.errors import DocreviewError
from docreview.core.findings import Skipped
from docreview.core.text import one_line
from docreview.core.tomlfile import BadValueError, TomlFile, unknown
from docreview.engine.imported import style_of
from docreview.engine.rule import Rule
from docreview.vale import builtin
from docreview.vale.ini import LEVELS, Ini
from docreview.vale.kinds import TRANSLATIONS, wrapped
from docreview.vale.rulefile import as_rule_file, read_keys
from docreview.vale.styles import Styles
from docreview.vale.translate import Vocabulary, translate

_UNSUPPORTED = {
    "spelling": "docreview has no dictionary; keep a spell checker for it",
    "script": "docreview runs no Tengo scripts",
}
_PACKAGE_SETTINGS = ".vale-config"
_VOCABULARY_FOLDERS = ("config/vocabularies", "Vocab")


def load_styles(config: Config, ini_path: str) -> tuple[Styles, list[Rule]]:
    """A fault in .vale.ini is an error. A rule that can't run is listed, and the others go on."""
    loader = _Loader(config, ini_path)
    return loader.styles, list(loader.rules())


class _Loader:
    def __init__(self, config: Config, ini_path: str) -> None:
        self._tree = config.tree
        self._settings = config.settings.vale
        self._file = TomlFile.read(config.tree, ini_path)
        self._ini = self._read_ini()
        # Vale is run from the root with a file that is named to it, and else from the file's folder.
        folder = "" if self._settings.config else ini_path[: ini_path.rfind("/") + 1]
        self.styles = Styles(self._ini, folder)
        self._vocabulary = Vocabulary()

    def rules(self) -> Iterator[Rule]:
        sections = self._ini.sections.values()
        whole = {style for section in sections for style in section.styles or ()}
        single = {name for section in sections for name, is_on in section.switches.items() if is_on}
        styles = sorted(whole | set(map(style_of, single)))
        folders = [*styles, _PACKAGE_SETTINGS, *_VOCABULARY_FOLDERS]
        self.styles.files += [f"/{self._file.path}", *(f"/{self._ini.in_styles(name)}" for name in folders)]
        for name in self._ini.vocabularies:
            self._read_vocabulary(name)
        for style in styles:
            for rule_id, source in self._sources(style, single).items():
                if (style in whole or rule_id in single) and (rule := self._rule(rule_id, source)):
                    yield rule

    def _read_ini(self) -> Ini:
        """The settings of synced packages come first, so that the project's own overrule them."""
        own = Ini()
        own.read(self._file)
        packaged = [
            path for path in self._tree.under(own.in_styles(_PACKAGE_SETTINGS)) if path.endswith(".ini")
        ]
        if not packaged:
            return own
        merged = Ini()
        for file in [*(TomlFile.read(self._tree, path) for path in packaged), self._file]:
            merged.read(file)
        return merged

    def _read_vocabulary(self, name: str) -> None:
        folders = [self._ini.in_styles(f"{parent}/{name}") for parent in _VOCABULARY_FOLDERS]
        paths = next(filter(None, map(self._tree.under, folders)), [])
        if not paths:
            self._not_run(f"Vocab.{name}", self._why_absent(folders[0]))
        lists = {"accept.txt": self._vocabulary.accepted, "reject.txt": self._vocabulary.rejected}
        for path in paths:
            if (terms := lists.get(posixpath.basename(path))) is not None:
                self._read_terms(f"Vocab.{name}", TomlFile.read(self._tree, path), terms)

    def _read_terms(self, name: str, file: TomlFile, terms: list[str]) -> None:
        for number, term in enumerate(map(one_line, file.text.split("\n")), start=1):
            if not term or term.startswith("# "):
                continue
            try:
                wrapped(term)
                terms.append(term)
            except BadValueError as error:
                self._not_run(name, f"{file.path}:{number}: {error}")

    def _sources(self, style: str, single: set[str]) -> dict[str, str | dict[str, Any]]:
        """Each rule's path, or its keys if it has no file."""
        if style == builtin.STYLE:
            return dict(builtin.built_in_rules(self._vocabulary))
        folder = self._ini.in_styles(style)
        paths = [path for path in self._tree.under(folder) if path.endswith(".yml")]
        sources: dict[str, str | dict[str, Any]] = {
            f"{style}.{posixpath.basename(path).partition('.')[0]}": path for path in paths
        }
        if not sources:
            self._not_run(style, self._why_absent(folder))
            return sources
        for rule_id in sorted(single - sources.keys()):
            if style_of(rule_id) == style:
                self._not_run(rule_id, f"{self._file.path}: {unknown('rule', rule_id, sources)}")
        return sources

    def _why_absent(self, folder: str) -> str:
        if not self._ini.styles_path:
            return f"{self._file.path} sets no StylesPath; set one, and run `vale sync`"
        if folder.startswith(("/", "../")) or ":" in folder:
            return f"{folder} lies outside the project; move the styles into it"
        if self._tree.is_folder(folder):
            return f"{folder} is empty, a link or a submodule; commit its files there"
        return f"{folder} is missing; run `vale sync`, and commit the folder so that pull requests get it too"

    def _rule(self, rule_id: str, source: str | dict[str, Any]) -> Rule | None:
        keys: dict[str, Any] = {}
        try:
            file = TomlFile.read(self._tree, source) if isinstance(source, str) else self._file
            keys = read_keys(file) if isinstance(source, str) else source
            _check_support(keys, file)
            definition, placement = translate(
                rule_id,
                as_rule_file(keys, file),
                file,
                self._ini,
                self._vocabulary,
                self._settings.dimensions,
            )
            if not self._is_on_anywhere(rule_id):
                definition.default = "off"
                self.styles.switched_off.add(rule_id)
            rule = Rule(definition, file, "vale", self.styles)
            rule.build()
        except DocreviewError as error:
            level = self._ini.levels.get(rule_id, keys.get("level", "warning"))
            is_shown = level not in LEVELS[: LEVELS.index(self._ini.min_level)]
            self._not_run(rule_id, str(error), is_on=is_shown and self._is_on_anywhere(rule_id))
            return None
        self.styles.placements[rule_id] = placement
        return rule

    def _is_on_anywhere(self, rule_id: str) -> bool:
        sections = self._ini.sections
        everywhere = sections["*"].switches.get(rule_id) if "*" in sections else None
        return any(
            section.switches.get(
                rule_id, everywhere is not False and style_of(rule_id) in (section.styles or ())
            )
            for section in sections.values()
        )

    def _not_run(self, name: str, cause: str, *, is_on: bool = True) -> None:
        skip = Skipped("", f"{name} was not run: {one_line(cause)}", "undecided", name)
        (self.styles.not_run if is_on else self.styles.idle).append(skip)


def _check_support(keys: dict[str, Any], file: TomlFile) -> None:
    extends = str(keys.get("extends", ""))
    if extends in _UNSUPPORTED:
        raise DocreviewError(_UNSUPPORTED[extends])
    if extends not in TRANSLATIONS:
        raise file.fault([], unknown("extension point", extends, TRANSLATIONS), "extends:")
    if extends == "sequence":
        from docreview.english.parser import require_parser

        require_parser()
