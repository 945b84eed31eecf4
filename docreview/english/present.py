"""Puts "will" and "would" into the present tense, where that is sure to keep the meaning."""

from docreview.english.modals import is_adverb, is_verb, verb_after
from docreview.english.nouns import FUNCTION_WORDS, Number
from docreview.english.subjects import subject_number
from docreview.english.timeless import is_timeless
from docreview.english.words import split_words, word_set
from docreview.markup.document import OPAQUE

_JOINS = word_set("and or but then nor than , ; / (")
_STARTS_NO_VERB = FUNCTION_WORDS | word_set("other such e.g i.e etc")
_CONTRACTIONS = {"won't": "will", "wouldn't": "would", "ll": "will", "d": "would"}
_IRREGULAR = {
    "have": "has",
    "do": "does",
    "go": "goes",
    "undo": "undoes",
    "undergo": "undergoes",
    "echo": "echoes",
}


def into_present(modal: str, left: str, right: str) -> tuple[str, int] | None:
    """The new words, and how much of `right` they replace along with `modal`."""
    host, auxiliary, is_negated = _parts(modal)
    preceding = [*split_words(left), *([host] if host else [])]
    following = split_words(right)
    index = verb_after(following)
    if index is None or not (modal[1:].islower() and (host or modal.islower())):
        return None
    *adverbs, verb = words = following[: index + 1]
    rest = following[index + 1 :]
    replaced = " " + " ".join(words)
    if not right.startswith(replaced) or not replaced.islower():
        return None
    if not is_timeless(
        auxiliary, [word.lower() for word in preceding], verb, [word.lower() for word in rest]
    ):
        return None
    number = subject_number(preceding)
    takes_do = verb != "be" and (is_negated or adverbs[:1] == ["not"])
    if number is None or "not" in adverbs[1:] or adverbs[:2] == ["not", "only"]:
        return None
    if not takes_do and _governs_another_verb(rest, verb == "be" or number == "singular"):
        return None
    present = _conjugate(verb, adverbs, number, is_negated, takes_do)
    return f"{host} {present}".lstrip(), len(replaced)


def _parts(modal: str) -> tuple[str, str, bool]:
    """The word that a contraction leans on, the auxiliary, and whether it is negated."""
    if modal.lower().endswith("n't"):
        return "", _CONTRACTIONS[modal.lower()], True
    host, _, clitic = modal.rpartition("'")
    return host, _CONTRACTIONS.get(clitic, clitic), False


def _governs_another_verb(rest: list[str], changes_form: bool) -> bool:
    """In "will open the file and read it", a second verb would be left behind."""
    for index, word in enumerate(rest):
        if word in _JOINS:
            after = [other for other in rest[index + 1 : index + 5] if other == "not" or not is_adverb(other)]
            if after and (after[0] in ("be", "not") or (changes_form and _may_be_a_verb(after[0], word))):
                return True
    return False


def _may_be_a_verb(word: str, join: str) -> bool:
    if is_verb(word):
        return True
    is_other = (
        word in _STARTS_NO_VERB or word == OPAQUE or not word.islower() or word.endswith(("s", "ed", "ing"))
    )
    return not is_other and join != "("


def _conjugate(verb: str, adverbs: list[str], number: Number, is_negated: bool, takes_do: bool) -> str:
    negation = "n't" if is_negated else ""
    if verb == "be":
        return " ".join([("is" if number == "singular" else "are") + negation, *adverbs])
    if takes_do:
        return " ".join([("does" if number == "singular" else "do") + negation, *adverbs, verb])
    return " ".join([*adverbs, third_person(verb) if number == "singular" else verb])


def third_person(verb: str) -> str:
    if verb in _IRREGULAR:
        return _IRREGULAR[verb]
    if verb.endswith("y") and verb[-2] not in "aeiou":
        return verb[:-1] + "ies"
    return verb + ("es" if verb.endswith(("s", "x", "z", "ch", "sh")) else "s")
