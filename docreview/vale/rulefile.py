"""A Vale rule, as its YAML file states it."""

from typing import Any, Literal

import msgspec
import yaml
from msgspec import Struct

from docreview.core.errors import DocreviewError
from docreview.core.tomlfile import Table, TomlFile

_LISTS = ("scope", "tokens", "raw", "exceptions", "indicators", "metrics", "params")
_FLAGS = ("ignorecase", "nonword", "append", "vocab", "capitalize", "alpha", "negate")
_TABLES = ("swap", "either")
_NULLS = ("", "~", "null")
# Every scalar stays text, so that a token such as `on` or `1.10` reads as it is written.
_Loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader


class Action(Struct):
    name: str = ""
    params: list[str] = []


class SequenceToken(Table):
    pattern: str = ""
    tag: str = ""
    skip: int = 0
    negate: bool = False


class RuleFile(Table):
    extends: str
    message: str
    level: Literal["suggestion", "warning", "error"] = "warning"
    scope: list[str] = msgspec.field(default_factory=lambda: ["text"])
    name: str = ""
    description: str = ""
    link: str = ""
    limit: int = 0
    action: Action = msgspec.field(default_factory=Action)
    ignorecase: bool = False
    nonword: bool = False
    vocab: bool = True
    exceptions: list[str] = []
    tokens: list[str | SequenceToken] = []
    raw: list[str] = []
    append: bool = False
    swap: dict[str, str] = {}
    capitalize: bool = False
    pos: str = ""
    token: str = ""
    min: int = 0
    max: int = 0
    alpha: bool = False
    either: dict[str, str] = {}
    first: str = ""
    second: str = ""
    match: str = ""
    style: str = ""
    indicators: list[str] = []
    threshold: float = 0
    prefix: str = ""
    formula: str = ""
    condition: str = ""
    metrics: list[str] = []
    grade: float = 0


def read_keys(file: TomlFile) -> dict[str, Any]:
    try:
        data = yaml.load(file.text, _Loader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or str(error).partition("\n")[0]
        raise DocreviewError(
            f"{file.path}:{mark.line + 1 if mark else 1}: not valid YAML: {problem}"
        ) from None
    if not isinstance(data, dict):
        raise DocreviewError(f"{file.path}:1: a rule needs the keys `extends` and `message`")
    keys = _loosened(data)
    if isinstance(keys.get("action"), dict):
        keys["action"] = _loosened(keys["action"])
    if keys.get("extends") == "sequence" and isinstance(keys.get("tokens"), list):
        keys["tokens"] = [_loosened(token) if isinstance(token, dict) else token for token in keys["tokens"]]
    return keys


def as_rule_file(keys: dict[str, Any], file: TomlFile) -> RuleFile:
    try:
        return msgspec.convert(keys, RuleFile, strict=False)
    except msgspec.ValidationError as error:
        from docreview.core.validation import explain

        where, problem = explain(error, keys, RuleFile)
        raise file.fault([], problem, f"{where[0]}:" if where else None) from None


def _loosened(table: dict[str, Any]) -> dict[str, Any]:
    """Vale takes keys in any case, and values in several forms."""
    keys = {key.lower(): value for key, value in table.items() if value not in _NULLS}
    for key, value in keys.items():
        if isinstance(value, str) and key in _LISTS:
            keys[key] = [value]
        elif isinstance(value, str) and key in _FLAGS:
            keys[key] = value.lower() in ("true", "yes", "on", "y", "1")
        elif isinstance(value, list) and key in _TABLES and all(isinstance(row, dict) for row in value):
            keys[key] = {name: text for row in value for name, text in row.items()}
    return keys
