"""Recognizes an old finding after the words around it are edited."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from difflib import SequenceMatcher
from functools import cache, lru_cache

from docreview.ratchet.entries import Entry
from docreview.ratchet.excerpts import CLOSE, OPEN, Excerpts
from docreview.ratchet.pairing import Pairing

# Two excerpts must share more than this part of their words.
_LIKENESS = 0.5
# An entry is compared with this many others at most, so that time stays linear.
_MAX_CANDIDATES = 200


def pair_edited(pairing: Pairing, old_paths: Collection[str], excerpts: Excerpts) -> None:
    """Pair entries of one file, or of a file that is gone and one that is new to the baseline."""
    pools = defaultdict[tuple[str, str, str], list[Entry]](list)
    for old in pairing.lost:
        pools[old.path if excerpts.has_file(old.path) else "", old.rule, _match(old)].append(old)
    scored = [
        (likeness, old, new)
        for new in pairing.gained
        for old in pools[new.path if new.path in old_paths else "", new.rule, _match(new)][:_MAX_CANDIDATES]
        if (likeness := _likeness(_other_words(old), _other_words(new))) > _LIKENESS
    ]
    scored.sort(key=lambda candidate: -candidate[0])
    pairing.accept(_confirmed(scored, pairing, excerpts))


def _confirmed(
    scored: list[tuple[float, Entry, Entry]], pairing: Pairing, excerpts: Excerpts
) -> Iterator[tuple[Entry, Entry]]:
    sentences = cache(lambda path: [_words(sentence) for sentence in excerpts.sentences(path)])
    for likeness, old, new in scored:
        if old in pairing.pairs:
            continue
        if old.rule in excerpts.source_rules:
            is_same = _is_one_edit(_other_words(old), _other_words(new))
        else:
            is_same = not _was_fixed(old, likeness, sentences(new.path))
        if is_same:
            yield old, new


def _was_fixed(old: Entry, likeness: float, sentences: list[tuple[str, ...]]) -> bool:
    """Whether a sentence without the flagged words resembles the old one as much as the candidate does."""
    match, others = f" {_match(old)} ", _other_words(old)
    return likeness < 1 and any(
        _likeness(others, words) >= likeness and match not in f" {' '.join(words)} "
        for words in (sentences if match.strip() else [])
    )


def _is_one_edit(old: tuple[str, ...], new: tuple[str, ...]) -> bool:
    """Unrelated lines of code share many words, so likeness alone says little."""
    return sum(step[0] != "equal" for step in SequenceMatcher(None, old, new).get_opcodes()) <= 1


def _likeness(one: tuple[str, ...], other: tuple[str, ...]) -> float:
    first, second = set(one), set(other)
    return 2 * len(first & second) / (len(first) + len(second)) if first or second else 1


def _match(entry: Entry) -> str:
    return " ".join(_words(entry.excerpt.partition(OPEN)[2].partition(CLOSE)[0]))


def _other_words(entry: Entry) -> tuple[str, ...]:
    before, _, rest = entry.excerpt.partition(OPEN)
    return _words(f"{before} {rest.partition(CLOSE)[2]}")


@lru_cache(maxsize=4 * _MAX_CANDIDATES)
def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", text.lower()))
