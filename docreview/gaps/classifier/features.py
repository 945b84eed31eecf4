"""What the model sees of a comment: its words, the cues that it meets, and how it relates to its text."""

import re
from collections.abc import Iterator
from itertools import pairwise

from docreview.core.text import fold, straighten
from docreview.gaps.classifier.lexicon import Topic, speech, topic_of_words, topics
from docreview.gaps.classifier.model import MEANING
from docreview.gaps.classifier.remarks import Remark
from docreview.gaps.classifier.swaps import Swap
from docreview.gaps.quotes import find_phrase, quoted_phrases
from docreview.gaps.similarity import FUNCTION_WORDS

_SIGN_WEIGHT = 0.8
_ACRONYM = r"\b[A-Z][a-z]?[A-Z]+(?=s?\b)"
_PASSAGE_SHAPES = {
    "image": r"!\[|image::|<img",
    "link": r"(?<!!)\[[^\[\]]*\][(\[]|https?://|:(?:ref|doc):|xref:|include::|<<",
    "heading": r"\A(?:#+|=+) ",
    "code": r'[{}]|\w\(|": | = ',
}


def features(remark: Remark, passage: str, swap: Swap | None) -> dict[str, float]:
    """Words count for less in a longer comment. Names that start with @ are not words."""
    words = [word for sentence in remark.points or remark.sentences for word in _tokens(sentence.text)]
    grams = {*map(_stem, words), *map(" ".join, pairwise(["^", *words]))}
    meanings = {MEANING + word for word in words if word.isalpha() and word not in FUNCTION_WORDS}
    found = {name: len(group) ** -0.5 for group in (grams, meanings) for name in group}
    return found | {f"@{name}": _SIGN_WEIGHT for name in (*_cues(remark), *_relations(remark, passage, swap))}


def shapes_of(passage: str) -> list[str]:
    return [name for name, shape in _PASSAGE_SHAPES.items() if re.search(shape, passage)]


def names_an_acronym(said: str, passage: str) -> bool:
    return bool(set(re.findall(_ACRONYM, said)) & set(re.findall(_ACRONYM, passage)))


def echoed_words(topic: Topic, said: str, passage: str) -> str | None:
    """Offending words of the topic that stand in the passage, and that the comment repeats."""
    in_passage = dict.fromkeys(found[0] for found in topic.word.finditer(fold(passage)))
    return next((words for words in in_passage if len(words) > 3 and find_phrase(said, words)), None)


def _tokens(text: str) -> list[str]:
    return re.findall(r"""`c`|"q"|[a-z]+(?:'[a-z]+)?|0|[?!=]|->|→""", re.sub(r"\d+", "0", text))


def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:ing|ed|es|ly|e|s)$", "", word)


def _cues(remark: Remark) -> Iterator[str]:
    for sentence in remark.sentences:
        yield sentence.act
        if sentence.is_request:
            yield f"request {sentence.act}"
        if speech("correction").search(sentence.text):
            yield "correction"
    for sentence in remark.points:
        for topic in topics().values():
            if topic.cue.search(sentence.text):
                yield from ("cue", f"cue {topic.dimension}")
            elif topic.hint.search(sentence.text):
                yield f"hint {topic.dimension}"
    if not remark.points:
        yield "no point"


def _relations(remark: Remark, passage: str, swap: Swap | None) -> Iterator[str]:
    said, text = straighten(remark.prose), straighten(passage)
    yield from (f"on {name}" for name in shapes_of(text))
    if swap:
        yield "swap" if swap.new else "quote"
        if topic := topic_of_words(swap.old):
            yield f"names {topic.dimension}"
    for topic in topics().values():
        if echoed_words(topic, said, text):
            yield f"echoes {topic.dimension}"
    if any(f"`{code}`" in text and f"`{code}`" in said for code in quoted_phrases(said)):
        yield "names code"
    ours, theirs = set(re.findall(r"\w+", said)), set(re.findall(r"\w+", text))
    if names_an_acronym(said, text):
        yield "names acronym"
    lowered = {word.lower() for word in theirs}
    if any(word.lower() in lowered and not word.islower() and not word.istitle() for word in ours - theirs):
        yield "recases"
    if any(word.isdigit() for word in ours - theirs) and any(word.isdigit() for word in theirs):
        yield "other number"
    if ({word.lower() for word in ours} & lowered) - FUNCTION_WORDS:
        yield "shares words"
