"""The word lists that passive voice depends on."""

from functools import lru_cache

from docreview.english.words import word_list, word_set

# After "by", these say how or when, not who.
NOT_AGENTS = word_set("default design definition convention hand name now then itself")

_PREFIXES = ("re", "un", "over", "under", "mis", "pre", "out", "up", "off", "hand")
_LOOK_REGULAR = word_set(
    "bed red need seed speed feed deed weed greed breed creed indeed embed exceed proceed succeed"
    " hundred naked sacred wicked infrared hatred testbed"
)


def last_part(word: str) -> str:
    """What decides a compound's form: "generated" in "auto-generated"."""
    return word.rpartition("-")[2].rpartition("/")[2]


@lru_cache(maxsize=20_000)
def is_participle(word: str) -> bool:
    """Whether the word has the form of a past participle."""
    head = last_part(word)
    if head.endswith("ed"):
        return head not in _LOOK_REGULAR
    irregular = word_list("style/passive/irregular-participles.txt")
    return head in irregular or any(head.removeprefix(prefix) in irregular for prefix in _PREFIXES)


@lru_cache(maxsize=20_000)
def is_modifier(word: str) -> bool:
    """An adverb, or a word such as "all" or "itself" that can stand in its place."""
    return word.endswith("ly") or word in word_list("style/passive/adverbs.txt")


def is_idiom(auxiliary: str, participle: str) -> bool:
    """Nobody starts the reader who "gets started"."""
    return participle == "started" and auxiliary.startswith("g")
