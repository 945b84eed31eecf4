"""Whether a sentence asks for an edit, declines one or does neither. wording.toml has the words."""

import os
import re
import tomllib
from functools import cache

with open(os.path.join(os.path.dirname(__file__), "wording.toml"), "rb") as _file:
    _WORDING: dict[str, list[str]] = tomllib.load(_file)


def expression(name: str) -> str:
    alternatives = re.sub(r"<([a-z-]+)>", lambda other: expression(other[1]), "|".join(_WORDING[name]))
    return f"(?:{alternatives})"


@cache
def pattern(name: str) -> re.Pattern[str]:
    return re.compile(expression(name))


def has(name: str, text: str) -> bool:
    return bool(pattern(name).search(text))


def is_request(text: str) -> bool:
    if has("imperative", text):
        return True
    return has("wish", text) and (not has("about-people", text) or has("about-docs", text))


def implies_request(text: str) -> bool:
    """It doesn't ask outright, but the docs can answer it."""
    if (has("complaint", text) and not has("past", text)) or has("question", text):
        return True
    return has("names-something", text) and not has("story", text) and not has("describes", text)


def reason_to_drop(text: str) -> str | None:
    # What follows "that" is for the page to say, whatever its words are.
    own_words = re.split(r" (?:that|how|why|whether) ", text)[0] if is_request(text) else text
    if has("declined", own_words):
        return "out of scope"
    is_edit = has("imperative", text) and not has("about-process", own_words)
    return "not an edit of the docs" if not is_edit and has("chore", own_words) else None
