"""Reads one comment, beside the text that it was made on."""

import re
from collections.abc import Sequence
from typing import Literal, get_args

from msgspec import Struct

from docreview.core.findings import DIMENSIONS, Dimension
from docreview.gaps.classifier.edits import topic_of_edit
from docreview.gaps.classifier.features import echoed_words, features, names_an_acronym, shapes_of
from docreview.gaps.classifier.lexicon import Topic, topic_of_words, topics
from docreview.gaps.classifier.model import chances
from docreview.gaps.classifier.remarks import MAX_COMMENT_CHARACTERS, Remark, Sentence, parse_remark
from docreview.gaps.classifier.swaps import Swap, differences, respelling, swap_in_prose
from docreview.gaps.passages import corrected
from docreview.gaps.records import Draft
from docreview.gaps.similarity import FUNCTION_WORDS, terms

Kind = Literal["gap", "one-off", "question", "praise", "chatter"]
_NO_GAP: tuple[Kind, ...] = get_args(Kind)[1:]
_MAX_PHRASE_WORDS = 6
# Praise or chatter this short, such as "LGTM, thanks", needs no model.
_WORDS_OF_A_NOD = 4
# A cue multiplies the odds of its dimension, since few training comments have one.
_CUE_ODDS = 3
_SURE = 0.7
_SWAP_WORDS = "use say write prefer instead rather replace change"
_ON_SHAPE = {
    ("accuracy", "link"): "broken-link",
    ("accuracy", "image"): "broken-link",
    ("accuracy", "code"): "code-sample",
    ("completeness", "image"): "alt-text",
}


class Reading(Struct):
    kind: Kind
    remark: Remark
    # These two are set for a gap.
    topic: Topic | None = None
    draft: Draft = Draft()


def classify(body: str, passage: str = "") -> Reading:
    remark = parse_remark(body)
    # A whole page, or a line as long as one, says little about what the comment means.
    passage = passage if len(passage) <= MAX_COMMENT_CHARACTERS else ""
    swaps = _swaps(remark, passage)
    kind, topic = _decide(remark, swaps, passage)
    return Reading(kind, remark, topic, _draft(topic, remark, swaps, passage) if topic else Draft())


def _swaps(remark: Remark, passage: str) -> list[Swap]:
    if remark.suggestion is not None and passage:
        return differences(passage, remark.suggestion)
    swap = swap_in_prose(remark.prose, passage)
    return [swap] if swap else []


def _decide(remark: Remark, swaps: list[Swap], passage: str) -> tuple[Kind, Topic | None]:
    """What the comment says counts most. If it says little, what its edit does decides."""
    edit = _topic_of_edit(remark, swaps, passage)
    by_edit: tuple[Kind, Topic | None] = ("gap" if edit else "one-off", edit)
    is_suggestion = remark.suggestion is not None
    if (is_suggestion and not remark.points) or (not is_suggestion and _is_bare_swap(remark, swaps)):
        return by_edit
    if not remark.points and len(remark.prose.split()) <= _WORDS_OF_A_NOD:
        return "chatter" if any(one.act == "chatter" for one in remark.sentences) else "praise", None
    named = _best(remark.points, "cue", DIMENSIONS)
    odds = chances(features(remark, passage, swap_in_prose(remark.prose, passage)))
    if named:
        odds[named.dimension] *= _CUE_ODDS
    gap_chance = sum(odds[name] for name in DIMENSIONS) / sum(odds.values())
    # It takes more for what sounds like praise, or is said on no line, where most talk is of other things.
    is_gap = gap_chance >= (0.5 if remark.points and (passage or named) else _SURE)
    if is_suggestion and not named and odds["one-off"] < _SURE and (edit or gap_chance < _SURE):
        return by_edit
    if is_gap:
        dimension = max(DIMENSIONS, key=lambda name: odds[name])
        return "gap", _topic_within(dimension, remark, swaps, passage, edit)
    if edit and remark.points and odds["one-off"] < 0.5:
        return by_edit
    return "one-off" if is_suggestion else max(_NO_GAP, key=lambda name: odds[name]), None


def _is_bare_swap(remark: Remark, swaps: list[Swap]) -> bool:
    """Whether the comment gives a replacement, and no reason."""
    return any(
        swap.new and terms(remark.prose) <= terms(f"{swap.old} {swap.new} {_SWAP_WORDS}") for swap in swaps
    )


def _topic_of_edit(remark: Remark, swaps: list[Swap], passage: str) -> Topic | None:
    if not swaps:
        return None
    before, after = passage, remark.suggestion
    if after is None or not passage:
        before = passage or swaps[0].old
        after = corrected(before, Draft("", swaps[0].old, swaps[0].new))
    return None if after is None else topics().get(topic_of_edit(before, after, swaps) or "")


def _topic_within(
    dimension: Dimension, remark: Remark, swaps: list[Swap], passage: str, edit: Topic | None
) -> Topic:
    by_words = topic_of_words(swaps[0].old) if len(swaps) == 1 else None
    named = _best(remark.points, "cue", [dimension])
    # "The style guide bans it" says less than the words that it bans.
    if by_words and (not named or named.name in ("term", "vague", "wordy")):
        return by_words
    by_shape = [_ON_SHAPE.get((dimension, shape), "") for shape in shapes_of(passage)]
    by_shape += ["acronym"] * names_an_acronym(remark.prose, passage)
    echoed = (topic for topic in topics().values() if echoed_words(topic, remark.prose, passage))
    options = (named, edit, *map(topics().get, by_shape), *echoed, _best(remark.points, "hint", [dimension]))
    return next((topic for topic in options if topic and topic.dimension == dimension), topics()[dimension])


def _best(
    points: list[Sentence], strength: Literal["cue", "hint"], dimensions: Sequence[str]
) -> Topic | None:
    def score(topic: Topic) -> int:
        return sum(bool(getattr(topic, strength).search(point.text)) for point in points)

    best = max((topic for topic in topics().values() if topic.dimension in dimensions), key=score)
    return best if score(best) else None


def _draft(topic: Topic, remark: Remark, swaps: list[Swap], passage: str) -> Draft:
    if topic.name in ("spelling", "term", "style") and not (swaps and swaps[0].new is not None):
        swaps = [swap] if (swap := respelling(remark.prose, passage)) else swaps
    if not swaps and (words := echoed_words(topic, remark.prose, passage)):
        swaps = [Swap(words)]
    usable = [swap for swap in swaps if _can_be_listed(swap, topic)]
    own = [swap for swap in usable if topic_of_words(swap.old) is topic or swap.mends_a_typo]
    if not own and not (usable and len(swaps) == 1):
        return Draft(topic.name)
    swap = (own or usable)[0]
    if re.fullmatch(r"`[^`]+`", swap.old) and re.fullmatch(r"`[^`]+`", swap.new or ""):
        return Draft(topic.name, swap.old[1:-1], (swap.new or "")[1:-1])
    return Draft(topic.name, swap.old, swap.new)


def _can_be_listed(swap: Swap, topic: Topic) -> bool:
    """Whether a rule that flags these words wherever they stand would be of use."""
    words = re.findall(r"\w+", swap.old.lower())
    if not 0 < len(words) <= _MAX_PHRASE_WORDS:
        return False
    if topic_of_words(swap.old) is topic:
        return True
    is_too_common = len(words) == 1 and words[0] in FUNCTION_WORDS
    return not is_too_common and (topic.lexical or swap.new is not None)
