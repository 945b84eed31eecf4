"""Finds the text that every match of a pattern holds, so that pages without it are passed over."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from docreview.core.text import fold
from docreview.engine.regexes import syntax
from docreview.markup.document import shape_of

# Stands in a literal for a word boundary.
BOUNDARY = "\0"
_MOST_CHOICES = 24
_LONG_ENOUGH = 5
_CLASSES = {"CATEGORY_DIGIT": "0", "CATEGORY_SPACE": " ", str((ord("0"), ord("9"))): "0"}
_PLAIN = re.compile(r"(?:[\w '&/,:;!-]|\\b)+")

# Texts, each as the shape of its lower case, one of which is there.
Choice = frozenset[str]
# All that a part can match, if that is little, and what its matches hold.
_Known = tuple[Choice | None, list[Choice]]
_NOTHING: Choice = frozenset([""])


def is_plain(pattern: str) -> bool:
    """Whether the pattern is only words and word boundaries, and so needs no parsing."""
    return _PLAIN.fullmatch(pattern) is not None


@cache
def required_literals(pattern: str) -> list[Choice]:
    """A match holds one text of each choice. The most telling choice comes first."""
    if is_plain(pattern):
        return _telling([frozenset([_shape(pattern.replace(r"\b", BOUNDARY))])])
    return _telling(_sequence(syntax.parse(pattern))[1])


def _telling(choices: list[Choice]) -> list[Choice]:
    usable = [choice for choice in choices if all(text.strip(BOUNDARY) for text in choice)]
    return sorted(usable, key=lambda choice: (-min(_LONG_ENOUGH, *map(_rarity, choice)), len(choice)))


def _rarity(text: str) -> int:
    """A mark is as rare as several letters."""
    return sum(1 if character.isalpha() or character in f" .,?{BOUNDARY}" else 3 for character in text)


def _sequence(nodes: Iterable[syntax.Node]) -> _Known:
    run, required, is_whole = _NOTHING, [], True
    for operation, value in nodes:
        exact, held = _node(operation.name, value)
        if operation.name in syntax.REPEATS and (edge := _edge(*value)):
            required += [_joined(run, edge), *held]
            run, is_whole = edge, False
        elif exact and len(run) * len(exact) <= _MOST_CHOICES:
            run = _joined(run, exact)
        else:
            required += [run] if exact else [run, *held]
            run, is_whole = exact or _NOTHING, False
    return run if is_whole else None, [*required, run]


def _node(name: str, value: Any) -> _Known:
    if name == "LITERAL":
        return frozenset([_shape(chr(value))]), []
    if name == "IN":
        members = [
            _shape(chr(one)) if kind.name == "LITERAL" else _CLASSES.get(str(one)) for kind, one in value
        ]
        return frozenset(filter(None, members)) if all(members) else None, []
    if name == "AT":
        return frozenset([BOUNDARY]) if value.name == "AT_BOUNDARY" else _NOTHING, []
    if name in syntax.LOOKAROUNDS:
        return _NOTHING, []
    if name == "SUBPATTERN":
        return _sequence(value[3])
    if name == "BRANCH":
        return _either([_sequence(branch) for branch in value[1]])
    return _repeat(*value) if name in syntax.REPEATS else (None, [])


def _either(branches: list[_Known]) -> _Known:
    if all(exact for exact, _ in branches):
        return frozenset(text for exact, _ in branches for text in exact or ()), []
    best = [_telling(held) for _, held in branches]
    return None, [frozenset(text for choices in best for text in choices[0])] if all(best) else []


def _repeat(least: int, most: int, body: Iterable[syntax.Node]) -> _Known:
    exact, held = _sequence(body)
    if least == 0:
        return exact | _NOTHING if exact and most == 1 else None, []
    return None, held


def _edge(least: int, most: int, body: Any) -> Choice | None:
    """The text with which a repeat of one character both starts and ends."""
    exact = _node(body[0][0].name, body[0][1])[0] if least and len(body) == 1 else None
    return frozenset([min(exact) * min(least, _LONG_ENOUGH)]) if exact and len(exact) == 1 else None


def _joined(first: Choice, second: Choice) -> Choice:
    return frozenset([before + after for before in first for after in second])


def _shape(text: str) -> str:
    return shape_of(fold(text))
