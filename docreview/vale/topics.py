"""Tells from its name, its kind and its message what a Vale rule is about."""

import re

from docreview.core.findings import Dimension
from docreview.vale.rulefile import RuleFile

# Words that mark a topic, its dimension, and the built-in rules that share it.
_TOPICS: list[tuple[str, Dimension, list[str]]] = [
    ("passive", "style", ["passive-voice", "passive-state"]),
    (r"\bwill ?(?:would)?:|future|present tense", "style", ["future-tense"]),
    ("placeholder|annotation|todo", "style", ["placeholder"]),
    ("superlative", "style", ["superlative"]),
    (r"^repetition|repeated", "clarity", ["repeated-word"]),
    (r"^conditional", "clarity", ["undefined-acronym"]),
    (r"^occurrence.*paragraph", "readability", ["paragraph-length"]),
    (r"^occurrence.*(?:length|long|short|words)", "readability", ["sentence-length"]),
    (r"^metric|^readability", "readability", ["reading-grade"]),
    (r"wordy|wordiness|(?:complex|simple) ?words|redundan", "clarity", ["wordy"]),
    ("weasel|filler|adverb|condescending|simplicity|hedging", "clarity", ["filler"]),
    ("hype|marketing|buzzword|clich|jargon", "clarity", ["hype"]),
    (r"link ?(?:text|words|title)", "clarity", ["link-text"]),
]


def topic_of(name: str, rule: RuleFile) -> tuple[Dimension, list[str]]:
    described = f"{rule.extends} {name}: {rule.message}".lower()
    found = ((dimension, rules) for marks, dimension, rules in _TOPICS if re.search(marks, described))
    return next(found, ("style", []))
