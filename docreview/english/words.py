"""Words, and lists of them."""

import os
import re
from functools import cache

from docreview.core.data import SCANS
from docreview.markup.document import OPAQUE

_COUNTED = re.compile(rf"[\w{OPAQUE}][^\s—]*")
_TOKEN = re.compile(r"\w+(?:[-'./]\w+)*|\S")


def count_words(text: str) -> int:
    """A compound, a number or a piece of inline code is one word. Punctuation is none."""
    return len(_COUNTED.findall(text))


def split_words(text: str) -> list[str]:
    """Words and punctuation marks, in order."""
    # Plain words need no regular expression, and most runs of text are nothing else.
    return text.split() if text.replace(" ", "").isalnum() else _TOKEN.findall(text)


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


@cache
def word_list(path: str) -> frozenset[str]:
    """The words in a file under scans/, where a line that starts with # is a comment."""
    with open(os.path.join(SCANS, path), encoding="utf-8") as file:
        return word_set(" ".join(line for line in file if not line.startswith("#")))
