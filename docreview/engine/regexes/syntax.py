"""A pattern's syntax tree, from the parser inside `re`. No other module touches that parser."""

import re
from functools import cache
from re import _compiler, _parser  # type: ignore[attr-defined]
from typing import Any

# An operation's name, such as "LITERAL" or "BRANCH", and its operand.
Node = tuple[Any, Any]

UNBOUNDED: int = _parser.MAXREPEAT
REPEATS = ("MAX_REPEAT", "MIN_REPEAT", "POSSESSIVE_REPEAT")
ONE_CHARACTER = ("LITERAL", "NOT_LITERAL", "ANY", "IN")
LOOKAROUNDS = ("ASSERT", "ASSERT_NOT")

_PROPERTY = r"\\[pP](?:\{[^{}]*\}|[A-Z])|(\\.)"


def has_property(pattern: str) -> bool:
    return "\\p" in pattern or "\\P" in pattern


@cache
def parse(pattern: str) -> Any:
    """Raises re.error. A Unicode property, which `re` doesn't know, stands as some word character."""
    if has_property(pattern):
        pattern = re.sub(_PROPERTY, lambda found: found[1] or r"\w", pattern)
    return _parser.parse(pattern)


def characters_matched(node: Node, flags: int, alphabet: str) -> frozenset[str]:
    """Which of the alphabet's characters a node of one character matches."""
    tree = _parser.SubPattern(_parser.State(), [node])
    return frozenset(_compiler.compile(tree, flags | re.UNICODE).findall(alphabet))
