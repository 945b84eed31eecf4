"""Tells the number of a noun phrase from its words, or admits that it can't."""

from itertools import pairwise
from typing import Literal

from docreview.english.modals import DETERMINERS, is_adverb, is_verb
from docreview.english.words import word_set
from docreview.markup.document import OPAQUE

Number = Literal["singular", "plural"]

SUBORDINATORS = word_set(
    "if when whenever once after before while until unless because since as although though where"
)
PREPOSITIONS = word_set("of in on for from with to at by under inside within without into between")
ONE = word_set("a an each every this that another everything nothing anything something everyone anyone")
MANY = word_set("these those both several many")
OPENERS = DETERMINERS | ONE | MANY | word_set("all any some only")
FUNCTION_WORDS = (SUBORDINATORS | OPENERS | PREPOSITIONS) | word_set(
    """i you he she it we they them us me who whom whose which what how why whether there here and or but nor
    so than is are was were be been being has have had do does did can could may might must shall should will
    would like using including via per about over through across against during up out down off above below
    sure means ensure ensures note assume think hope otherwise however"""
)
# Nouns that take either number, or take it from what they count.
EITHER_NUMBER = word_set(
    """data metadata media series species number majority rest half part lot couple pair none most more some
    all any few one two three other former latter following same staff set bunch remainder total kind sort
    percent range variety combination statistics analytics news criteria schemata quorum minority maximum"""
)
LONGEST_PHRASE = 4
_IRREGULAR_PLURALS = word_set("people children")
_SINGULARS_IN_S = word_set("alias canvas bias lens status bus analysis basis axis")
_COMMON_PLURALS = word_set(
    """users clients servers members nodes files errors options values keys others developers tokens sessions
    pages jobs tasks items events messages connections workers dialogs readers customers applications"""
)


def phrase_number(words: list[str]) -> Number | None:
    """A noun phrase, two that "and" joins, or one that prepositional phrases follow."""
    lower = [word.lower() for word in words]
    if _is_gerund_phrase(lower):
        return "singular"
    if lower.count("and") == 1:
        parts = words[: lower.index("and")], words[lower.index("and") + 1 :]
        is_pair = all(is_noun_phrase(part) and part[0].lower() in ("the", "your") for part in parts)
        return "plural" if is_pair else None
    cuts = [index for index, word in enumerate(lower) if word in PREPOSITIONS]
    phrases = [words[start + 1 : end] for start, end in zip([-1, *cuts], [*cuts, len(words)], strict=True)]
    subject = phrases[0]
    # "The keys attached to the lease" is about keys.
    if cuts and len(subject) > 1 and subject[-1].endswith("ed") and _is_inflected_verb(subject[-1], "ed"):
        subject = subject[:-1]
    return noun_number(subject) if all(map(is_noun_phrase, [subject, *phrases[1:]])) else None


def _is_gerund_phrase(words: list[str]) -> bool:
    """Running the command is one act, but running jobs may be several things."""
    if len(words) < 2 or not _is_inflected_verb(words[0], "ing"):
        return False
    for previous, word in pairwise(words[1:]):
        is_misplaced = previous not in PREPOSITIONS if word in DETERMINERS else word not in PREPOSITIONS
        if word in FUNCTION_WORDS and is_misplaced:
            return False
    return words[1] in DETERMINERS | PREPOSITIONS | {"this", "so", "it"} or words[1:] == [OPAQUE]


def _is_inflected_verb(word: str, ending: str) -> bool:
    stem = word.removesuffix(ending)
    return stem != word and any(map(is_verb, (stem, stem + "e", stem[:-1], stem[:-1] + "y")))


def is_noun_phrase(words: list[str]) -> bool:
    rest = [word.lower() for word in words]
    while rest and rest[0] in OPENERS:
        del rest[0]
    return (
        bool(words)
        and len(rest) <= LONGEST_PHRASE
        and all(word[0].isalnum() or word == OPAQUE for word in rest)
        and FUNCTION_WORDS.isdisjoint(rest)
        # A plural or a participle in the middle starts a clause: "the files users upload".
        and not any(looks_plural(word) for word in rest[:-1])
        and not any(word.endswith(("ed", "ing")) for word in rest[1:-1])
    )


def noun_number(words: list[str]) -> Number | None:
    """`words` are a noun phrase that ends in its head."""
    first, head = words[0].lower(), words[-1].lower()
    if head in EITHER_NUMBER or first[0].isdigit() or head[0].isdigit():
        return None
    if len(words) == 1 and first in ONE | MANY:
        return "singular" if first in ONE else "plural"
    if head == OPAQUE:
        # Code on its own names one thing. After "the" or "any" it may stand for several.
        return "singular" if len(words) == 1 or first in ONE else None
    is_no_noun = is_adverb(head) or head in OPENERS or head.endswith(("ed", "ing")) or not head[-1].isalpha()
    if is_no_noun or "'" in head or "/" in head or first.endswith("ing"):
        return None
    if looks_plural(head):
        return None if first in ONE or _may_be_a_name(words) else "plural"
    is_unclear = head.endswith("s") and not head.endswith("ss") and head not in _SINGULARS_IN_S
    return None if first in MANY or first == "all" or is_unclear else "singular"


def _may_be_a_name(words: list[str]) -> bool:
    """Kubernetes, GitHub Actions and Node.js are each one thing."""
    head = words[-1]
    is_common = len(words) == 1 and (head.lower() in _COMMON_PLURALS or is_verb(head.lower()[:-1]))
    return "." in head or (not head.islower() and not is_common and not head[:-1].isupper())


def looks_plural(word: str) -> bool:
    ends_in_s = word.endswith("s") and not word.endswith(("ss", "us", "is", "'s"))
    return word in _IRREGULAR_PLURALS or (ends_in_s and word not in _SINGULARS_IN_S)
