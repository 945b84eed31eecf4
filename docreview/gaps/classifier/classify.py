"""Reads one comment, beside the text that it was made on."""

import re
from typing import Literal

from msgspec import Struct

from docreview.gaps.classifier.edits import topic_of_edit
from docreview.gaps.classifier.lexicon import Topic, speech, topic_of_words, topics
from docreview.gaps.classifier.remarks import Remark, Sentence, parse_remark
from docreview.gaps.classifier.swaps import Swap, differences, respelling, swap_in_prose
from docreview.gaps.records import Draft
from docreview.gaps.similarity import FUNCTION_WORDS

_MAX_PHRASE_WORDS = 6


class Reading(Struct):
    kind: Literal["gap", "one-off", "praise", "question", "chatter"]
    remark: Remark
    # These two are set for a gap.
    topic: Topic | None = None
    draft: Draft = Draft()


def classify(body: str, passage: str = "") -> Reading:
    remark = parse_remark(body)
    points = [sentence for sentence in remark.sentences if sentence.act in ("statement", "question")]
    if not points and remark.suggestion is None:
        is_praise = all(sentence.act == "praise" for sentence in remark.sentences[:1])
        return Reading("praise" if is_praise else "chatter", remark)
    swaps = _swaps(remark, passage)
    if topic := _topic(remark, points, swaps, passage):
        return Reading("gap", remark, topic, _draft(topic, remark, swaps, passage))
    only_asks = remark.suggestion is None and any(point.act == "question" for point in points)
    return Reading("question" if only_asks else "one-off", remark)


def _swaps(remark: Remark, passage: str) -> list[Swap]:
    if remark.suggestion is not None and passage:
        return differences(passage, remark.suggestion)
    swap = swap_in_prose(remark.prose, passage)
    return [swap] if swap else []


def _topic(remark: Remark, points: list[Sentence], swaps: list[Swap], passage: str) -> Topic | None:
    """What the comment says counts most, then what its edit does, then what it hints at."""
    claims = [point.text for point in points if point.act == "statement" or point.is_request]
    by_words = topic_of_words(swaps[0].old) if len(swaps) == 1 else None
    if named := _best([point.text for point in points], "cue"):
        # "The style guide bans it" says less than the words that it bans.
        return by_words if by_words and named.name in ("term", "vague", "wordy") else named
    corrects_a_fact = any(speech("correction").search(point.text) for point in points)
    if remark.suggestion is not None and passage:
        name = topic_of_edit(passage, remark.suggestion, swaps) if swaps else None
        return topics()[name] if name and not corrects_a_fact else None
    if by_words and (claims or len(points[0].text.split()) <= 2) and by_words.name != "code-font":
        return by_words
    if corrects_a_fact:
        return None
    if swaps and swaps[0].new:
        return _topic_of_swap(swaps[0], remark, claims)
    return _best(claims, "hint")


def _topic_of_swap(swap: Swap, remark: Remark, claims: list[str]) -> Topic | None:
    mark = "`" if f"`{swap.old}`" in remark.prose and re.search(r"[_.(]|--|[a-z][A-Z]", swap.old) else ""
    name = topic_of_edit(f"{mark}{swap.old}{mark}", f"{mark}{swap.new}{mark}", [swap])
    return (name == "term" and _best(claims, "hint")) or topics().get(name or "")


def _best(sentences: list[str], strength: Literal["cue", "hint"]) -> Topic | None:
    def score(topic: Topic) -> int:
        return sum(bool(getattr(topic, strength).search(sentence)) for sentence in sentences)

    best = max(topics().values(), key=score)
    return best if score(best) else None


def _draft(topic: Topic, remark: Remark, swaps: list[Swap], passage: str) -> Draft:
    if topic.name in ("spelling", "term") and not (swaps and swaps[0].new is not None):
        swaps = [swap] if (swap := respelling(remark.prose, passage)) else swaps
    if not swaps and (found := topic.word.search(passage.lower())) and found[0] in remark.prose.lower():
        swaps = [Swap(found[0])]
    usable = [swap for swap in swaps if _can_be_listed(swap, topic)]
    own = [swap for swap in usable if topic_of_words(swap.old) is topic]
    if not own and not (usable and len(swaps) == 1):
        return Draft(topic.name)
    swap = (own or usable)[0]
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
