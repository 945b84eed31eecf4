"""Finds each form of be or get that a past participle could belong to."""

import re
from collections.abc import Iterator
from itertools import dropwhile

from msgspec import Struct

from docreview.core.text import fold
from docreview.english.passive.words import is_idiom, is_modifier, is_participle
from docreview.english.words import split_words, word_set

# It starts with the character before the word, which lets the search skip ahead.
_AUXILIARY = re.compile(
    r"""[ \n'"“‘(\[—,/-](?=[iawbgsrm])(?<!\w-)"""
    r"((?:is|are|was|were|ai(?=n))(?:n'?t)?|be(?:en|ing)?|am|get(?:s|ting)?|got(?:ten)?"
    r"|(?<=\w')(?:s|re|m))(?![\w']|-\w)"
)
_REST_OF_SENTENCE = re.compile(r"[^.!?;\n]{0,120}(?:\.\w[^.!?;\n]{0,60}){0,3}.?")
_LOOK_BACK = 60
_LONGEST_GAP = 12

FINITE = word_set("am is are was were isn't aren't wasn't weren't ain't 's 're 'm")
QUOTES = frozenset("\"'“”‘*")
_BE = FINITE | {"be", "been", "being"}
_ASIDE_ENDS = {",": ",", "(": ")", "—": "—", "–": "–"}
_INVERTERS = word_set("how why when where what which who whom nor neither so only as")
_PLACES = word_set("below above here for in on at with to within")
_COMPLEMENT_STARTS = word_set("an the that what how why where when who which because if :")


class Candidate(Struct, gc=False):
    """`start` and `end` run from the auxiliary to the participle. The words are in lower case."""

    start: int
    end: int
    auxiliary: str
    participle: str
    before: list[str]
    gap: list[str]
    after: list[str]
    # "plain": "is sent". "inverted": "is the file sent". "fronted": "attached is".
    order: str


def find_candidates(text: str) -> Iterator[list[Candidate]]:
    """For each auxiliary, its possible participles. The text has one block a line."""
    lower = fold(text)
    # The added line break moves each match on by one, so its start is the auxiliary's offset.
    for match in _AUXILIARY.finditer("\n" + lower):
        start, end = match.start(), match.end() - 1
        if match[1] in ("s", "re", "m"):
            start -= 1
        if candidates := _candidates_at(lower, start, end):
            yield candidates


def candidate_between(lower: str, auxiliary: tuple[int, int], participle: tuple[int, int]) -> Candidate:
    """The candidate for two words that a parser has paired."""
    start, end = auxiliary
    fronted = participle[0] < start
    stop = end if fronted else participle[1]
    return Candidate(
        start,
        stop,
        lower[start:end],
        lower[participle[0] : participle[1]],
        _words_before(lower, start),
        split_words(lower[end : participle[0]]),
        _words_after(lower, stop),
        "fronted" if fronted else "plain",
    )


def _candidates_at(lower: str, start: int, end: int) -> list[Candidate]:
    auxiliary = lower[start:end]
    before, after = _words_before(lower, start), _words_after(lower, end)
    inverted = auxiliary in FINITE and _may_be_inverted(before, after)
    found = []
    for index, order in _participles(after, inverted):
        if is_idiom(auxiliary, after[index]):
            continue
        stop = end
        for word in after[: index + 1]:
            stop = lower.index(word, stop) + len(word)
        found.append(
            Candidate(start, stop, auxiliary, after[index], before, after[:index], after[index + 1 :], order)
        )
    if auxiliary in FINITE and (participle := _fronted_participle(before)):
        found.append(Candidate(start, end, auxiliary, participle, before, [], after, "fronted"))
    return found


def _words_before(lower: str, start: int) -> list[str]:
    text = lower[max(start - _LOOK_BACK, 0) : start]
    text = text.rpartition("\n")[2].rpartition(". ")[2].rpartition("? ")[2].rpartition("! ")[2]
    return split_words(text)


def _words_after(lower: str, end: int) -> list[str]:
    rest = _REST_OF_SENTENCE.match(lower, end)
    return split_words(rest[0]) if rest else []


def _may_be_inverted(before: list[str], after: list[str]) -> bool:
    """Whether the subject may follow the auxiliary, as it does in a question."""
    return not before or after[-1:] == ["?"] or before[-1] in _INVERTERS or before[0] in ("how", "why")


def _participles(words: list[str], inverted: bool) -> Iterator[tuple[int, str]]:
    """Adverbs and asides may come first. So may a short phrase, or the subject of a question."""
    others = 0
    aside_end = None
    for index, word in enumerate(words[: _LONGEST_GAP + 1]):
        if aside_end:
            aside_end = None if word == aside_end else aside_end
        elif is_participle(word):
            yield index, "inverted" if inverted and others else "plain"
            if not (inverted and others):
                return
        elif word in _ASIDE_ENDS and not others:
            aside_end = _ASIDE_ENDS[word]
        elif not is_modifier(word) and word not in QUOTES:
            others += 1
            if word in _BE or word == "," or others > (6 if inverted else 3):
                return
            if not inverted and _starts_complement(word, words[index + 1 : index + 2]):
                return


def _starts_complement(word: str, following: list[str]) -> bool:
    return word in _COMPLEMENT_STARTS or (word == "a" and following not in (["bit"], ["little"]))


def _fronted_participle(before: list[str]) -> str | None:
    """As in "Attached is the file" and "Also listed below are the limits"."""
    if not before or not (is_participle(before[0]) or is_modifier(before[0])):
        return None
    words = list(dropwhile(is_modifier, before))
    if 0 < len(words) <= 6 and is_participle(words[0]) and (len(words) == 1 or words[1] in _PLACES):
        return words[0]
    return None
