"""Finds the offending words and their replacement, in a suggested change or in a comment's own words."""

import re
from difflib import SequenceMatcher, get_close_matches
from itertools import pairwise

from msgspec import Struct

from docreview.core.text import one_line, straighten
from docreview.gaps.classifier.model import is_common_word
from docreview.gaps.quotes import QUOTED, content_of, find_phrase
from docreview.gaps.similarity import FUNCTION_WORDS

_TOKEN = re.compile(r"`[^`\n]{1,200}`|\w+(?:[-'./]\w+)*|\S")
_MAX_TOKENS = 400
_BARE = r"[\w'./-]+(?: [\w'./-]+){0,4}"
_UNQUOTED = [
    re.compile(r"\bs/(?P<old>[^/\n]{1,80})/(?P<new>[^/\n]{0,80})"),
    re.compile(rf"(?:^|[:,] )(?P<old>{_BARE}) ?(?:→|-+>|=+>) ?(?P<new>{_BARE})", re.MULTILINE),
    re.compile(
        rf"(?i)\b(?:use|say|write|prefer) (?P<new>{_BARE}?),? (?:instead of|rather than|not) (?P<old>{_BARE})"
    ),
    re.compile(rf"(?i)\b(?:replace|change) (?P<old>{_BARE}?) (?:with|to) (?P<new>{_BARE})"),
    re.compile(
        r"(?i)(?:\b(?:it's|it is|should be) |^)(?P<new>[\w'-]+(?: [\w'-]+)?), not (?P<old>[\w' -]{1,40})"
    ),
]
_NEW_COMES_FIRST = re.compile(r"\b(?:not|never|instead of|rather than|over|in place of)\W*$", re.IGNORECASE)
_OLD_COMES_FIRST = re.compile(r"→|->|=>|\b(?:be|to|with|use|say|write|prefer|just|try|is|it's)\W*$", re.I)
_ASKS_TO_DROP = re.compile(r"\b(?:drop|cut|remove|delete|lose|omit|strike)\b", re.IGNORECASE)


class Swap(Struct):
    """`new` is empty if the words should go, and None if nothing is offered in their place."""

    old: str
    new: str | None = None

    @property
    def mends_a_typo(self) -> bool:
        new = self.new or ""
        return is_common_word(new) and not is_common_word(self.old) and look_alike(self.old, new)


def look_alike(one: str, other: str) -> bool:
    return 0.75 <= SequenceMatcher(None, one.lower(), other.lower()).ratio() < 1


def differences(before: str, after: str) -> list[Swap]:
    """Each run of words that differs. One too common to make a rule of takes its neighbours along."""
    before, after = straighten(before), straighten(after)
    old, new = (list(_TOKEN.finditer(text))[:_MAX_TOKENS] for text in (before, after))
    matcher = SequenceMatcher(None, [t[0].lower() for t in old], [t[0].lower() for t in new], autojunk=False)
    if all(tag == "equal" for tag, *_ in matcher.get_opcodes()):
        matcher = SequenceMatcher(None, [t[0] for t in old], [t[0] for t in new], autojunk=False)
    swaps = []
    for tag, start, end, new_start, new_end in matcher.get_opcodes():
        if tag == "equal":
            continue
        left = right = 0
        if _depends_on_context(_text(old[start:end]), _text(new[new_start:new_end])):
            left, right = int(start > 0 and new_start > 0), int(end < len(old) and new_end < len(new))
        elif tag == "delete" and _completes_a_phrase(old[start : end + 1]):
            right = 1
        swaps.append(
            Swap(_text(old[start - left : end + right]), _text(new[new_start - left : new_end + right]))
        )
    return swaps


def _text(tokens: list[re.Match[str]]) -> str:
    return one_line(tokens[0].string[tokens[0].start() : tokens[-1].end()]) if tokens else ""


def _depends_on_context(old: str, new: str) -> bool:
    """Whether the old words are right in other sentences, as "the" is, or "allow" beside "allows"."""
    is_mix_up = is_common_word(old) and is_common_word(new) and look_alike(old, new)
    return is_mix_up or FUNCTION_WORDS.issuperset(re.findall(r"\w+", old.lower()))


def _completes_a_phrase(tokens: list[re.Match[str]]) -> bool:
    """Dropping "in order" before "to" swaps "in order to": the words are fine anywhere else."""
    return (
        len(tokens) > 2 and tokens[-2][0].isalpha() and tokens[-1][0].lower() in ("to", "of", "for", "that")
    )


def swap_in_prose(prose: str, passage: str) -> Swap | None:
    """`passage` is the commented text. When it is known, the offending words must stand in it."""
    prose = straighten(prose)
    for swap in (*_quoted_pairs(prose), *_unquoted_pairs(prose, passage)):
        if not passage or find_phrase(passage, swap.old):
            return swap
    for quote in re.finditer(QUOTED, prose):
        phrase = content_of(quote)
        if phrase and (not passage or find_phrase(passage, phrase)):
            return Swap(phrase, "" if _ASKS_TO_DROP.search(prose[: quote.start()]) else None)
    return None


def respelling(prose: str, passage: str) -> Swap | None:
    """A comment that gives only the right spelling, as in "typo: receive", or only the wrong one."""
    named = re.search(r"(?:^|: ?|\b(?:be|it's|spelled|mean) )\W?([\w-]{3,})\W*$", straighten(prose))
    if not named:
        return None
    words = {word.lower(): word for word in re.findall(r"[\w-]+", passage)}
    for near in get_close_matches(named[1].lower(), words, n=1, cutoff=0.8):
        return Swap(words[near], None if words[near] == named[1] else named[1])
    return None


def _quoted_pairs(prose: str) -> list[Swap]:
    quotes = list(re.finditer(QUOTED, prose))
    pairs = []
    for first, second in pairwise(quotes):
        between = prose[first.end() : second.start()]
        one, other = content_of(first), content_of(second)
        if not one or one == other:
            continue
        if _NEW_COMES_FIRST.search(between) and other:
            pairs.append(Swap(other, one))
        elif _OLD_COMES_FIRST.search(between) or re.search(
            r"(?i)(?:instead of|rather than) $", prose[: first.start()]
        ):
            pairs.append(Swap(one, other))
    return pairs


def _unquoted_pairs(prose: str, passage: str) -> list[Swap]:
    pairs = []
    for found in filter(None, (pattern.search(prose) for pattern in _UNQUOTED)):
        words = found["old"].rstrip(".").split()
        # Without quotes, only the passage shows where the phrase ends.
        while passage and len(words) > 1 and not find_phrase(passage, " ".join(words)):
            words.pop()
        if words:
            pairs.append(Swap(" ".join(words), found["new"].strip().rstrip(".")))
    return pairs
