"""A text as pyromark sees it, and the way back from its byte offsets to the source."""

from collections.abc import Callable, Iterator
from typing import Any

import pyromark

_OPTIONS = (
    pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_FOOTNOTES
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_TASKLISTS
    | pyromark.Options.ENABLE_GFM
)
_WITH_DEFINITION_LISTS = _OPTIONS | pyromark.Options.ENABLE_DEFINITION_LIST

# An event's name and value, and its range in the source.
Event = tuple[str, Any, int, int]


class Parsed:
    """Parses the pieces as one text. Each comes with its start in the source."""

    def __init__(self, pieces: list[tuple[str, int]]) -> None:
        self._text = "".join([text for text, _ in pieces])
        # Without the space, a line such as ":tada: Done" would start a definition.
        has_definitions = "\n: " in self._text or "\n:\t" in self._text
        self._options = _WITH_DEFINITION_LISTS if has_definitions else _OPTIONS
        self.shifts = None
        if pieces[-1][1] or not self._text.isascii():
            from docreview.markup.byteoffsets import byte_shifts

            self.shifts = byte_shifts(pieces)

    def raw_events(self, resolve: Callable[[Any], tuple[str, str] | None]) -> Iterator[Any]:
        return pyromark.events_with_range(self._text, options=self._options, broken_link_callback=resolve)

    def until_end(self, raw_events: Iterator[Any]) -> Iterator[Event]:
        """The events inside the element that has just started. Its end is consumed."""
        depth = 1
        for event, where in raw_events:
            name, value = event.popitem() if type(event) is dict else (event, "\n")
            depth += (name == "Start") - (name == "End")
            if not depth:
                return
            yield name, value, self.offset(where["start"]), self.offset(where["end"])

    def definitions(self) -> Iterator[tuple[str, str, int, int]]:
        """Each link definition's label, destination and range."""
        for label, found in pyromark.reference_definitions(self._text, options=self._options).items():
            yield label, found["dest"], self.offset(found["span"]["start"]), self.offset(found["span"]["end"])

    def offset(self, byte: int) -> int:
        return byte + self.shifts[byte] if self.shifts else byte
