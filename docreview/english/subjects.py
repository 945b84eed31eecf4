"""Finds a verb's subject among the words before it, where no parser is needed to be sure."""

from docreview.english.modals import DETERMINERS, is_adverb, is_verb
from docreview.english.nouns import (
    EITHER_NUMBER,
    FUNCTION_WORDS,
    LONGEST_PHRASE,
    MANY,
    ONE,
    PREPOSITIONS,
    SUBORDINATORS,
    Number,
    is_noun_phrase,
    looks_plural,
    noun_number,
    phrase_number,
)
from docreview.english.words import word_set

_CONNECTIVES = word_set("and but so then otherwise however now also because since")
_INTRODUCTIONS = SUBORDINATORS | PREPOSITIONS | _CONNECTIVES | word_set("during given depending using upon")
_TAKE_A_CLAUSE = word_set("note notice means mean meaning so ensure ensures sure guarantees is aware mind")
_OPEN_A_CLAUSE = word_set("that which where how why what whether")


def subject_number(preceding: list[str]) -> Number | None:
    """`preceding` holds the sentence's words and marks up to the verb."""
    last = preceding[-1].lower() if preceding else ""
    previous = preceding[-2].lower() if len(preceding) > 1 else ""
    if last in ("which", "that") and previous:
        return _antecedent_number(preceding[:-1], may_be_the_clause=last == "which")
    if last in ("you", "they"):
        return None if previous in PREPOSITIONS else "plural"
    if last == "it" and previous in SUBORDINATORS | _OPEN_A_CLAUSE | _CONNECTIVES | {",", "or"}:
        return "singular"
    clause = _last_clause(preceding)
    if clause and [word.lower() for word in clause] in (["it"], ["he"], ["she"]):
        return "singular"
    return (phrase_number(clause) if clause else None) or _embedded_number(preceding)


def _last_clause(words: list[str]) -> list[str] | None:
    """The words since the last sure start of a clause."""
    lower = [word.lower() for word in words]
    for index in range(len(words) - 1, -1, -1):
        word, previous = lower[index], lower[index - 1] if index else ""
        if word in (":", ";") or (word == "that" and previous in _TAKE_A_CLAUSE):
            return words[index + 1 :]
        if word in _CONNECTIVES and (previous in ("", ",") or word in ("then", "because")):
            is_list = word == "and" and lower[:index].count(",") > 1
            return None if is_list else words[index + 1 :]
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
    return words[0] in _INTRODUCTIONS or is_adverb(words[0])


def _last_phrase(words: list[str]) -> tuple[str, list[str]] | None:
    """The noun phrase that ends the words, if a determiner marks its start, and the word before it."""
    for index in range(len(words) - 2, max(len(words) - LONGEST_PHRASE - 2, 0), -1):
        if words[index] in DETERMINERS or words[index] in ("each", "another"):
            return (words[index - 1].lower(), words[index:]) if is_noun_phrase(words[index:]) else None
    return None


def _embedded_number(words: list[str]) -> Number | None:
    """As in "the folder where the file", but not in "the folder that the tool reads"."""
    found = _last_phrase(words)
    if not found or found[0] not in _OPEN_A_CLAUSE:
        return None
    phrase = found[1]
    may_end_in_a_verb = len(phrase) > 2 and (looks_plural(phrase[-1]) or is_verb(phrase[-1]))
    return None if may_end_in_a_verb else noun_number(phrase)


def _antecedent_number(words: list[str], may_be_the_clause: bool) -> Number | None:
    """A relative pronoun may stand for any noun that it can reach. All of them must agree."""
    if words[-1] in "(,":
        words = words[:-1]
    lower = [word.lower() for word in words]
    if not lower or lower[-1] in FUNCTION_WORDS:
        return None
    found = _last_phrase(words)
    # The object of a plain verb hides the nouns before it.
    if found and (is_verb(found[0]) or is_verb(found[0][:-1]) or found[0] == "is"):
        number = noun_number(found[1])
        return None if may_be_the_clause and number == "plural" else number
    is_all_singular = not any(looks_plural(word) or word in EITHER_NUMBER | MANY | {"and"} for word in lower)
    is_led = any(word in ONE or word in DETERMINERS for word in lower[-LONGEST_PHRASE:])
    return "singular" if is_led and is_all_singular else None
