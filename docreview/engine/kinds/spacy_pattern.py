"""Flags what spaCy's token patterns or dependency patterns match."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any

from docreview.core.tomlfile import BadValueError
from docreview.engine.check import Check, Hit, Undecided, prose_hit
from docreview.engine.matching import within, without_overlaps
from docreview.english import parser
from docreview.english.words import split_words
from docreview.markup.document import Document, ProseScope
from docreview.markup.site import Site

if TYPE_CHECKING:
    from docreview.english.matchers import Matchers


class Kind(Check, kw_only=True):
    # Patterns for spaCy's Matcher and DependencyMatcher. Each is a list of tables.
    tokens: list[list[dict[str, Any]]] = []
    dependencies: list[list[dict[str, Any]]] = []
    scope: ProseScope = "prose"

    def __post_init__(self) -> None:
        patterns = self.tokens + self.dependencies
        if not patterns or not all(patterns):
            raise BadValueError("give `tokens` or `dependencies`, and leave no pattern empty", "[]")

    def engine(self) -> str:
        return parser.parser_name()

    @cached_property
    def _matchers(self) -> "Matchers":
        parser.require_parser()
        from docreview.english.matchers import Matchers

        return Matchers(self.tokens, self.dependencies)

    def page(self, document: Document, site: Site) -> Iterator[Hit | Undecided]:
        matchers, text, scope = self._matchers, document.plain, document.ranges(self.scope)
        sentences, too_long = parser.split_by_length(document.sentences)
        yield from (Undecided(parser.TOO_LONG, document.offsets.start(start)) for start, _ in too_long)
        sentences = [(start, end) for start, end in sentences if matchers.could_match(text[start:end])]
        found = [
            (offset + span.start_char, offset + span.end_char, "")
            for (offset, _), doc in zip(sentences, parser.parse(text, sentences), strict=True)
            for span in matchers.find(doc)
        ]
        for start, end, _ in without_overlaps([one for one in found if within(scope, one[0], one[1])]):
            words = {f"word{n}": word for n, word in enumerate(split_words(text[start:end]), start=1)}
            yield prose_hit(document, start, end, None, **words)
