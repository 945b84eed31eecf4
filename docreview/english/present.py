"""Puts "will" and "would" into the present tense, where that is sure to keep the meaning."""

import re

from docreview.english.modals import DETERMINERS, PERSONAL_PRONOUNS, is_adverb, is_verb, verb_after
from docreview.english.subjects import PREPOSITIONS, SUBORDINATORS, Number, subject_number
from docreview.english.words import split_words, word_set
from docreview.markup.document import OPAQUE

# Signs that the writer means a later date, a plan or a guess.
_LIES_AHEAD = re.compile(
    r"\b(?:future|soon|later|eventually|upcoming|forthcoming|shortly|someday|tomorrow|yet|for now|going forward"
    r"|roadmap|plan(?:s|ned|ning)?|propos|deprecat|hope|probably|likely|perhaps|maybe|no longer|anymore"
    r"|(?:next|coming|this|new|major|minor) (?:\w+ )?(?:release|version|year|month|week|quarter)"
    r"|v\d|\d+\.[\dx]|version \d|20\d\d|q[1-4]\b|(?:mon|tues|wednes|thurs|fri|satur|sun)day"
    r"|january|february|march|april|june|july|august|september|october|november|december)"
)
# Verbs whose present says something else: "you want", "it has to", "it continues to work".
_SHIFT_MEANING = word_set(
    "want like love prefer wish do continue remain stay try find notice learn know agree help come go"
)
# After "be", these announce a change to the product unless the sentence gives a condition.
_ANNOUNCEMENTS = word_set(
    "removed added supported released available dropped fixed changed renamed replaced introduced published announced"
    " implemented updated improved addressed retired discontinued migrated moved held maintained"
)
_CONDITIONS = word_set("if when whenever unless otherwise default")
_UNREAL = word_set("were was had could might did")
_JOINS = word_set("and or but then nor than , ; / (")
_STARTS_NO_VERB = (
    DETERMINERS
    | PERSONAL_PRONOUNS
    | PREPOSITIONS
    | SUBORDINATORS
    | word_set(
        "this that these those which who so all any each some other such including there will is are e.g i.e etc and or but"
    )
)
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
    if (
        not right.startswith(replaced)
        or not replaced.islower()
        or _LIES_AHEAD.search(f"{left} {right}".lower())
    ):
        return None
    if not _keeps_meaning(auxiliary, [word.lower() for word in preceding], verb, rest):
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


def _keeps_meaning(auxiliary: str, preceding: list[str], verb: str, rest: list[str]) -> bool:
    sentence = {*preceding, *rest}
    complement = next((word for word in rest if not is_adverb(word)), "")
    if verb in _SHIFT_MEANING or "?" in sentence or not sentence.isdisjoint(("we'll", "i", "would")):
        return False
    if verb == "be" and (
        complement.endswith("ing") or (complement in _ANNOUNCEMENTS and not sentence & _CONDITIONS)
    ):
        return False
    if verb == "have" and (complement.endswith(("ed", "en")) or not complement):
        return False
    return auxiliary == "will" or _is_real_condition(preceding)


def _is_real_condition(preceding: list[str]) -> bool:
    """After "if you save the file", "would" says no more than the present does."""
    return (
        len(preceding) > 2
        and preceding[0] in ("if", "when")
        and preceding[1] == "you"
        and is_verb(preceding[2])
        and _UNREAL.isdisjoint(preceding)
    )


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
