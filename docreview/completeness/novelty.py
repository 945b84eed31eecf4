"""Tells new text from text that a change only moves, wraps anew or edits beside."""

from functools import cached_property

from docreview.completeness.pages import Page
from docreview.completeness.pieces import Piece
from docreview.completeness.words import stems

# Fewer words can be found anywhere by chance.
_TELLING_LENGTH = 3


class Novelty:
    def __init__(self, old: Page, new: Page) -> None:
        self._old, self._new = old, new

    def is_new(self, piece: Piece) -> bool:
        if not piece.words <= self._old.vocabulary:
            return True
        if len(piece.words) < _TELLING_LENGTH:
            words = _spaced(stems(piece.text))
            return self._new_source.count(words) > self._old_source.count(words)
        return not self.had(piece.text)

    def had(self, text: str) -> bool:
        """Whether the file had these words in this order before the change."""
        words = stems(text)
        if not self._old.vocabulary.issuperset(words):
            return False
        return _spaced(words) in self._old_source or _spaced(words) in self._old_prose

    @cached_property
    def _old_source(self) -> str:
        return _spaced(self._old.stems)

    @cached_property
    def _new_source(self) -> str:
        return _spaced(self._new.stems)

    @cached_property
    def _old_prose(self) -> str:
        """The source has link targets and tags between the words."""
        return _spaced(stems(" ".join(piece.text for piece in self._old.pieces)))


def _spaced(words: list[str]) -> str:
    return f" {' '.join(words)} "
