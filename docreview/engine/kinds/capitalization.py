"""Flags a heading, or another part, whose capitals don't follow a style."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from docreview.engine.check import Check, Hit, prose_hit
from docreview.engine.pattern_set import PatternSet, parts_of
from docreview.engine.patterns import compile_pattern, vet_patterns
from docreview.english.casing import Word, in_sentence_case, in_title_case, split_into_words
from docreview.markup.document import OPAQUE, Document, ProseScope
from docreview.markup.site import Site


class Kind(Check, kw_only=True):
    style: Literal["sentence", "ap", "chicago", "lower", "upper"] = "sentence"
    # Takes the place of `style`: a part is fine if this is found in it.
    pattern: str = ""
    # Patterns for names and other words that keep their own capitals.
    accept: list[str] = []
    # In sentence case, the word after one of these marks takes a capital.
    restart_after: list[str] = []
    # A pattern for a start that doesn't count, such as a number.
    prefix: str = ""
    # The share of the words that must be right.
    threshold: Annotated[float, Meta(ge=0, le=1)] = 1.0
    scope: ProseScope = "heading"

    def __post_init__(self) -> None:
        vet_patterns(*filter(None, (self.pattern, self.prefix)))
        self._accepted = PatternSet(self.accept)
        self._spellings = {name.lower(): name for name in self.accept}

    def page(self, document: Document, site: Site) -> Iterator[Hit]:
        for start, end in parts_of(document, self.scope):
            text = document.plain[start:end]
            if (expected := self._correction(text)) is not None:
                written = document.source[slice(*document.source_range(start, end))]
                shown = written if OPAQUE in text else text
                yield prose_hit(document, start, end, match=shown, expected=expected.replace(OPAQUE, "…"))

    def _correction(self, text: str) -> str | None:
        """What the text should be, or None if it is fine."""
        if self.pattern:
            expected, is_fine = (
                self.pattern,
                bool(compile_pattern(self.pattern, ignore_case=False).search(text)),
            )
        elif self.style in ("lower", "upper"):
            expected = text.lower() if self.style == "lower" else text.upper()
            is_fine = expected == text
        else:
            return self._correction_by_word(text)
        return None if is_fine or self._accepted.occurs_in(text) else expected

    def _correction_by_word(self, text: str) -> str | None:
        prefix = self.prefix and compile_pattern(self.prefix, ignore_case=False).match(text)
        start = prefix.end() if prefix else 0
        words = split_into_words(text, start)
        if not self._wrong(text, words):
            return None
        # Looked for only now, since most parts are right without them.
        words = split_into_words(text, start, [found.span() for found in self._accepted.search(text)])
        wrong = self._wrong(text, words)
        opens_wrongly = self.style == "sentence" and bool(wrong) and words[0] in wrong
        if not wrong or (not opens_wrongly and 1 - len(wrong) / len(words) >= self.threshold - 1e-9):
            return None
        for word, right in reversed(wrong.items()):
            text = text[: word.start] + right + text[word.end :]
        return text

    def _wrong(self, text: str, words: list[Word]) -> dict[Word, str]:
        if self.style == "sentence":
            expected = in_sentence_case(text, words, tuple(self.restart_after))
        else:
            expected = in_title_case(text, words, lowers_prepositions=self.style == "chicago")
        wrong = {}
        for word, right in zip(words, expected, strict=True):
            written = text[word.start : word.end]
            right = self._spellings.get(written.lower(), right)
            if right != written and not word.is_name:
                wrong[word] = right
        return wrong
