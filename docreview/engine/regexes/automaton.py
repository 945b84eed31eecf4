"""A pattern as a graph of the characters that it reads, with an edge for each way from one to the next."""

import string
from collections import Counter
from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from docreview.engine.regexes import syntax

_ALPHABET = string.printable + "éÉ—"
_MOST_COPIES = 3
_MOST_STATES = 50_000

# A state at one end of a part, and whether a word boundary lies between it and that end.
End = tuple[int, bool]


class Loop(Struct):
    """An outermost repeat."""

    states: range
    is_bounded: bool
    # The fewest characters that one turn reads.
    width: int


class _Part(Struct):
    first: list[End] = []
    last: list[End] = []
    # For each way to match nothing, whether it passes a word boundary.
    empty: list[bool] = []


class Automaton:
    """Raises OverflowError for a pattern that is too large to follow."""

    def __init__(self, pattern: str, flags: int) -> None:
        self.characters: list[frozenset[str]] = []
        self.following: list[Counter[int]] = []
        self.loops: list[Loop] = []
        self._alphabet = "".join(set(_ALPHABET + pattern))
        self._known: dict[str, frozenset[str]] = {}
        tree = syntax.parse(pattern)
        # A lookaround backtracks on its own, so it gets a graph apart.
        self._apart: list[tuple[Any, int]] = [(tree, flags | tree.state.flags)]
        while self._apart:
            self._sequence(*self._apart.pop())

    def _sequence(self, nodes: Iterable[syntax.Node], flags: int) -> _Part:
        whole = _Part(empty=[False])
        for node in nodes:
            whole = self._join(whole, self._node(node, flags))
        return whole

    def _node(self, node: syntax.Node, flags: int) -> _Part:
        name, value = node[0].name, node[1]
        if name in syntax.ONE_CHARACTER:
            return self._state(node, flags)
        if name == "SUBPATTERN":
            return self._sequence(value[3], (flags | value[1]) & ~value[2])
        if name == "BRANCH":
            return _either([self._sequence(branch, flags) for branch in value[1]])
        if name == "GROUPREF_EXISTS":
            return _either([self._sequence(branch or (), flags) for branch in value[1:]])
        if name == "POSSESSIVE_REPEAT":
            return self._atomic(value[2], flags, is_optional=not value[0])
        if name == "ATOMIC_GROUP":
            return self._atomic(value, flags, is_optional=False)
        if name in syntax.REPEATS:
            return self._repeat(value[0], value[1], value[2], flags)
        if name in syntax.LOOKAROUNDS:
            self._apart.append((value[1], flags))
        return _Part(empty=[name == "AT" and value.name == "AT_BOUNDARY"])

    def _state(self, node: syntax.Node, flags: int) -> _Part:
        key = f"{node}{flags}"
        if key not in self._known:
            self._known[key] = syntax.characters_matched(node, flags, self._alphabet)
        return self._step(self._known[key])

    def _step(self, characters: frozenset[str]) -> _Part:
        if len(self.characters) >= _MOST_STATES:
            raise OverflowError
        self.characters.append(characters)
        self.following.append(Counter())
        ends = [(len(self.characters) - 1, False)]
        return _Part(ends, ends)

    def _atomic(self, body: Any, flags: int, *, is_optional: bool) -> _Part:
        """Matched in one way only, so it is a single step from outside."""
        inside = self._sequence(body, flags)
        step = self._step(frozenset().union(*(self.characters[state] for state, _ in inside.first)))
        step.empty = [False] if is_optional or inside.empty else []
        return step

    def _repeat(self, least: int, most: int, body: Any, flags: int) -> _Part:
        if least == most and len(body) == 1 and body[0][0].name in syntax.ONE_CHARACTER:
            least = most = min(most, _MOST_COPIES)
        if most > _MOST_COPIES:
            return self._loop(least, most, body, flags)
        rest = _Part(empty=[False])
        for copy in reversed(range(most)):
            rest = self._join(self._sequence(body, flags), rest)
            if copy >= least:
                rest.empty = [*rest.empty, False]
        return rest

    def _loop(self, least: int, most: int, body: Any, flags: int) -> _Part:
        start = len(self.characters)
        part = self._sequence(body, flags)
        self._link(part, part)
        if part.empty and least > _MOST_COPIES:
            # Any of the turns that it must take can be the empty one.
            self._link(part, part)
        self.loops = [loop for loop in self.loops if loop.states.start < start]
        self.loops.append(
            Loop(range(start, len(self.characters)), most != syntax.UNBOUNDED, body.getwidth()[0])
        )
        return _Part(part.first, part.last, part.empty or ([] if least else [False]))

    def _join(self, left: _Part, right: _Part) -> _Part:
        self._link(left, right)
        return _Part(
            left.first + _through(right.first, left.empty),
            right.last + _through(left.last, right.empty),
            sorted(one or other for one in left.empty for other in right.empty)[:2],
        )

    def _link(self, left: _Part, right: _Part) -> None:
        for source, ends_word in left.last:
            for target, starts_word in right.first:
                if not (ends_word or starts_word) or self._can_part(source, target):
                    self.following[source][target] += 1

    def _can_part(self, source: int, target: int) -> bool:
        """Whether a word boundary can lie between the two states."""
        both = self.characters[source] | self.characters[target]
        return len({character.isalnum() or character == "_" for character in both}) == 2


def _through(ends: list[End], empty: list[bool]) -> list[End]:
    """Two ways are as bad as more, so no more are kept."""
    ways = Counter((state, boundary or passed) for state, boundary in ends for passed in empty)
    return [end for end, count in ways.items() for _ in range(min(count, 2))]


def _either(parts: list[_Part]) -> _Part:
    return _Part(
        [end for part in parts for end in part.first],
        [end for part in parts for end in part.last],
        sorted(way for part in parts for way in part.empty)[:2],
    )
