"""Tells the auxiliaries "will" and "would" from nouns, names and "had"."""

from docreview.english.passive.words import is_participle
from docreview.english.words import split_words, word_list, word_set

PERSONAL_PRONOUNS = word_set("i you he she it we they")
DETERMINERS = word_set("a an the my your his her its our their every no")
_ADVERBS = word_set(
    "not never also always often still then now just only first already ever even again instead therefore"
    " thus soon sometimes simply rather"
)
_VERBS_IN_LY = word_set("apply reply supply rely imply comply multiply fly tally")
_CONTRACT_WITH_WOULD = PERSONAL_PRONOUNS | word_set("that this there who what")
_BEFORE_THE_NOUN = DETERMINERS | word_set("free good ill at of last own political living strong iron")
_ASKED_ABOUT = PERSONAL_PRONOUNS | DETERMINERS | word_set("this that these those there")


def is_verb(word: str) -> bool:
    """Whether the word is the base form of a verb, with or without a prefix such as "re-"."""
    prefix, _, stem = word.rpartition("-")
    return prefix in ("", "re", "auto", "pre", "de", "un") and stem in word_list("style/verbs.txt")


def is_adverb(word: str) -> bool:
    return word in _ADVERBS or (word.endswith("ly") and word not in _VERBS_IN_LY)


def verb_after(following: list[str]) -> int | None:
    """The index of the verb that an auxiliary governs, if only adverbs stand before it."""
    for index, word in enumerate(following):
        if not is_adverb(word.lower()):
            return index if is_verb(word.lower()) else None
    return None


def is_modal(word: str, left: str, right: str) -> bool:
    """`word` is "will", "would" or a contraction that may hold one, between the two sides of its sentence."""
    host, _, clitic = word.lower().rpartition("'")
    if clitic == "d":
        return host in _CONTRACT_WITH_WOULD and _d_is_would(split_words(right))
    previous = left.rstrip().rpartition(" ")[2]
    if clitic != "will" or (word != "Will" and previous.lower() not in _BEFORE_THE_NOUN):
        return True
    preceding, following = split_words(left), split_words(right)
    has_verb = verb_after(following) is not None
    if word == "Will" and not has_verb:
        return not _is_name(preceding, following)
    # "Option A will fail" has no article, and "what you look at will change" no noun.
    is_article = previous.lower() in ("a", "the") and (previous != "A" or len(preceding) == 1)
    return not (is_article or (previous.lower() in _BEFORE_THE_NOUN and previous != "A" and not has_verb))


def _d_is_would(following: list[str]) -> bool:
    """Before a participle or "better", "'d" is "had"."""
    verb = next((word for word in map(str.lower, following) if not is_adverb(word)), "")
    is_other = is_participle(verb) or verb in DETERMINERS or verb in ("been", "had", "better", "best")
    return is_verb(verb) or (verb.isalpha() and not is_other)


def _is_name(preceding: list[str], following: list[str]) -> bool:
    if not following:
        return True
    opens_question = not preceding and following[-1] == "?" and not following[0].endswith("ed")
    return not (opens_question or following[0].lower() in _ASKED_ABOUT)
