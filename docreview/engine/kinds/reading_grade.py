"""Flags pages that are hard to read, by their Flesch-Kincaid grade."""

from collections import Counter
from collections.abc import Iterator
from typing import ClassVar

from docreview.core.changes import FileChange
from docreview.core.errors import UnreadableError
from docreview.core.text import one_line
from docreview.engine.check import Check, Hit
from docreview.english.grade import reading_grade
from docreview.english.language import is_foreign
from docreview.english.words import count_words
from docreview.markup.document import Document
from docreview.markup.formats import format_of
from docreview.markup.site import Comparison, Site

# The fewest words in a list of names.
_ROLL_CALL = 12


class Kind(Check, kw_only=True):
    checks_pages_of_a_change: ClassVar[bool] = False

    max_grade: float = 12
    # The words that a page must have, or gain in a change, to be graded.
    min_words: int = 100

    def page(self, document: Document, site: Site) -> Iterator[Hit]:
        if count_words(document.plain) >= self.min_words:
            yield from self._grade(document, document.sentences)

    def change(self, comparison: Comparison) -> Iterator[tuple[str, Hit]]:
        grown = [file for file in comparison.files if self._may_have_grown(comparison, file)]
        if not grown:
            return
        shrunk = [file for file in comparison.files if file.removed]
        lost_anywhere = {sentence for file in shrunk for sentence in _difference(comparison, file)[1]}
        for file in grown:
            added, removed = _difference(comparison, file)
            new = added.keys() - lost_anywhere
            # An edited sentence gains only the words that its page didn't lose.
            gain = _words(Counter({text: added[text] for text in new})) - _words(removed)
            if file.path and count_words(" ".join(gain.elements())) >= self.min_words:
                page = comparison.head.document(file.path)
                places = [bounds for bounds in page.sentences if _text(page, bounds) in new]
                yield from ((file.path, hit) for hit in self._grade(page, places))

    def _may_have_grown(self, comparison: Comparison, file: FileChange) -> bool:
        """Looks at the added lines only, so that a small change parses nothing."""
        if not (file.path and file.added and format_of(file.path) and comparison.covers(file.path)):
            return False
        try:
            lines = comparison.head.tree.text(file.path).split("\n")
        except UnreadableError:
            return False
        return (
            sum(len(line.split()) for number, line in enumerate(lines, 1) if file.adds(number, number))
            >= self.min_words
        )

    def _grade(self, document: Document, places: list[tuple[int, int]]) -> Iterator[Hit]:
        """The hit lies on the longest of `places`, which is where to start."""
        if is_foreign(document.vocabulary):
            return  # The formula is made for English.
        running_text = {bounds for bounds in document.sentences if _is_running_text(document, bounds)}
        places = [bounds for bounds in places if bounds in running_text]
        grade = reading_grade(_text(document, bounds) for bounds in sorted(running_text))
        if places and grade > self.max_grade:
            start, end = document.source_range(*max(places, key=lambda bounds: bounds[1] - bounds[0]))
            values = {"grade": f"{grade:g}", "limit": f"{self.max_grade:g}"}
            title = (
                document.headings[0].title if document.headings else _text(document, document.sentences[0])
            )
            yield Hit(start, end, values=values, context=title)


def _is_running_text(document: Document, bounds: tuple[int, int]) -> bool:
    """A title isn't, and neither is a list of names, such as a release's contributors."""
    words = _text(document, bounds).split()
    is_roll_call = len(words) >= _ROLL_CALL and sum(word[0].isupper() for word in words) * 2 > len(words)
    return not is_roll_call and document.block_at(bounds[0]).kind not in ("heading", "label")


def _difference(comparison: Comparison, file: FileChange) -> tuple[Counter[str], Counter[str]]:
    """The sentences that a file gains, and those that it loses."""
    before, after = _sentences(comparison.base, file.old_path), _sentences(comparison.head, file.path)
    return after - before, before - after


def _sentences(site: Site, path: str | None) -> Counter[str]:
    if not path or not format_of(path):
        return Counter()
    try:
        document = site.document(path)
    except UnreadableError:
        # The scan of the page itself reports why.
        return Counter()
    return Counter(_text(document, bounds) for bounds in document.sentences)


def _text(document: Document, bounds: tuple[int, int]) -> str:
    return one_line(document.plain[bounds[0] : bounds[1]])


def _words(sentences: Counter[str]) -> Counter[str]:
    return Counter(" ".join(sentences.elements()).split())
