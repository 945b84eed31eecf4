"""Tells which gaps are about the same thing."""

from collections import Counter

from docreview.gaps.entries import comparable
from docreview.gaps.ledger import Gap
from docreview.gaps.quotes import quoted_phrases
from docreview.markup.document import ascii_tokens

FUNCTION_WORDS = frozenset(
    "a an the this that these those it its is are was were be been being am do does did has have had of in on"
    " at to for from by with as into and or but so if then than when where which who what not no we you they"
    " i our your their can could should would will may might must s t here there also".split()
)
_SAYS_NOTHING = FUNCTION_WORDS | set("please nit caught again same too let just".split())
_ALIKE = 0.6
# Bounds the comparisons for each gap, so that grouping takes linear time.
_RARE_TERMS, _GROUPS_PER_TERM = 3, 4


def phrase_of(gap: Gap) -> str:
    """The offending words, if the evidence or the gap's text names them."""
    if draft := gap.draft:
        return draft.phrase
    return next(iter(quoted_phrases(gap.text)), "")


def terms(text: str) -> frozenset[str]:
    return frozenset(ascii_tokens(text.lower())) - _SAYS_NOTHING


def are_alike(one: frozenset[str], other: frozenset[str]) -> bool:
    shared = len(one & other)
    return shared > 0 and shared >= _ALIKE * (len(one) + len(other) - shared)


def group(gaps: list[Gap]) -> list[list[Gap]]:
    """Gaps with one phrase, or with most of their words in common. Those seen most often come first."""
    phrases = [comparable(phrase_of(gap)) for gap in gaps]
    all_terms = [terms("" if phrase else gap.text) for gap, phrase in zip(gaps, phrases, strict=True)]
    frequency = Counter(term for own in all_terms for term in own)
    groups: list[list[Gap]] = []
    by_phrase: dict[str, list[Gap]] = {}
    by_term: dict[str, list[tuple[frozenset[str], list[Gap]]]] = {}
    for gap, phrase, own in zip(gaps, phrases, all_terms, strict=True):
        if phrase:
            home = by_phrase.setdefault(phrase, [])
        else:
            shared = sorted((frequency[term], term) for term in own if frequency[term] > 1)
            rare = [term for _, term in shared[:_RARE_TERMS]]
            near = (one for term in rare for one in by_term.get(term, ())[-_GROUPS_PER_TERM:])
            home = next((members for first, members in near if are_alike(own, first)), [])
            for term in () if home else rare:
                by_term.setdefault(term, []).append((own, home))
        if not home:
            groups.append(home)
        home.append(gap)
    for members in groups:
        members.sort(key=lambda gap: -gap.count)
    return sorted(groups, key=lambda members: (-sum(gap.count for gap in members), members[0].opened))
