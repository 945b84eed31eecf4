"""A logistic model that tells passives from adjectives and other look-alikes."""

import os
from collections.abc import Iterator
from functools import cache

import msgspec
from msgspec import Struct

from docreview.core.data import SCANS
from docreview.english.passive.candidates import Candidate, find_candidates
from docreview.english.passive.features import features

MODEL_PATH = os.path.join(SCANS, "style", "passive", "model.json")


class Model(Struct):
    """Weights are hundredths of log-odds."""

    tags: dict[str, str]
    weights: dict[str, int]

    def score(self, candidate: Candidate) -> int:
        return sum(filter(None, map(self.weights.get, features(candidate, self.tags))))

    def passives(self, text: str) -> Iterator[tuple[Candidate, int]]:
        """Each passive in the text, with its score. An auxiliary has at most one participle."""
        for group in find_candidates(text):
            score, best = max(zip(map(self.score, group), range(len(group)), strict=True))
            if score > 0:
                yield group[best], score


@cache
def load_model() -> Model:
    with open(MODEL_PATH, "rb") as file:
        return msgspec.json.decode(file.read(), type=Model)
