"""Tells a "will" that only describes behaviour from one that means a later date, a promise or a guess."""

from docreview.english.modals import is_adverb, is_verb
from docreview.english.passive.words import is_participle
from docreview.english.words import word_set

_PAGES_OF_PLANS = ("roadmap", "proposal", "blog", "announc", "meeting", "minutes", "deprecat", "future work")
_SECTIONS_OF_PLANS = {"proposal", "rationale", "non-goals", "rejected ideas", "alternatives considered"}
_CHANGES = (
    "for now",
    "deprecat",
    "propos",
    "roadmap",
    "future",
    "upcoming",
    "we plan",
    "planned",
    "coming soon",
)
_AHEAD = word_set(
    """soon later eventually forthcoming shortly someday tomorrow tonight yet forward plan plans planning hope
    hopefully probably likely perhaps maybe anymore think believe expect promise i ? would
    monday tuesday wednesday thursday friday saturday sunday q1 q2 q3 q4
    january february march april june july august september october november december"""
)
_PERIODS = word_set("release releases version versions year month week quarter update edition")
_POINTERS = word_set("next coming following this new major minor subsequent")
_BEFORE_A_DATE = word_set("in with from until by after before since of on version release")
# Those who make promises, and what they promise.
_PLANNERS = word_set(
    """we team project implementation timeline maintainers community release releases version support effort
    efforts work development"""
)
# Verbs whose present says something else: "you want", "it continues to work".
_SHIFT_MEANING = word_set("want like love prefer wish do continue agree")
_SHIFT_AFTER_YOU = word_set("try find notice know go come remain stay")
# After "be", these announce a change to the product unless the sentence gives a condition.
_ANNOUNCEMENTS = word_set(
    """removed added supported released available dropped fixed changed renamed replaced introduced published
    announced implemented updated improved addressed retired discontinued migrated moved held maintained"""
)
_CONDITIONS = word_set("if when whenever unless otherwise default automatically")
_UNREAL = word_set("were was had could might did")


def is_about_plans(path: str, titles: list[str]) -> bool:
    """By the page's path and title, or by the sections that proposals have."""
    lower = [title.lower() for title in titles]
    name = " ".join([path.lower(), *lower[:1]])
    return any(sign in name for sign in _PAGES_OF_PLANS) or not _SECTIONS_OF_PLANS.isdisjoint(lower)


def announces_change(paragraph: str) -> bool:
    return any(sign in paragraph for sign in _CHANGES)


def is_timeless(auxiliary: str, preceding: list[str], verb: str, rest: list[str]) -> bool:
    """The words are a sentence's, in lower case: before the auxiliary, its verb, and after the verb."""
    sentence = [*preceding, verb, *rest]
    if not _AHEAD.isdisjoint(sentence) or _names_a_date(sentence) or not _PLANNERS.isdisjoint(preceding[-2:]):
        return False
    if verb in _SHIFT_MEANING or (verb in _SHIFT_AFTER_YOU and preceding[-1:] == ["you"]):
        return False
    complement = next((word for word in rest if not is_adverb(word)), "")
    is_announcement = complement in _ANNOUNCEMENTS and _CONDITIONS.isdisjoint(sentence)
    if verb == "be" and (complement.endswith("ing") or is_announcement):
        return False
    if verb == "have" and (is_participle(complement) or complement in ("been", "had", "")):
        return False
    return auxiliary == "will" or _is_instruction(preceding, rest)


def _names_a_date(words: list[str]) -> bool:
    """A version or a year, as in "removed in 4.0", or a period, as in "the next release"."""
    for index, word in enumerate(words):
        if word in _PERIODS:
            if not _POINTERS.isdisjoint(words[max(index - 2, 0) : index]):
                return True
        elif word[-1] in "0123456789x" and (number := word.removeprefix("v"))[:1].isdigit():
            is_version = number != word or "." in number or (len(number) == 4 and number.startswith("20"))
            before = words[max(index - 2, 0) : index]
            if (is_version and (index < 2 or not _BEFORE_A_DATE.isdisjoint(before))) or _PERIODS & set(
                before
            ):
                return True
    return False


def _is_instruction(preceding: list[str], rest: list[str]) -> bool:
    """After "if you save the file" or "to save the file", "would" says no more than the present does."""
    if len(preceding) < 3 or not _UNREAL.isdisjoint([*preceding, *rest]):
        return False
    if preceding[0] == "to":
        return is_verb(preceding[1]) and preceding[-1] == "you"
    return preceding[0] in ("if", "when") and preceding[1] == "you" and is_verb(preceding[2])
