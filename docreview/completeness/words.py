"""The words of a requirement or a passage, reduced so that forms of one word compare equal."""

import re
from functools import lru_cache

from docreview.core.text import fold
from docreview.markup.document import ascii_tokens

_SUFFIX = re.compile(r"(?<=\w{3})(?:ations?|ings?|ied|ies|ed|es|ly|(?<![su])s)$")
# What a name in code font stands for, as in "the `--jobs` flag".
KIND_OF_NAME = (
    r"(?:option|flag|switch|field|key|setting|parameter|argument|variable|header|command|method|function"
    r"|class|hook|event|endpoint|filter|metric|directive|annotation|prop|folder|directory|file)"
)
_NEGATION = re.compile(r"\b(?:not|no|never|cannot|non|none|nor|neither|nothing|without)\b|n't\b")


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    if not word.isalpha():
        return word
    root = _SUFFIX.sub("", word)
    if len(root) > 3:
        root = root[:-1] if root[-1] in "ey" or root[-1] == root[-2] else root
    return root[:-2] if len(root) > 5 and root.endswith("at") else root


def stems(text: str) -> list[str]:
    return list(
        map(stem, ascii_tokens(text.lower()) if text.isascii() else re.findall(r"[^\W_]+", fold(text)))
    )


def stem_set(words: str) -> frozenset[str]:
    return frozenset(stems(words))


# Words that change what a sentence claims, such as "only", "must" or "before", are not among these.
_GRAMMAR = stem_set(
    "a an the this that these those it its they them their there here i we you your our my me us s t d ll"
    " ve re"
    " is are was were be been being am do does did don doesn isn aren has have had get gets to of in on at"
    " for"
    " from by as with into about and or so also too please should would could can cannot need needs not no"
    " non"
    " which who what when where why how whether now still really just well then some any"
)
# Words about the act of documenting, and the kinds of thing that a name can stand for.
_EDITORIAL = stem_set(
    "add document documentation doc docs mention explain describe state say said note cover include list give"
    " show tell write provide call out make clear sure ensure clarify specify point warn update put see"
    " reader"
    " page section sentence paragraph line entry row text new nice great good helpful useful handy like want"
    " help someone ought finally first second ideally missing brief short somewhere explicitly lack obvious"
    " remind learn know people spell"
    " might maybe perhaps worth mind love expect possible hear told"
    " parameter param argument option flag field setting property attribute variable env environment header"
    " command subcommand function method class hook endpoint operator folder directory file config"
)


# Words that fill a sentence and tell nothing.
VAGUE = stem_set(
    "several various many few enough different multiple available possible occur happen may might exist must"
    " important worth version description supported very every pass"
)


def content_words(text: str) -> list[str]:
    return [word for word in dict.fromkeys(stems(text)) if word not in _GRAMMAR]


def subject_words(text: str) -> list[str]:
    """The words that say what a request is about."""
    return list(filter(is_telling, dict.fromkeys(stems(text))))


def is_telling(stem: str) -> bool:
    return stem not in _GRAMMAR and stem not in _EDITORIAL


def is_negated(text: str) -> bool:
    return bool(_NEGATION.search(fold(text)))


def find_name(name: str, text: str, start: int = 0) -> int:
    """Where `name` stands whole in `text`, or -1. `--out` isn't in `--output`, nor `a/b` in `c.io/a/b`."""
    at = text.find(name, start)
    while at >= 0:
        before, after = text[max(at - 2, 0) : at], text[at + len(name) : at + len(name) + 2]
        runs_on = name[-1].isalnum() and re.match(r"[^\W_]|[-_./][^\W_]", after)
        runs_in = name[0] != "/" and re.search(r"(?:[^\W_][-_./]?|--)$", before)
        if not runs_on and not runs_in:
            return at
        at = text.find(name, at + 1)
    return -1
