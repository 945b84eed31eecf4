"""Flags words or phrases, and names what to write in their place."""

from collections.abc import Iterator

from docreview.engine.check import Hit
from docreview.engine.kinds import existence
from docreview.engine.matching import is_mentioned, match_case
from docreview.engine.suggestions import suggest
from docreview.markup.document import Document
from docreview.markup.site import Site


class Kind(existence.Kind, kw_only=True):
    # Replacements that are safe to apply unread.
    swap: dict[str, str] = {}
    # Replacements that a writer must fit into the sentence.
    advise: dict[str, str] = {}

    def __post_init__(self) -> None:
        narrowed = {word for context in self.contexts for word in context.words}
        self.words = [phrase for phrase in (*self.swap, *self.advise) if phrase not in narrowed]
        super().__post_init__()

    def page(self, document: Document, site: Site) -> Iterator[Hit]:
        for start, end, phrase in self.matches(document):
            written = document.plain[start:end]
            replacement = self.swap.get(phrase) or self.advise.get(phrase, "")
            # A replacement that only corrects the case is meant letter for letter.
            if replacement.lower() != written.lower() and _takes_capital(document, start, phrase):
                replacement = match_case(replacement, written[0] if phrase.isupper() else written)
            if replacement != written and not _is_listed_with(document, start, end, replacement):
                is_safe = phrase in self.swap and not is_mentioned(document, start, end)
                yield suggest(document, start, end, replacement if is_safe else None, replacement=replacement)


def _is_listed_with(document: Document, start: int, end: int, replacement: str) -> bool:
    """A style guide's table has the phrase in one cell and its replacement in the next."""
    block = document.block_at(start)
    if not replacement or (block.kind, block.prose_start, block.prose_end) != ("table-cell", start, end):
        return False
    following = document.block_at(end + 1)
    return (
        following is not block and replacement in document.plain[following.prose_start : following.prose_end]
    )


def _takes_capital(document: Document, start: int, phrase: str) -> bool:
    """A capital that belongs to the phrase, as in a name, carries over only at the start of a sentence."""
    return not phrase[0].isupper() or document.sentence_at(start)[0] == start
