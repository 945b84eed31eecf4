"""Flags words or phrases, and names what to write in their place."""

import re
from collections.abc import Iterator

from docreview.engine.check import Hit
from docreview.engine.kinds import existence
from docreview.engine.matching import is_mentioned, match_case, stands_alone
from docreview.engine.pattern_set import part_at, parts_of
from docreview.engine.patterns import compile_pattern
from docreview.engine.suggestions import suggest
from docreview.markup.document import Document
from docreview.markup.site import Site

_GROUP = re.compile(r"\\(\d+)")


class Kind(existence.Kind, kw_only=True):
    # Replacements that are safe to apply unread.
    swap: dict[str, str] = {}
    # Replacements that a writer must fit into the sentence.
    advise: dict[str, str] = {}
    # The same for patterns. A replacement may name a group, as in `\1`, and part its choices with `|`.
    swap_patterns: dict[str, str] = {}
    advise_patterns: dict[str, str] = {}

    def __post_init__(self) -> None:
        narrowed = {word for context in self.contexts for word in context.words}
        self.words = [phrase for phrase in (*self.swap, *self.advise) if phrase not in narrowed]
        self._by_pattern = {**self.advise_patterns, **self.swap_patterns}
        super().__post_init__()

    def _all_patterns(self) -> list[str]:
        return [*self.patterns, *self._by_pattern]

    def page(self, document: Document, site: Site) -> Iterator[Hit]:
        for start, end, phrase in self.matches(document):
            written = document.plain[start:end]
            if phrase in self._by_pattern:
                choices = self._choices(phrase, document, start)
                if written in choices:
                    continue
                replacement = " or ".join(choices)
                is_safe = (
                    phrase in self.swap_patterns
                    and len(choices) == 1
                    and stands_alone(document.plain, start, end)
                )
                phrase = written.lower() if self.ignore_case else written
            else:
                replacement = self.swap.get(phrase) or self.advise.get(phrase, "")
                is_safe = phrase in self.swap
            # A replacement that only corrects the case is meant letter for letter.
            if replacement.lower() != written.lower() and _takes_capital(document, start, phrase):
                replacement = match_case(replacement, written[0] if phrase.isupper() else written)
            if replacement != written and not _is_listed_with(document, start, end, replacement):
                is_safe = is_safe and not is_mentioned(document, start, end)
                yield suggest(document, start, end, replacement if is_safe else None, replacement=replacement)

    def _choices(self, pattern: str, document: Document, start: int) -> list[str]:
        choices = self._by_pattern[pattern].split("|")
        if not _GROUP.search(self._by_pattern[pattern]):
            return choices
        first, last = part_at(parts_of(document, self.scope), start)
        compiled = compile_pattern(pattern, ignore_case=self.ignore_case)
        found = compiled.match(document.plain[first:last], start - first)
        groups = {str(number): text for number, text in enumerate(found.groups("") if found else (), start=1)}
        return [_GROUP.sub(lambda name: groups.get(name[1], ""), choice) for choice in choices]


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
