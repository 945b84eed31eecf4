"""Finds patterns that can match one text in very many ways, all of which a failing match tries."""

from collections.abc import Callable, Iterable, Iterator
from itertools import combinations, product

from docreview.engine.regexes.automaton import Automaton, Loop

# So many repeats that can share out one text make the time grow with its fourth power.
_STEEP = 3

# Where several readers of one text stand.
States = tuple[int, ...]


def runaway_cause(pattern: str, flags: int, *, only_likely: bool) -> str | None:
    """Why the pattern could run away, and what to do about it.

    `only_likely` passes a pattern that takes a very long line or a contrived text to run away.
    """
    try:
        automaton = Automaton(pattern, flags)
    except OverflowError:
        return "it nests too many counted repeats; write it as several patterns"
    # A loop that turns on one character runs away on any long word. A wider one needs a long list.
    loops = [loop for loop in automaton.loops if not only_likely or loop.width <= 1]
    if any(_is_ambiguous(automaton, loop) for loop in loops):
        return (
            "a repeated group can match the same text in more than one way;"
            " make its parts differ, or make the inner repeat possessive, as in `\\w++`"
        )
    if not only_likely and len(loops) >= _STEEP and _steepness(automaton) >= _STEEP:
        return (
            "several repeats in a row can match the same text;"
            " drop some, or narrow them, as in `[^,]*,` for `.*,`"
        )
    return None


def _is_ambiguous(automaton: Automaton, loop: Loop) -> bool:
    """Whether two paths through the loop part and meet again on the same text."""
    inside = loop.states
    if any(ways > 1 and to in inside for state in inside for to, ways in automaton.following[state].items()):
        return True

    def step(pair: States) -> Iterator[States]:
        return _steps(automaton, pair, (inside, inside))

    apart = [pair for pair in _reached([(state, state) for state in inside], step) if pair[0] != pair[1]]
    return any(one == other for one, other in _reached(apart, step))


def _steepness(automaton: Automaton) -> float:
    """The weight of the heaviest chain of loops in which each can hand text on to the next."""
    loops = automaton.loops
    weights = [_weight(automaton, loop) for loop in loops]
    chains = list(weights)
    shares = [
        (source, target)
        for pair in combinations(range(len(loops)), 2)
        for source, target in (pair, pair[::-1])
        if _can_share(automaton, loops[source], loops[target])
    ]
    for _ in range(2 * _STEEP):
        for source, target in shares:
            chains[target] = max(chains[target], chains[source] + weights[target])
    return max(chains)


def _weight(automaton: Automaton, loop: Loop) -> float:
    """A counted repeat and a run of spaces are short, and so count for less."""
    is_spaces = all(character.isspace() for state in loop.states for character in automaton.characters[state])
    return 0.5 if loop.is_bounded or is_spaces else 1


def _can_share(automaton: Automaton, first: Loop, second: Loop) -> bool:
    """Whether one text leads round the first loop, from it to the second, and round the second."""
    bounds = (first.states, range(len(automaton.characters)), second.states)
    return any(
        (one, other, other) in _reached([(one, one, other)], lambda at: _steps(automaton, at, bounds))
        for one, other in product(first.states, second.states)
        if automaton.characters[one] & automaton.characters[other]
    )


def _steps(automaton: Automaton, states: States, bounds: tuple[range, ...]) -> Iterator[States]:
    """Where the readers can stand after one more character, each within its bounds."""
    choices = [
        [to for to in automaton.following[state] if to in inside]
        for state, inside in zip(states, bounds, strict=True)
    ]
    for targets in product(*choices):
        if frozenset.intersection(*(automaton.characters[to] for to in targets)):
            yield targets


def _reached(starts: list[States], step: Callable[[States], Iterable[States]]) -> set[States]:
    """All that lies one step or more from the starts."""
    seen: set[States] = set()
    waiting = list(starts)
    while waiting:
        new = set(step(waiting.pop())) - seen
        seen |= new
        waiting += new
    return seen
