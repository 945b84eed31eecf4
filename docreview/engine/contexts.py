"""Words that count only among certain neighbours."""

import re
from collections.abc import Iterator
from functools import cache, cached_property

from docreview.core.tomlfile import Table
from docreview.engine.matching import Match, Phrases, sides
from docreview.engine.patterns import compile_pattern, vet_patterns
from docreview.markup.document import Document


class Context(Table, dict=True):
    """Each pattern sees the sentence on one side of the word, less the spaces next to the word."""

    words: list[str]
    ignore_case: bool = True
    after: str = ""
    not_after: str = ""
    before: str = ""
    not_before: str = ""
    # Like `before`, and the hit goes on to the end of what it matches.
    through: str = ""

    def __post_init__(self) -> None:
        patterns = (self.after, self.not_after, self.before, self.not_before, self.through)
        vet_patterns(*filter(None, patterns), ignore_case=True, grouped=True)

    @cached_property
    def _phrases(self) -> Phrases:
        return Phrases(self.words, ignore_case=self.ignore_case)

    def find(self, document: Document) -> Iterator[Match]:
        for start, end, phrase in self._phrases.find(document):
            left, right = sides(document, start, end)
            if self._allows(left.rstrip(), right.lstrip()):
                if not self.through:
                    yield start, end, phrase
                elif rest := _pattern(f" *(?:{self.through})").match(right):
                    yield start, end + rest.end(), phrase

    def _allows(self, left: str, right: str) -> bool:
        return not (
            (self.before and not _starts(right, self.before))
            or (self.not_before and _starts(right, self.not_before))
            or (self.after and not _ends(left, self.after))
            or (self.not_after and _ends(left, self.not_after))
        )


def _starts(text: str, pattern: str) -> bool:
    return _pattern(rf"(?:{pattern})(?!(?<=\w)\w)").match(text) is not None


def _ends(text: str, pattern: str) -> bool:
    return _pattern(rf"(?!(?<=\w)\w)(?:{pattern})$").search(text) is not None


@cache
def _pattern(pattern: str) -> re.Pattern[str]:
    """Compiled only once a page has the word: most pages have few of them."""
    return compile_pattern(pattern, ignore_case=True)
