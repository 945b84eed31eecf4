"""The classifier's word lists: the kinds of fault in topics.toml, and the other speech in speech.toml."""

import os
import re
import tomllib
from functools import cache, cached_property
from typing import Any, Literal

import msgspec
from msgspec import Struct

from docreview.core.findings import Dimension
from docreview.core.text import fold, straighten
from docreview.markup.document import ProseScope


class Topic(Struct, forbid_unknown_fields=True, dict=True, eq=False):
    name: str
    dimension: Dimension
    cues: list[str] = []
    hints: list[str] = []
    words: list[str] = []
    rules: list[str] = []
    lexical: bool = False
    narrow: bool = False
    whole_page: bool = False
    pattern: str = ""
    scope: ProseScope = "prose"
    advice: str = ""

    @property
    def is_general(self) -> bool:
        return self.name == self.dimension

    @cached_property
    def cue(self) -> re.Pattern[str]:
        return _any_of(self.cues)

    @cached_property
    def hint(self) -> re.Pattern[str]:
        return _any_of(self.hints)

    @cached_property
    def word(self) -> re.Pattern[str]:
        return _any_of(self.words)


def _any_of(patterns: list[str]) -> re.Pattern[str]:
    """Matches whole words only, and nothing if there is no pattern."""
    return re.compile(rf"(?<!\w)(?:{'|'.join(patterns) or '(?!)'})(?!\w)")


@cache
def _load(name: str) -> dict[str, Any]:
    with open(os.path.join(os.path.dirname(__file__), name), "rb") as file:
        return tomllib.load(file)


@cache
def speech(kind: Literal["praise", "request", "chatter", "correction"]) -> re.Pattern[str]:
    return _any_of(_load("speech.toml")[kind])


@cache
def contrasts() -> list[set[str]]:
    return [set(words.split()) for words in _load("speech.toml")["contrasts"]]


@cache
def topics() -> dict[str, Topic]:
    tables = _load("topics.toml")
    return {name: msgspec.convert({"name": name, **table}, Topic) for name, table in tables.items()}


def topic_of_words(phrase: str) -> Topic | None:
    words = fold(straighten(phrase)).strip(" ,")
    return next((topic for topic in topics().values() if topic.word.fullmatch(words)), None)
