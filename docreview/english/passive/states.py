"""Tells a state ("is deprecated") from an action whose actor is hidden ("is deleted")."""

from collections.abc import Collection

from docreview.english.passive.candidates import FINITE, Candidate
from docreview.english.passive.words import NOT_AGENTS, is_modifier, last_part
from docreview.english.words import word_list, word_set

_CONDITIONS = word_set("if when unless whether once until while sure ensure ensures verify check confirm")
_LASTING = word_set("already still yet currently")
_ABILITY = word_set("can cannot can't could")


def has_agent(candidate: Candidate) -> bool:
    after = candidate.after
    if after and is_modifier(after[0]):
        after = after[1:]
    return after[:1] == ["by"] and NOT_AGENTS.isdisjoint(after[1:2])


def is_state(candidate: Candidate, more_states: Collection[str] = ()) -> bool:
    if has_agent(candidate) or _is_event(candidate):
        return False
    word = last_part(candidate.participle)
    if candidate.order == "fronted" or word in word_list("style/passive/states.txt") or word in more_states:
        return True
    return word in word_list("style/passive/results.txt") and _describes_result(candidate)


def _is_event(candidate: Candidate) -> bool:
    """As in "is being deprecated", "gets disabled" and "can be enabled"."""
    auxiliary = candidate.auxiliary
    if auxiliary == "be":
        return not _ABILITY.isdisjoint(candidate.before[-2:])
    return auxiliary == "being" or (auxiliary.startswith("g") and candidate.participle != "involved")


def _describes_result(candidate: Candidate) -> bool:
    if candidate.auxiliary not in FINITE:
        return False
    clause = " ".join(candidate.before).rpartition(",")[2].split()
    return (
        not _CONDITIONS.isdisjoint(clause)
        or not _LASTING.isdisjoint(candidate.gap)
        or candidate.before[:2] == ["by", "default"]
        or "by default" in " ".join(candidate.after[:5])
    )
