"""Tells a translation from an English page."""

from collections.abc import Set

from docreview.english.words import word_set

_ENGLISH = word_set("the and of to is are for with that this you it on be or not from can if when")
# The commonest words of German, Dutch, French, Spanish, Portuguese and Italian that English lacks.
_FOREIGN = word_set(
    "der das und ist nicht mit ein eine zu von sie auf het een van voor niet le les des est une dans pour"
    " que vous nous avec el los las del una para por se uma os ao il di che gli della sono"
)


def is_foreign(vocabulary: Set[str]) -> bool:
    """Whether a page with these lower-case words is in another language that has Latin letters."""
    return len(vocabulary & _FOREIGN) > len(vocabulary & _ENGLISH) // 2 + 2
