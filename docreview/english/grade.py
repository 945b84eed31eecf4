"""The Flesch-Kincaid grade of a text, from textstat."""

import re
from collections.abc import Iterable

from docreview.markup.document import OPAQUE

_WORD = re.compile(r"\w+(?:['.]\w+)*")
# textstat counts the words of a shorter sentence, but not the sentence.
_SHORTEST_SENTENCE = 3


def reading_grade(sentences: Iterable[str]) -> float:
    # Imported here because it takes half a second.
    from textstat.textstat import textstatistics

    statistics = textstatistics()
    # With "en_US" textstat downloads a dictionary. With a hyphen, it uses the one that Pyphen ships.
    statistics.set_lang("en-US")
    # Only our own sentence ends remain, since textstat ends one at every dot.
    word_lists = (_WORD.findall(sentence.replace(OPAQUE, " code ")) for sentence in sentences)
    text = " ".join(
        " ".join(words).replace(".", "") + "." for words in word_lists if len(words) >= _SHORTEST_SENTENCE
    )
    return round(float(statistics.flesch_kincaid_grade(text)), 1)
