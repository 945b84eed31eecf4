"""A rule, as its TOML file states it."""

import re
from contextlib import nullcontext
from importlib import import_module
from typing import Any, Literal

from msgspec import Struct, field

from docreview.core.findings import Dimension, Severity
from docreview.core.tomlfile import BadValueError, Table, TomlFile, unknown
from docreview.engine import kinds
from docreview.engine.check import Check
from docreview.engine.imported import Imported
from docreview.engine.patterns import vetting_patterns
from docreview.markup.document import ProseScope
from docreview.markup.source import SourceScope


class Example(Table):
    """An example that needs more than a line of Markdown."""

    text: str
    path: str | None = None
    # The text after the rule's suggestions are applied.
    fixed: str | None = None
    # Other files beside it, and the files as they were before the change.
    files: dict[str, str] = {}
    before: dict[str, str] | None = None
    # The docreview.toml that it runs under.
    config: str = ""


class Examples(Table):
    match: list[str | Example] = []
    no_match: list[str | Example] = []


class Definition(Table):
    id: str
    dimension: Dimension
    kind: str
    message: str
    fix: str
    severity: Severity = "warning"
    why: str = ""
    # "run": on when a change is reviewed, and opt-in for `scan`.
    default: Literal["on", "run", "off"] = "on"
    scope: ProseScope | SourceScope = "prose"
    # Globs. A rule with a source scope needs them; for any other they narrow the pages.
    files: list[str] = []
    # Rules that flag the same fault. Where a finding of theirs meets one of this rule, only this one shows.
    replaces: list[str] = []
    options: dict[str, Any] = {}
    examples: Examples = field(default_factory=Examples)

    def __post_init__(self) -> None:
        if not re.fullmatch(r"\w[\w.-]*", self.id):
            raise BadValueError("an id takes letters, digits, dots and hyphens", self.id)


class Rule(Struct):
    definition: Definition
    file: TomlFile
    origin: Literal["built-in", "team", "vale"]
    imported: Imported | None = None

    @property
    def id(self) -> str:
        return self.definition.id

    def kind(self) -> type[Check]:
        name = self.definition.kind
        module = f"{kinds.__name__}.{name.replace('-', '_')}"
        try:
            kind: type[Check] = import_module(module).Kind
        except ModuleNotFoundError as error:
            if not module.startswith(error.name or " "):
                raise
            raise self.file.fault(["kind"], unknown("kind", name, kind_names())) from None
        return kind

    def options(self) -> dict[str, Any]:
        """The options for the kind. A source scope is met by the document that the kind is given."""
        scope = self.definition.scope
        narrows = scope != "prose" and scope in ProseScope.__args__  # type: ignore[attr-defined]
        return {**self.definition.options, "scope": scope} if narrows else self.definition.options

    def build(self) -> Check:
        with nullcontext() if self.origin == "built-in" else vetting_patterns():
            return self.file.convert(self.options(), self.kind(), ["options"])


def kind_names() -> list[str]:
    from pkgutil import iter_modules

    return sorted(module.name.replace("_", "-") for module in iter_modules(kinds.__path__))
