"""Recognizes an old finding after the words around it are edited."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection
from difflib import SequenceMatcher
from functools import cache

from msgspec import Struct

from docreview.ratchet.entries import Entry
from docreview.ratchet.excerpts import Excerpts
from docreview.ratchet.pairing import Pairing

# Two excerpts must share more than this part of their words.
_LIKENESS = 0.5
# An entry is compared with this many others at most, so that time stays linear.
_MAX_CANDIDATES = 200
_RENAMED = ""

Words = tuple[str, ...]


class _Wording(Struct):
    entry: Entry
    flagged: Words
    others: Words

    @classmethod
    def of(cls, entry: Entry) -> "_Wording":
        before, match, after = entry.parts()
        return cls(entry, _words(match), _words(f"{before} {after}"))


def pair_edited(pairing: Pairing, old_paths: Collection[str], excerpts: Excerpts) -> None:
    """Pair entries of one file, or of a file that is gone and one that is new to the baseline."""
    pools = defaultdict[tuple[str, str, Words], list[_Wording]](list)
    for old in map(_Wording.of, pairing.lost):
        path = old.entry.path if excerpts.has_file(old.entry.path) else _RENAMED
        pools[path, old.entry.rule, old.flagged[:1]].append(old)
    scored = []
    for new in map(_Wording.of, pairing.gained):
        path = new.entry.path if new.entry.path in old_paths else _RENAMED
        for old in pools[path, new.entry.rule, new.flagged[:1]][:_MAX_CANDIDATES]:
            if _flags_the_same(old, new) and (likeness := _likeness(old.others, new.others)) > _LIKENESS:
                scored.append((likeness, old, new))
    scored.sort(key=lambda candidate: -candidate[0])
    sentences = cache(lambda path: [_words(sentence) for sentence in excerpts.sentences(path)])
    pairing.accept(
        (old.entry, new.entry)
        for _, old, new in scored
        if pairing.is_open(old.entry, new.entry)
        and (
            _is_one_edit(old, new)
            if old.entry.rule in excerpts.source_rules
            else not _was_fixed(old, new, sentences)
        )
    )


def _flags_the_same(old: _Wording, new: _Wording) -> bool:
    """As "will simply return" and "will return" do."""
    fewer, more = sorted((set(old.flagged), set(new.flagged)), key=len)
    return fewer <= more


def _was_fixed(old: _Wording, new: _Wording, sentences: Callable[[str], list[Words]]) -> bool:
    """Whether a sentence without the flagged words resembles the old one as much as the new one does."""
    likeness = _likeness(old.others, new.others)
    if likeness == 1 or not new.flagged:
        return False
    return any(
        _likeness(old.others, words) >= likeness and not set(new.flagged).issubset(words)
        for words in sentences(new.entry.path)
    )


def _is_one_edit(old: _Wording, new: _Wording) -> bool:
    """Unrelated lines of code share many words, so likeness alone says little."""
    steps = SequenceMatcher(None, old.others, new.others).get_opcodes()
    return sum(step[0] != "equal" for step in steps) <= 1


def _likeness(one: Words, other: Words) -> float:
    first, second = set(one), set(other)
    return 2 * len(first & second) / (len(first) + len(second)) if first or second else 1


def _words(text: str) -> Words:
    return tuple(re.findall(r"\w+", text.lower()))
