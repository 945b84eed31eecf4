"""What the inline syntaxes of reStructuredText and AsciiDoc share: one pass, in linear time."""

import re
from abc import ABC, abstractmethod
from typing import ClassVar

from docreview.core.limits import check_nesting
from docreview.core.text import one_line
from docreview.markup.builder import DocumentBuilder
from docreview.markup.document import Link, LinkKind, SpanKind

_PHRASE = re.compile(r"""["“(]?[^\W\d_][\w'’-]*+[,:;.!?]?(?:\s++[\w'’"“”(),.%-]++[:;!?]?)++""")


def is_phrase(text: str) -> bool:
    """Whether the text of unknown markup is words, rather than a name, a path or an expression."""
    return _PHRASE.fullmatch(text) is not None


class InlineReader(ABC):
    """Reads one range of the source. Whatever `markup` doesn't take is prose."""

    # Finds the characters at which markup may begin.
    trigger: ClassVar[re.Pattern[str]]

    def __init__(self, builder: DocumentBuilder) -> None:
        self.builder = builder
        self.source = builder.source
        self.start = self.done = self.end = self._depth = 0
        self._ahead: dict[re.Pattern[str], re.Match[str] | None] = {}

    @abstractmethod
    def markup(self, at: int) -> None:
        """Call `take` and add the prose, if there is markup at this offset."""

    def read(self, start: int, end: int) -> None:
        """May be called again from `markup`, for the text inside."""
        found = self.trigger.search(self.source, start, end)
        if found is None:
            self.builder.text(start, end)
            return
        outer = self.start, self.done, self.end, self._depth, self._ahead
        self.start, self.done, self.end, self._depth, self._ahead = start, start, end, self._depth + 1, {}
        check_nesting(self._depth)
        while found:
            self.markup(found.start())
            found = self.trigger.search(self.source, max(self.done, found.end()), end)
        self.take(end, end)
        self.start, self.done, self.end, self._depth, self._ahead = outer

    def take(self, start: int, end: int) -> None:
        """Claim a range as markup, after adding the prose before it."""
        if start > self.done:
            self.builder.text(self.done, start)
        self.done = end

    def ahead(self, pattern: re.Pattern[str], start: int) -> re.Match[str] | None:
        """The next match. It is remembered, so that unclosed markers don't each search the rest."""
        found = self._ahead.get(pattern)
        if pattern not in self._ahead or (found and found.start() < start):
            found = self._ahead[pattern] = pattern.search(self.source, start, self.end)
        return found

    def behind(self, pattern: re.Pattern[str], at: int) -> re.Match[str] | None:
        """A name that ends at this offset. The pattern must end in `\\Z`."""
        return pattern.search(self.source, max(self.done, at - 40), at)

    def before(self, at: int) -> str:
        return self.source[at - 1] if at > self.start else " "

    def styled(self, kind: SpanKind, start: int, end: int) -> str:
        """Read a range as a span, and return its prose."""
        mark = self.builder.mark()
        self.read(start, end)
        self.builder.span(kind, mark)
        return self.builder.text_since(mark)

    def aside(self, start: int, end: int) -> None:
        """Read a footnote or alt text after the current block, so that it splits no sentence."""
        self.builder.aside(lambda: self.read(start, end))

    def link(self, kind: LinkKind, start: int, end: int, text: str | None = None) -> None:
        self.builder.document.links.append(Link(kind, one_line(self.source[start:end]), start, end, text))
