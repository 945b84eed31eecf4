"""The counts of a page that readability formulas take."""

import re
from collections import Counter
from functools import lru_cache

from docreview.markup.document import Document

_HEADINGS = [f"heading_h{level}" for level in range(1, 7)]
COUNT_NAMES = [
    *"words sentences paragraphs characters syllables long_words polysyllabic_words complex_words".split(),
    *["list", "blockquote", "pre", *_HEADINGS],
]

_RUNNING_TEXT = ("paragraph", "list-item", "quote")
_LONGEST_SHORT_WORD = 6
_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
_VOWELS = re.compile(r"[aeiouy]+")
_SILENT_E = re.compile(
    r"(?<=[^aeiouy])(?:(?<![^aeiouyl]l)e(?:ly|ments?|ful|less)?|(?<![cgsxzh])(?<![^aeiouyl]l)es|(?<![td])(?<![^aeiouyl]l)ed)$"
)
_TWO_SOUNDS = re.compile(r"(?<![cgst])i[ao]|(?<![gq])ua|[aeiouy]ing$|eat[eio]|[^aeiou]i(?:er|ent)|sms?$")


def count_page(document: Document) -> dict[str, float]:
    """Words and sentences count in running text: not in headings, tables or captions."""
    blocks = [block for block in document.blocks if block.kind in _RUNNING_TEXT]
    counts: Counter[str] = Counter(f"heading_h{heading.level}" for heading in document.headings)
    counts["paragraphs"] = len(blocks)
    counts["list"] = sum(block.kind == "list-item" for block in blocks)
    counts["blockquote"] = sum(block.kind == "quote" for block in blocks)
    counts["pre"] = len(document.code_blocks)
    counts["sentences"] = sum(document.block_at(at).kind in _RUNNING_TEXT for at, _ in document.sentences)
    text = "\n".join([document.lower[block.prose_start : block.prose_end] for block in blocks])
    for word, times in Counter(_WORD.findall(text)).items():
        syllables = count_syllables(word)
        counts["words"] += times
        counts["characters"] += times * len(word)
        counts["syllables"] += times * syllables
        counts["long_words"] += times * (len(word) > _LONGEST_SHORT_WORD)
        counts["polysyllabic_words"] += times * (syllables > 2)
        counts["complex_words"] += times * (syllables - word.endswith(("es", "ed", "ing")) > 2)
    return {name: counts[name] for name in COUNT_NAMES}


@lru_cache(maxsize=20_000)
def count_syllables(word: str) -> int:
    """An estimate from the spelling of a word in lower case."""
    heard = len(_VOWELS.findall(word)) + len(_TWO_SOUNDS.findall(word))
    return max(heard - bool(_SILENT_E.search(word)), 1)
