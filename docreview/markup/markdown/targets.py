"""Finds the exact place of each link's target, which pyromark doesn't give."""

from typing import Any

from docreview.markup.document import Snippet
from docreview.markup.markdown.parsing import Parsed


class Targets:
    def __init__(self, source: str, masked: str) -> None:
        self._source = source
        self._masked = masked
        # Texts whose link definitions nothing has asked for yet.
        self.unread: list[Parsed] = []
        self._definitions: dict[str, Snippet] = {}
        self._given: set[str] = set()

    def resolve(self, link: Any) -> tuple[str, str] | None:
        """Make a link of a reference whose definition is in another part of the page, or another file."""
        is_link = link["link_type"] != "Shortcut" or self._definition(link["reference"])
        return ("", "") if is_link else None

    def of(self, link: dict[str, str], start: int, end: int) -> Snippet | None:
        """A definition's target is given only to the first link that uses it."""
        if link["link_type"] == "Inline":
            return self._locate(link["dest_url"], self._masked.rfind("](", start, end) + 2, end - 1)
        label = _normal(link["id"])
        if label in self._given:
            return None
        self._given.add(label)
        return self._definition(label)

    def _definition(self, label: str) -> Snippet | None:
        for parsed in self.unread:
            for name, destination, start, end in parsed.definitions():
                target = self._locate(destination, self._masked.find("]:", start, end) + 2, end)
                self._definitions.setdefault(_normal(name), target)
        self.unread.clear()
        return self._definitions.get(_normal(label))

    def _locate(self, destination: str, start: int, end: int) -> Snippet:
        written = self._masked[start:end].lstrip(" \t\n>")
        start = end - len(written)
        if written.startswith("<"):
            start, written = start + 1, written[1:].partition(">")[0]
        else:
            written = written.split(None, 1)[0] if written else ""
        end = start + len(written)
        is_masked = not self._source.startswith(written, start)
        return Snippet(self._source[start:end] if is_masked else destination, start, end)


def _normal(label: str) -> str:
    return " ".join(label.casefold().split())
