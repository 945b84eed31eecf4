"""Tells from a change alone what kind of fault it mends."""

import re
from collections.abc import Callable
from difflib import SequenceMatcher

from docreview.core.text import straighten
from docreview.gaps.classifier.lexicon import contrasts, topic_of_words
from docreview.gaps.classifier.swaps import Swap, look_alike
from docreview.gaps.similarity import FUNCTION_WORDS

_NUMBERS = "zero one two three four five six seven eight nine ten".split()
_PASSIVE = (
    r"\b(?:is|are|was|were|be|been|being|gets?)(?: \w+ly)? (?:\w+(?:ed|en|wn)|sent|set|built|made|run|done)\b"
)
_IDENTIFIER = r"[a-z]+[A-Z]\w*|[^\W_]+_[\w.]+"
_LINK_TARGET = r"\]\(([^)\s]*)|(https?://[^\s)>]+)|(?:xref|image|include):+([^\[\s]+)"


def topic_of_edit(before: str, after: str, swaps: list[Swap]) -> str | None:
    """The topic's name, or None if the edit changes what the text claims."""
    before, after = straighten(before), straighten(after)
    for name, applies in _BY_SHAPE:
        if applies(before, after):
            return name
    if _changes_a_fact(before, after) or any(_renames(swap, before) for swap in swaps):
        return None
    for swap in swaps:
        if re.fullmatch(_IDENTIFIER, swap.old) and swap.new and len(swaps) == 1:
            return "identifier"
        if topic := topic_of_words(swap.old):
            return topic.name
    for name, applies in _BY_WORDING:
        if applies(before, after):
            return name
    return _topic_of_rewording(_words(before), _words(after), len(swaps))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:'\w+)?", text.lower())


def _has_fewer(pattern: str) -> Callable[[str, str], bool]:
    return lambda before, after: len(re.findall(pattern, after)) < len(re.findall(pattern, before))


def _has_more(pattern: str) -> Callable[[str, str], bool]:
    return lambda before, after: _has_fewer(pattern)(after, before)


def _replaces(pattern: str) -> Callable[[str, str], bool]:
    def applies(before: str, after: str) -> bool:
        old, new = re.findall(pattern, before), re.findall(pattern, after)
        return len(old) == len(new) and set(old) != set(new)

    return applies


def _same_words(also: Callable[[str, str], bool]) -> Callable[[str, str], bool]:
    return lambda before, after: "".join(_words(before)) == "".join(_words(after)) and also(before, after)


_SENTENCE_BREAK = r"\w[.?!]\s+[A-Z]"
_BY_SHAPE: list[tuple[str, Callable[[str, str], bool]]] = [
    ("alt-text", _has_fewer(r"!\[\]|image::?\S+\[\]")),
    ("broken-link", _replaces(_LINK_TARGET)),
    ("placeholder", _has_fewer(r"\b(?:TODO|TBD|FIXME|XXX)\b")),
    ("identifier", _replaces(r"`(?!(?:true|false)`)(?=[^`\d]{0,3}[A-Za-z])([^`\s]+)`")),
    ("code-font", _same_words(_has_more("`"))),
    ("heading-case", _same_words(lambda old, new: old.startswith(("#", "=")) and old.lower() == new.lower())),
    ("paragraph-length", _same_words(_has_more(r"\n\n"))),
    ("sentence-length", _same_words(_has_more(_SENTENCE_BREAK))),
    ("serial-comma", _same_words(_has_more(r", (?:and|or) \w+\."))),
    ("exclamation", _same_words(_has_fewer(r"\w!"))),
    ("code-sample", _same_words(lambda old, new: bool(re.search(r'[{}=]|": |\w\(', old)))),
    ("term", _same_words(lambda old, new: re.findall(r"[\w-]+", old) != re.findall(r"[\w-]+", new))),
    ("punctuation", _same_words(lambda old, new: True)),
]
_BY_WORDING: list[tuple[str, Callable[[str, str], bool]]] = [
    ("link-text", _replaces(r"(?<!!)\[([^\[\]]+)\]\(")),
    ("acronym", _has_more(r"\([A-Z]{2,}s?\)|\b[A-Z]{2,} \(")),
    ("repeated-word", _has_fewer(r"(?i)\b(\w+)\s+\1\b")),
    ("tense", _has_fewer(r"\b(?:will|would|won't|going to)\b|'ll\b")),
    ("passive", _has_fewer(_PASSIVE)),
    ("structure", _has_more(r"(?m)^ *(?:[-*]|\d+\.) ")),
    ("sentence-length", lambda old, new: _has_more(_SENTENCE_BREAK)(old, new) and len(new) < len(old) * 1.2),
    ("person", _has_fewer(r"(?i)\b(?:we|our|let's|the user|please)\b")),
]


def _renames(swap: Swap, before: str) -> bool:
    """Whether one name gives way to quite another, as a country or a product does."""
    new = swap.new or ""
    are_names = (
        swap.old[:1].isupper() and new[:1].isupper() and bool(re.search(rf"\w {re.escape(swap.old)}", before))
    )
    return are_names and SequenceMatcher(None, swap.old.lower(), new.lower()).ratio() < 0.5


def _changes_a_fact(before: str, after: str) -> bool:
    def claims(text: str) -> tuple[set[str], bool]:
        words = [str(_NUMBERS.index(word)) if word in _NUMBERS[2:] else word for word in _words(text)]
        is_negated = any(word in ("not", "cannot", "never") or word.endswith("n't") for word in words)
        return set(re.findall(r"\d+", " ".join(words))), is_negated

    old, new = ({word.removesuffix("s") for word in _words(text)} for text in (before, after))
    gone, come = (
        {form for word in one - other for form in (word, f"{word}s")}
        for one, other in ((old, new), (new, old))
    )
    unlisted = re.sub(r"(?m)^ *\d+\. ", "", before), re.sub(r"(?m)^ *\d+\. ", "", after)
    return claims(unlisted[0]) != claims(unlisted[1]) or any(gone & one and come & one for one in contrasts())


def _topic_of_rewording(old: list[str], new: list[str], places: int) -> str | None:
    gone, come = [word for word in old if word not in new], [word for word in new if word not in old]
    if look_alike(" ".join(gone), " ".join(come)):
        return "spelling"
    news = [word for word in come if word not in FUNCTION_WORDS and not any(word[:4] == o[:4] for o in old)]
    is_translated = not "".join(news).isascii()
    if not new or len(news) > 2 or (news and not gone) or is_translated:
        return None
    if len(new) < len(old) - bool(come):
        return "wordy"
    if FUNCTION_WORDS.issuperset(gone + come) and places == 1:
        return "spelling"
    return "term" if places == 1 else "vague"
