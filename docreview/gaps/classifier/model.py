"""A linear model of what a comment is. tools/gaps/train.py makes its weights."""

import math
import os
from functools import cache

WEIGHTS = os.path.join(os.path.dirname(__file__), "weights.tsv")
# Starts the feature that stands for what a word means, which it shares with the words near it.
MEANING = "~"
BIAS = "@bias"
LABELS = "@labels"


def chances(features: dict[str, float]) -> dict[str, float]:
    """The probability of each label: a dimension, one-off, question, praise or chatter."""
    rows = _rows()
    labels = rows[LABELS].split()
    scores = [0.0] * len(labels)
    for name, value in sorted({**features, BIAS: 1.0}.items()):
        if name in rows:
            scores = [
                score + value * int(weight) / 100
                for score, weight in zip(scores, rows[name].split(), strict=True)
            ]
    odds = [math.exp(score - max(scores)) for score in scores]
    return {label: share / sum(odds) for label, share in zip(labels, odds, strict=True)}


def is_common_word(word: str) -> bool:
    return MEANING + word.lower() in _rows()


@cache
def _rows() -> dict[str, str]:
    """Weights in hundredths, by feature. A row is parsed only when a comment needs it."""
    with open(WEIGHTS, encoding="utf-8") as file:
        return dict(line.partition("\t")[::2] for line in file)
