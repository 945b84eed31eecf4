"""Rewords labelled sentences into the forms that the data has few of."""

import re
from collections.abc import Iterator
from itertools import cycle

from treebank import Sentence

STATEMENT = re.compile(
    r"((?:(?:The|An?|This|That|These|My|Our|It|They|We|You|He|She|There) )(?:[\w￼-]+ ){0,3}?)"
    r"((?:is|are|was|were) )([^,;:]*)\.$"
)
CONTRACTIBLE = re.compile(r"(?i)\b(it|he|she|that|who|what) (?:is|has)(?= )")


def as_questions(sentences: list[Sentence]) -> Iterator[Sentence]:
    """Turn "The file is read." into "How is the file read?"."""
    for sentence, opening in zip(sentences, cycle(["", "How ", "", "Why ", "Where ", "When "])):
        if found := STATEMENT.match(sentence.text):
            subject, auxiliary, rest = found.groups()
            moved = [
                (len(opening) + (0 if start == len(subject) else start), len(opening) + end)
                for start, end in sentence.passives
            ]
            yield Sentence(f"{opening}{auxiliary}{subject}{rest}?", sentence.genre, moved)


def as_contractions(sentences: list[Sentence]) -> Iterator[Sentence]:
    """Turn both "it is" and "it has" into "it's". Spaces before it keep every offset."""
    for sentence in sentences:
        text = CONTRACTIBLE.sub(lambda found: f"{found[1]}'s".rjust(len(found[0])), sentence.text)
        if text != sentence.text:
            yield Sentence(text, sentence.genre, sentence.passives)
