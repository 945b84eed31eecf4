"""spaCy's matchers for one rule, and a quick test of whether a sentence is worth parsing."""

import re
from collections.abc import Iterator
from typing import Any

from spacy.matcher import DependencyMatcher, Matcher
from spacy.tokens import Doc, Span

from docreview.core.errors import DocreviewError
from docreview.core.text import one_line
from docreview.english.parser import load_parser, tokenize

Pattern = list[dict[str, Any]]

# What spaCy knows of a word before it parses.
_BY_SPELLING = re.compile(r"ORTH|TEXT|LOWER|NORM|SHAPE|LENGTH|PREFIX|SUFFIX|LIKE_\w+|IS_(?!SENT)\w+", re.I)


class Matchers:
    def __init__(self, tokens: list[Pattern], dependencies: list[Pattern]) -> None:
        vocab = load_parser().vocab
        self._tokens = Matcher(vocab, validate=True)
        self._dependencies = DependencyMatcher(vocab, validate=True)
        for pattern in tokens:
            _add(self._tokens, "token", pattern)
        for pattern in dependencies:
            _add(self._dependencies, "dependency", pattern)
        # A pattern can only match a sentence in which each of its parts does by spelling alone.
        parts = [[pattern] for pattern in tokens]
        parts += [[[node["RIGHT_ATTRS"]] for node in pattern] for pattern in dependencies]
        self._spellings = Matcher(vocab)
        self._needed = [{self._add_spelling(part) for part in pattern} for pattern in parts]

    def could_match(self, sentence: str) -> bool:
        found = {key for key, *_ in self._spellings(tokenize(sentence))}
        return any(needed <= found for needed in self._needed)

    def find(self, doc: Doc) -> Iterator[Span]:
        """A dependency match runs from the first of its words to the last."""
        if len(self._tokens):
            yield from self._tokens(doc, as_spans=True)
        for _, indexes in self._dependencies(doc) if len(self._dependencies) else ():
            yield doc[min(indexes) : max(indexes) + 1]

    def _add_spelling(self, pattern: Pattern) -> int:
        key = len(self._spellings) + 1
        self._spellings.add(key, [[_spelling_of(token) for token in pattern]])
        return key


def _add(matcher: Matcher | DependencyMatcher, kind: str, pattern: Pattern) -> None:
    try:
        matcher.add("rule", [pattern])
    except (ValueError, TypeError, KeyError, re.error) as error:
        raise DocreviewError(f"the {kind} pattern {pattern} is invalid: {one_line(str(error))}") from None


def _spelling_of(token: dict[str, Any]) -> dict[str, Any]:
    """A token's description, loosened to what needs no parse."""
    if "!" in (token.get("OP"), token.get("op")):
        return {}
    return {key: value for key, value in token.items() if key.upper() == "OP" or _BY_SPELLING.fullmatch(key)}
