"""Takes a comment apart: its own words, its suggested change, and what each sentence is doing."""

import re
from typing import Literal

from msgspec import Struct

from docreview.core.text import fold, one_line, straighten, unify_newlines
from docreview.gaps.classifier.lexicon import speech
from docreview.gaps.quotes import QUOTED

# A reviewer makes the point early, and what follows is often a pasted log.
MAX_COMMENT_CHARACTERS = 4000
Act = Literal["praise", "question", "chatter", "statement"]

_FENCE = re.compile(
    r"^[ \t]*(`{3,}+|~{3,}+)[ \t]*(\w*).*\n((?s:.*?))(?:^[ \t]*\1[`~]*[ \t]*$|\Z)", re.MULTILINE
)
_NOT_THEIR_WORDS = re.compile(r"^[ \t]*>.*|<!--(?s:.*?)(?:-->|\Z)|<img [^>]*>|!\[[^\]]*\]\(http[^)]*\)", re.M)
_SENTENCE_END = re.compile(
    r"(?<=[.?!])(?<!e\.g\.)(?<!i\.e\.)\s+|\n+|[,;]? (?=(?:but|though|however|except|just one|one nit)\b)"
)
_ASKS = re.compile(
    r"\?\W*$|^(?:just )?(?:curious|wondering|i wonder|question:|out of (?:curiosity|interest))"
)


class Sentence(Struct):
    # In lower case, with quoted words as "q" and code as `c`.
    text: str
    act: Act
    is_request: bool


class Remark(Struct):
    prose: str
    # What a suggestion block puts in place of the commented lines.
    suggestion: str | None
    sentences: list[Sentence]

    @property
    def points(self) -> list[Sentence]:
        """The sentences that could be about a fault in the text."""
        return [sentence for sentence in self.sentences if sentence.act in ("statement", "question")]


def parse_remark(body: str) -> Remark:
    body = unify_newlines(body[:MAX_COMMENT_CHARACTERS])
    suggestions = (found[3] for found in _FENCE.finditer(body) if found[2].lower() == "suggestion")
    suggestion = next((text.removesuffix("\n") for text in suggestions), None)
    prose = _NOT_THEIR_WORDS.sub("", _FENCE.sub("", body)).strip()
    masked = re.sub(QUOTED, _mask, straighten(prose))
    masked = fold(re.sub(r"https?://\S+|[*]+", "", masked))
    parts = (one_line(part).lstrip("-• ") for part in _SENTENCE_END.split(masked))
    return Remark(prose, suggestion, [_sentence(part) for part in parts if re.search(r"\w", part)])


def _mask(quote: re.Match[str]) -> str:
    if quote[0].startswith("`"):
        # A file's name can be a cue, as a site's navigation file is.
        return quote[0] if re.search(r"\.(?:ya?ml|[jt]s|adoc|md)`", quote[0]) else "`c`"
    return '"q"'


def _sentence(text: str) -> Sentence:
    is_request = bool(speech("request").search(text))
    act: Act = "statement"
    if _ASKS.search(text):
        act = "question"
    elif speech("praise").search(text) and not is_request:
        act = "praise"
    elif speech("chatter").search(text):
        act = "chatter"
    return Sentence(text, act, is_request)
