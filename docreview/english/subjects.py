"""Finds the number of a verb's subject from the words before it, or admits that it can't."""

from typing import Literal

from docreview.english.modals import DETERMINERS, is_adverb, is_verb
from docreview.english.words import word_set
from docreview.markup.document import OPAQUE

Number = Literal["singular", "plural"]

SUBORDINATORS = word_set(
    "if when whenever once after before while until unless because since as although though where"
)
PREPOSITIONS = word_set("of in on for from with to at by under inside within without into between")
_PRONOUNS: dict[str, Number] = {"it": "singular", "you": "plural", "they": "plural"}
_ONE = word_set("a an each every this that another one everything nothing anything something everyone anyone")
_MANY = word_set("these those both several many")
_OPENERS = DETERMINERS | _ONE | _MANY | word_set("all any some only")
_CONNECTIVES = word_set("and but so then otherwise however now also because since as")
_TAKE_A_CLAUSE = word_set("note notice means mean meaning so ensure ensures sure guarantees is aware mind")
_NOT_IN_A_NOUN_PHRASE = (
    SUBORDINATORS
    | _OPENERS
    | word_set(
        "i you he she it we they them us me who whom whose which what how why whether there here and or but nor so than"
        " is are was were be been being has have had do does did can could may might must shall should will would"
        " like using including via per about over through across against during up out down off above below sure"
        " means ensure ensures note assume think hope otherwise however"
    )
)
# Nouns that take either number, or take it from what they count.
_EITHER_NUMBER = word_set(
    "data metadata media series species number majority rest half part lot couple pair none most more some all any few"
    " one other former latter following same team staff set bunch remainder total kind sort type percent range"
    " variety combination statistics metrics analytics news criteria schemata quorum minority"
)
_IRREGULAR_PLURALS = word_set("people children")
_SINGULARS_IN_S = word_set("alias canvas bias lens status bus analysis basis axis")
_COMMON_PLURALS = word_set(
    "users clients servers members nodes files errors options values keys others developers"
)
_LONGEST_PHRASE = 4


def subject_number(preceding: list[str]) -> Number | None:
    """`preceding` holds the sentence's words and marks up to the verb."""
    if not preceding:
        return None
    last = preceding[-1].lower()
    if last in ("which", "that") and len(preceding) > 1:
        return _antecedent_number(preceding[:-1])
    if last in ("you", "they") or (last == "it" and not _may_be_an_object(preceding)):
        return _PRONOUNS[last] if "of" not in preceding[-2:] and "?" not in preceding else None
    clause = _last_clause(preceding)
    return _phrase_number(clause) if clause else None


def _may_be_an_object(preceding: list[str]) -> bool:
    """As in "changes to it" or "files that use it"."""
    return _last_clause(preceding) != preceding[-1:] and preceding[-2].lower() not in SUBORDINATORS | {
        ",",
        "and",
        "but",
    }


def _last_clause(words: list[str]) -> list[str] | None:
    """The words since the last sure start of a clause."""
    lower = [word.lower() for word in words]
    for index in range(len(words) - 1, -1, -1):
        word, previous = lower[index], lower[index - 1] if index else ""
        if word in (":", ";") or (word == "that" and previous in _TAKE_A_CLAUSE):
            return words[index + 1 :]
        if word in _CONNECTIVES and (previous in ("", ",") or word in ("then", "because")):
            is_list = word == "and" and lower[:index].count(",") > 1
            return (
                None
                if is_list or word == "as"
                else words[index + 1 + (lower[index + 1 : index + 2] == [","]) :]
            )
        if word == ",":
            return words[index + 1 :] if _is_introduction(lower[:index]) else None
    return words


def _is_introduction(words: list[str]) -> bool:
    """Whether the words before a comma lead up to a clause, and are no part of its subject."""
    if not words or words.count("(") != words.count(")"):
        return False
    if "," in words:
        comma = words.index(",")
        return _is_introduction(words[:comma]) and _is_introduction(words[comma + 1 :])
    return (
        words[0] in SUBORDINATORS | PREPOSITIONS | _CONNECTIVES or is_adverb(words[0]) or words[0] == "during"
    )


def _phrase_number(words: list[str]) -> Number | None:
    """A noun phrase, which prepositional phrases may follow, or a phrase that starts with a gerund."""
    lower = [word.lower() for word in words]
    if _is_gerund_phrase(lower):
        return "singular"
    cuts = [index for index, word in enumerate(lower) if word in PREPOSITIONS]
    phrases = [words[start + 1 : end] for start, end in zip([-1, *cuts], [*cuts, len(words)], strict=True)]
    return _noun_number(phrases[0]) if all(map(_is_noun_phrase, phrases)) else None


def _is_gerund_phrase(words: list[str]) -> bool:
    """ "Running the command" is one, but "running jobs" may not be."""
    return (
        len(words) > 1
        and words[0].endswith("ing")
        and any(is_verb(stem) for stem in (words[0][:-3], words[0][:-3] + "e", words[0][:-4]))
        and (words[1] in DETERMINERS | {"this", "so", "it"} or words[1:] == [OPAQUE])
        and _NOT_IN_A_NOUN_PHRASE.isdisjoint(word for word in words[2:] if word not in DETERMINERS)
        and not (len(words) > 3 and words[-2] in DETERMINERS and words[-3] not in PREPOSITIONS)
    )


def _is_noun_phrase(words: list[str]) -> bool:
    rest = [word.lower() for word in words]
    while rest and rest[0] in _OPENERS:
        del rest[0]
    return (
        bool(words)
        and len(rest) <= _LONGEST_PHRASE
        and all(word[0].isalnum() or word == OPAQUE for word in rest)
        and _NOT_IN_A_NOUN_PHRASE.isdisjoint(rest)
        # A plural or a participle in the middle starts a clause: "the files users upload".
        and not any(_looks_plural(word) for word in rest[:-1])
        and not any(word.endswith(("ed", "ing")) for word in rest[1:-1])
    )


def _noun_number(words: list[str]) -> Number | None:
    first, head = words[0].lower(), words[-1]
    lower = head.lower()
    if lower in _EITHER_NUMBER or any(word[0].isdigit() for word in words):
        return None
    if len(words) == 1 and (first in _ONE or first in _MANY):
        return "singular" if first in _ONE else "plural"
    if head == OPAQUE:
        # Code on its own names one thing. After "the" or "any" it may stand for several.
        return "singular" if len(words) == 1 or first in _ONE else None
    if is_adverb(lower) or lower in _OPENERS or lower.endswith(("ed", "ing")) or "'" in head or "/" in head:
        return None
    if first.endswith("ing") and len(words) > 1:
        return None
    if _looks_plural(lower):
        # "Kubernetes" and "GitHub Actions" are names.
        is_name = head[0].isupper() and (len(words) > 1 or not _is_common_plural(lower))
        return None if first in _ONE or is_name or "." in head else "plural"
    is_unclear = lower.endswith("s") and not lower.endswith("ss") and lower not in _SINGULARS_IN_S
    return None if first in _MANY or first == "all" or is_unclear else "singular"


def _is_common_plural(word: str) -> bool:
    return word in _COMMON_PLURALS or is_verb(word[:-1]) or is_verb(word[:-2])


def _looks_plural(word: str) -> bool:
    ends_in_s = word.endswith("s") and not word.endswith(("ss", "us", "is", "'s"))
    return word in _IRREGULAR_PLURALS or (ends_in_s and word not in _SINGULARS_IN_S)


def _antecedent_number(words: list[str]) -> Number | None:
    """ "Which" may stand for any noun before it, or for the clause. All must agree."""
    if words[-1] == "(" or words[-1] == ",":
        words = words[:-1]
    lower = [word.lower() for word in words]
    if not lower or lower[-1] in PREPOSITIONS | _NOT_IN_A_NOUN_PHRASE or {"and", "or"} & set(lower):
        return None
    has_plural = any(_looks_plural(word) or word in _EITHER_NUMBER | _MANY for word in lower)
    is_led = any(word in _ONE or word in DETERMINERS for word in lower[-_LONGEST_PHRASE:])
    return "singular" if is_led and not has_plural else None
