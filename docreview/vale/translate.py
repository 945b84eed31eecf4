"""Makes one of our rules from one of Vale's."""

import re
from itertools import count

from msgspec import Struct

from docreview.core.findings import Dimension, Severity
from docreview.core.text import one_line
from docreview.core.tomlfile import BadValueError, TomlFile
from docreview.engine.imported import style_of
from docreview.engine.rule import Definition
from docreview.vale.ini import LEVELS, Ini
from docreview.vale.kinds import TRANSLATIONS, Translator
from docreview.vale.rulefile import RuleFile
from docreview.vale.scopes import PAGE
from docreview.vale.topics import topic_of

_SEVERITIES: dict[str, Severity] = {"suggestion": "info", "warning": "warning", "error": "error"}
_VERB = re.compile(r"%(?:\[(\d+)\])?[svdq]|%%")
_INLINE_SCOPES = ("code", "link", "strong", "emphasis")


class Placement(Struct):
    """What a Vale rule states beyond our definition of it."""

    scopes: tuple[str, ...]
    # The most findings on a page, or 0.
    limit: int


class Vocabulary(Struct):
    accepted: list[str] = []
    rejected: list[str] = []


def translate(
    rule_id: str,
    rule: RuleFile,
    file: TomlFile,
    ini: Ini,
    vocabulary: Vocabulary,
    dimensions: dict[str, Dimension],
) -> tuple[Definition, Placement]:
    """Raises DocreviewError, with the file and the line."""
    level = ini.levels.get(rule_id, rule.level)
    dimension, replaces = topic_of(rule_id.partition(".")[2], rule)
    try:
        made = TRANSLATIONS[rule.extends](Translator(rule, vocabulary.accepted, ini.word_template))
        definition = Definition(
            id=rule_id,
            dimension=dimensions.get(rule_id) or dimensions.get(style_of(rule_id), dimension),
            kind=made.kind,
            message=_with_values(rule.message, made.values),
            fix=f"{made.fix} See {rule.link}" if rule.link else made.fix,
            severity=_SEVERITIES[level],
            why=_with_values(rule.description, made.values),
            default="on" if LEVELS.index(level) >= LEVELS.index(ini.min_level) else "off",
            replaces=replaces,
            options=made.options,
        )
        return definition, Placement(_scopes(rule), rule.limit)
    except BadValueError as error:
        raise file.fault([], str(error), error.value) from None


def _scopes(rule: RuleFile) -> tuple[str, ...]:
    if rule.extends in ("metric", "readability"):
        return ("text",)
    if rule.extends == "sequence":
        return ("paragraph",)
    if rule.extends == "occurrence" and "summary" in rule.scope:
        return (PAGE,)
    for scope in rule.scope:
        if scope in _INLINE_SCOPES:
            raise BadValueError(f"the scope `{scope}` is gone from Vale 3; use `raw`", "scope:")
    return tuple(rule.scope)


def _with_values(message: str, values: list[str]) -> str:
    """Put our placeholders where the message has Go's."""
    numbers = count(1)

    def placeholder(verb: re.Match[str]) -> str:
        if verb[0] == "%%":
            return "%"
        number = int(verb[1] or next(numbers))
        return values[number - 1] if 0 < number <= len(values) else ""

    return one_line(_VERB.sub(placeholder, message))
