"""Takes a requirement apart: the names, values and words that it asks for, and where."""

import re

from msgspec import Struct

from docreview.completeness.places import PAGE_NOUN, PATH, WELL_KNOWN, Place, Places
from docreview.completeness.values import Value, find_values, without_values
from docreview.completeness.words import subject_words
from docreview.core.text import fold, one_line, straighten
from docreview.tickets.extraction.clauses import masked
from docreview.tickets.jira.wiki import inline_to_markdown

URL = r"https?://[^\s<>()\]`\"]*[^\s<>()\]`\".,;:!?]"
MARKED = r"`[^`]+`|\"[^\"]+\"|\*\*[^*]+\*\*"
# What only code looks like, even with no code font.
_BARE_CODE = (
    r"(?<![\w/.-])(?:--[a-z][\w-]+|[A-Za-z]\w*(?:\.\w+)*\(\)|[A-Za-z][A-Za-z0-9]*(?:_[A-Za-z0-9]+)+(?![\w./])"
    r"|[a-z]{2,}(?:[A-Z][a-z]+)+\b|[\w.+-]+@[\w-]+(?:\.\w+)+)"
)
NAME = re.compile(rf"{MARKED}|{URL}|{_BARE_CODE}")
_WORD = r"(?:(?!(?:to|in|on|of|from|the|and|that|for|a|is)\b)[\w'-]+ )"
_AT = r"(?:^|\b(?:in|into|to|on|from|under|at|of|and|update|edit|fix|create|delete|remove) )"
_NAMED_PLACE = re.compile(
    rf"(?i){_AT}(?:(?:the|our) )?({WELL_KNOWN})\b(?![./]\w)(?: {PAGE_NOUN})?"
    rf"|{_AT}(?:the|our) ({_WORD}{{0,3}}(?:{PAGE_NOUN}|section))\b"
)
_PATH_PLACE = re.compile(rf"(?i)(?P<lead>{_AT}(?:the |an? )?(?:new )?(?:page |file )?)?`?(?P<path>{PATH})`?")
_LINKS_TO = re.compile(
    r"(?i)\b(?:link\w*|point\w*|refer\w*|redirect\w*|go(?:es)?)\b(?:(?! in | from ).){0,40}$"
)
# The ticket's complaint about today's page, which is no part of what the page should say.
_ASIDE = re.compile(r"(?i) ?\((?:currently|now|it |today|was |at the moment)[^()]*\)")


class Ask(Struct):
    text: str
    # In lower case, with code and quotations masked: for finding what kind of edit it asks for.
    plain: str
    # The text without its places.
    claim: str
    # Identifiers, quotations and addresses, which must stand in the page exactly.
    names: list[str]
    values: list[Value]
    # The stems of the other words that say what it is about.
    words: list[str]
    places: list[Place]
    # The pages that the ticket names outside its requirements.
    ticket_paths: list[str]

    @property
    def paths(self) -> list[str]:
        return [path for place in self.places for path in place.paths]

    def says(self, pattern: str) -> bool:
        return bool(re.search(rf"\b(?:{pattern})\b", self.plain))

    def is_code(self, name: str) -> bool:
        return f'"{name}"' not in self.text and f"**{name}**" not in self.text


def parse(written: str, finder: Places, ticket_paths: list[str]) -> Ask:
    text = one_line(inline_to_markdown(straighten(written))).replace("“", '"').replace("”", '"')
    text = re.sub(r"(?<![\w`])'([^'`]{1,80})'(?!\w)", r'"\1"', text)
    claim, places = _take_places(_ASIDE.sub("", text), finder)
    # A value in code font is still a value.
    claim = re.sub(r"`([^`]+)`", lambda code: code[0] if without_values(code[1]).strip() else code[1], claim)
    rest = NAME.sub(" ", claim)
    names = list(dict.fromkeys(unmarked(name) for name in NAME.findall(claim)))
    words = subject_words(without_values(rest))
    return Ask(
        text,
        fold(masked(text)),
        claim,
        [n for n in names if n],
        find_values(rest),
        words,
        places,
        ticket_paths,
    )


def unmarked(name: str) -> str:
    return re.sub(r"^(`|\"|\*\*)(.*)\1$", r"\2", name).strip()


def _take_places(text: str, finder: Places) -> tuple[str, list[Place]]:
    places = []

    def is_link_target(found: re.Match[str]) -> bool:
        return bool(re.match(r"(?i)(?:to|at) ", found[0]) and _LINKS_TO.search(found.string[: found.start()]))

    def take_path(found: re.Match[str]) -> str:
        place = finder.by_path(found["path"])
        if not place or is_link_target(found) or (found["lead"] is None and not place.paths):
            return found[0]
        places.append(place)
        return " "

    def take_words(found: re.Match[str]) -> str:
        if is_link_target(found) or masked(found.string)[found.start() : found.end()] != found[0]:
            return found[0]
        place = finder.by_words(found[1] or found[2])
        if place.paths or place.words:
            places.append(place)
        return " "

    return one_line(_NAMED_PLACE.sub(take_words, _PATH_PLACE.sub(take_path, text))), places
