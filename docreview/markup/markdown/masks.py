"""Hides dialect markup from the parser, and reads it when the walk comes to its place."""

import re
from functools import cached_property
from typing import TYPE_CHECKING

from docreview.markup.document import Snippet
from docreview.markup.web.page import Island, Page
from docreview.markup.web.search import ends_line, line_before, starts_line

if TYPE_CHECKING:
    from docreview.markup.web.angles import AngleBrackets

# Punctuation, as the markup was, that means nothing to Markdown and may stand in a link's target.
_FILLER = "%"
# A thematic break ends a paragraph, opens nothing, and is reported with its place.
_BREAK = "___"
_SPACE = re.compile(r"[ \t\n>]*")
_SPACE_TO_NEXT_LINE = re.compile(r"[ \t]*\n?[ \t>]*")


class Masks:
    def __init__(self, page: Page) -> None:
        self.page = page
        # MDX has no indented code.
        self.is_mdx = page.document.format == "mdx"
        # Where titles start that are masked as headings, so that their inline markup is parsed.
        self.labels: set[int] = set()
        self._source = page.source
        self._edits: list[tuple[int, str]] = []
        self._islands: list[Island] = []
        self._next = 0
        self._next_start = 0
        self._read_until = 0
        self._indented_prose: set[int] = set()
        self._heading_id: Snippet | None = None
        self._has_tags = False

    @cached_property
    def angles(self) -> "AngleBrackets":
        from docreview.markup.web.angles import AngleBrackets

        self._has_tags = True
        return AngleBrackets(self.page, in_markdown=True)

    def add(self, island: Island) -> int:
        """Mask an island, and return its end. Islands come in order."""
        start, end = island.start, island.end
        self._islands.append(island)
        if island.shape != "inline" and end - start >= len(_BREAK) and self._stands_apart(start, end):
            self._edits.append((start, _BREAK.ljust(end - start)))
            if island.shape == "wrapper":
                self.expect_prose(end, _SPACE_TO_NEXT_LINE)
        else:
            self._edits.append((start, _FILLER * (end - start)))
        return end

    def line(self, start: int, end: int, title: tuple[int, int] | None = None) -> int:
        """Mask a line that only opens or closes something, but for its title. Returns where to go on."""
        if title is None or title[1] <= title[0]:
            return self.add(Island(start, end, "block"))
        self.labels.add(start)
        self._edits += [(start, "#".ljust(title[0] - start)), (title[1], " " * (end - title[1]))]
        return title[0]

    def overwrite(self, start: int, text: str) -> None:
        """Show the parser other text. Prose is still copied from the source."""
        self._edits.append((start, text))

    def disarm(self, offset: int) -> None:
        self.overwrite(offset, _FILLER)

    def expect_prose(self, after: int, gap: re.Pattern[str] = _SPACE) -> None:
        """An indented block that comes next is prose."""
        if found := gap.match(self._source, after):
            self._indented_prose.add(found.end())

    def apply(self) -> str:
        pieces = []
        done = 0
        for start, text in sorted(self._edits):
            if start >= done:
                pieces += [self._source[done:start], text]
                done = start + len(text)
        return "".join(pieces) + self._source[done:]

    def text(self, start: int, end: int) -> None:
        """Copy prose, and read the islands in it."""
        builder = self.page.builder
        while end > self._next_start and (island := self._take(start, end)):
            builder.text(max(start, self._read_until), island.start)
            self._read(island)
        builder.text(start if start > self._read_until else self._read_until, end)

    def read_islands(self, start: int, end: int) -> None:
        while island := self._take(start, end):
            self._read(island)
        self.page.builder.close()

    def is_prose(self, indented: list[tuple[str, int]]) -> bool:
        text, start = next(piece for piece in indented if piece[0].strip(" \t"))
        first = _SPACE.match(self._source, start, start + len(text))
        is_expected = first is not None and first.end() in self._indented_prose
        return self.is_mdx or is_expected or (self._has_tags and self.angles.elements.holds_markdown)

    def unmasked(self, lines: list[tuple[str, int]]) -> list[tuple[str, int]]:
        """Lines of indented code as they were written."""
        restored = []
        for text, start in lines:
            length = len(text.rstrip("\n")) if text.strip() else 0
            restored.append((self._source[start : start + length] + text[length:], start))
        return restored

    def anchor(self, name: Snippet) -> None:
        """Record an id that an attribute list gives, perhaps to the heading that it stands in."""
        self.page.document.anchors.append(name)
        self._heading_id = name

    def heading_id(self, start: int, end: int) -> str | None:
        name = self._heading_id
        return name.text if name and start <= name.start < end else None

    def finish(self) -> None:
        if self._has_tags:
            self.angles.elements.end_all(len(self._source))

    def _stands_apart(self, start: int, end: int) -> bool:
        """Whether the range has its lines to itself. It must leave a table or a wrapped sentence whole."""
        source = self._source
        if not (starts_line(source, start) and ends_line(source, end)):
            return False
        above = max(start - len(line_before(source, start)) - 1, 0)
        last, following = (
            source[above - 1 : above],
            source[end : end + 80].lstrip(" \t")[1:].lstrip(" \t")[:1],
        )
        is_amid_sentence = source[start] in "<{" and (last.isalpha() or last == ",") and following.islower()
        return not (is_amid_sentence or last == following == "|")

    def _take(self, start: int, end: int) -> Island | None:
        """The next island in the range. Those before it were in code or in a link's target."""
        while self._next < len(self._islands) and (island := self._islands[self._next]).start < end:
            self._next += 1
            if island.start >= start:
                return island
        self._next_start = (
            self._islands[self._next].start if self._next < len(self._islands) else len(self._source)
        )
        return None

    def _read(self, island: Island) -> None:
        self._read_until = island.end
        island.read()
