"""Takes a requirement apart: the names, values and words that it asks for, and where."""

import re

from msgspec import Struct

from docreview.completeness.places import PAGE_NOUN, WELL_KNOWN, Place, Places
from docreview.completeness.values import Value, find_values, unquote_values, without_values
from docreview.completeness.words import KIND_OF_NAME, is_negated, stems, subject_words
from docreview.core.text import one_line, straighten
from docreview.tickets.extraction.clauses import masked, plain
from docreview.tickets.extraction.pages import PATH
from docreview.tickets.jira.wiki import inline_to_markdown

URL = r"https?://[^\s<>()\]`\"]*[^\s<>()\]`\".,;:!?]"
MARKED = r"`[^`]+`|\"[^\"]+\"|\*\*[^*]+\*\*|\*\w[^*]*\w\*"
# What only code looks like, even with no code font.
_BARE_CODE = (
    r"(?<![\w/.-])(?:--[a-z][\w-]+|[A-Za-z]\w*(?:\.\w+)*\(\)|[A-Za-z][A-Za-z0-9]*(?:_[A-Za-z0-9]+)+(?![\w./])"
    r"|[a-z]{2,}(?:[A-Z][a-z]+)+\b|[\w.+-]+@[\w-]+(?:\.\w+)+"
    r"|(?:[a-z0-9-]+\.){2,}(?:com|org|net|io)\b|[A-Z]{2,}-[A-Z]+\d+\b)"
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
_IS_LINKED = r" (?:is|are|(?:should|must) be) (?:\w+ )?linked\b"
_STATEMENT = re.compile(
    r"(?i)\b(?:(?:say|stat|mention|not|explain|warn|document|clarif|see|learn|know|hear|told|add|out|clear|obvious"
    r"|reader|user"
    r"|people)\w* that|^that|says|should say|must say) (.+)"
)
_OPEN = re.compile(
    r"(?i)\b(?:how|why|what|which(?! defaults| is)|whether|who|where|when to|differences?|examples?"
    r"|samples?|snippets?|steps?|each|every|all"
    r"|both|full|values|types?|meaning|etc|details?|more|better|clearer|moved?|everywhere|throughout|top"
    r"|above|below"
    r"|diagram|screenshot|image|callout|admonition|box|banner|bold|heading|links?|linked)\b"
)
_COMPLAINT = re.compile(
    r"(?i)(?:(?<!^do)n't|(?<!^do )\bnot|(?<!^)\bnever|\bno) (?:\w+ )?(?:document|mention|cover|explain|list"
    r"|describ|say|stat)"
)
_FRAMING = (
    r"\bhow (?:long|many|much|often)\b|\bmust (?=(?:be )?(?:say|stat|mention|explain|list|document|warn))"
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

    @property
    def terms(self) -> list[str]:
        """The stems of its words and names together."""
        return [*self.words, *stems(" ".join(self.names))]

    @property
    def listed_names(self) -> str:
        return ", ".join(f"`{name}`" for name in self.names)

    @property
    def statement(self) -> str:
        """What follows "say that" or the like."""
        found = _STATEMENT.search(self.claim)
        return found[1].removeprefix("that ") if found else ""

    @property
    def is_open(self) -> bool:
        """It asks for something that it doesn't spell out, so no text can be matched against it."""
        return bool(_OPEN.search(masked(self.claim.removesuffix(self.statement))))

    @property
    def is_denial(self) -> bool:
        """The page must say that something isn't so. "`x` isn't documented" asks for no denial."""
        return is_negated(self.statement or _COMPLAINT.sub(" ", self.claim))

    @property
    def is_prohibition(self) -> bool:
        """It asks for something not to be there."""
        return self.says(r"^(?:don't|do not|never|avoid)|no longer|(?:should|must)(?: not|n't)")

    def naming_page(self, preposition: str) -> str:
        """For the end of a reason."""
        return f" {preposition} {self.paths[0]}" if self.paths else ""

    def says(self, pattern: str) -> bool:
        return bool(re.search(rf"\b(?:{pattern})\b", self.plain))

    def is_code(self, name: str) -> bool:
        return f'"{name}"' not in self.text and f"*{name}*" not in self.text


def parse(written: str, finder: Places, ticket_paths: list[str]) -> Ask:
    text = one_line(inline_to_markdown(straighten(written))).replace("“", '"').replace("”", '"')
    text = re.sub(r"(?<![\w`])'([^'`]{1,80})'(?!\w)", r'"\1"', text)
    claim, places = _take_places(_ASIDE.sub("", text), finder)
    claim = unquote_values(claim).lstrip(":, ")
    rest = NAME.sub(" ", re.sub(rf"(?<=`) {KIND_OF_NAME}s?\b", "", claim))
    names = list(dict.fromkeys(unmarked(name) for name in NAME.findall(claim)))
    words = subject_words(re.sub(_FRAMING, " ", without_values(rest)))
    return Ask(
        text,
        plain(text),
        claim,
        [n for n in names if n],
        find_values(rest),
        words,
        places,
        ticket_paths,
    )


def unmarked(name: str) -> str:
    return re.sub(r"^(`|\"|\*\*?)(.*)\1$", r"\2", name).strip()


def _take_places(text: str, finder: Places) -> tuple[str, list[Place]]:
    places = []

    def is_link_target(found: re.Match[str]) -> bool:
        before, after = found.string[: found.start()], found.string[found.end() :]
        follows_link = re.match(r"(?i)(?:to|at) ", found[0]) and _LINKS_TO.search(before)
        return bool(follows_link or re.match(_IS_LINKED, after))

    def take_path(found: re.Match[str]) -> str:
        place = finder.by_path(found["path"])
        if not place or is_link_target(found) or (found["lead"] is None and not place.paths):
            return found[0]
        places.append(place)
        return " "

    def take_words(found: re.Match[str]) -> str:
        if is_link_target(found) or masked(found.string)[found.start() : found.end()] != found[0]:
            return found[0]
        if re.fullmatch(r"(?i)(?:delete|remove) .* section", found[0]):
            return found[0]
        place = finder.by_words(found[1] or found[2])
        if place.paths or place.words:
            places.append(place)
        return " "

    return one_line(_NAMED_PLACE.sub(take_words, _PATH_PLACE.sub(take_path, text))), places
