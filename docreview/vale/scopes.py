"""Finds the parts of a page that Vale's scope selectors name."""

import re
from bisect import bisect_left
from functools import cached_property

from docreview.markup.document import Block
from docreview.vale.view import View

# All of a page as one part.
PAGE = "page"

_TAGS = {
    "paragraph": {"paragraph", "summary"},
    "heading": {"heading"},
    "list-item": {"list", "summary"},
    "table-cell": {"table"},
    "quote": {"blockquote", "summary"},
    "label": set(),
}
# The HTML names by which the config can skip a scope.
_ELEMENTS = {"li": "list", "ul": "list", "ol": "list", "td": "table.cell", "th": "table.header"}
# What a label is, by the markup before it.
_LABELS: dict[tuple[str, ...], set[str]] = {
    ("![", 'alt="', "alt='", ":alt: "): {"attr", "alt"},
    ("<caption>",): {"table", "caption"},
    ("<figcaption>",): {"figure", "caption"},
}
_BELOW_HEADER = re.compile(r".*\n[ >]*[|+]?[ :]*[-=]{2}")
_ITEM_MARKER = re.compile(r"[ >]*(?:[-*+]|\d+[.)])\s")
_REACH = 200


class Scopes:
    def __init__(self, view: View, skipped: list[str]) -> None:
        self._view = view
        self._skipped = [set(_ELEMENTS.get(name, name).split(".")) for name in skipped]

    def select(self, selectors: tuple[str, ...]) -> list[Block]:
        """A part is in if any selector holds for it. `&` joins conditions, and `~` negates one."""
        if selectors == (PAGE,):
            return [Block("paragraph", 0, len(self._view.prose))]
        if selectors == ("text",) and not self._skipped:
            return self._view.blocks
        choices = [[_condition(part) for part in selector.split("&")] for selector in selectors]
        verdicts = {tags: self._verdict(choices, tags) for tags in set(self._tags)}
        parts = []
        for block, tags in zip(self._view.blocks, self._tags, strict=True):
            if verdicts[tags] == "block":
                parts.append(block)
            elif verdicts[tags] == "sentences":
                parts += self._sentences(block)
        return parts

    def _verdict(self, choices: list[list[tuple[set[str], bool]]], tags: frozenset[str]) -> str | None:
        if any(names <= tags for names in self._skipped):
            return None
        if any(all((names <= tags) == wanted for names, wanted in choice) for choice in choices):
            return "block"
        # As in Vale, only a paragraph has sentences.
        own = (tags | {"sentence"}) if "paragraph" in tags else tags
        is_named = any(all((names <= own) == wanted for names, wanted in choice) for choice in choices)
        return "sentences" if is_named else None

    def _sentences(self, block: Block) -> list[Block]:
        sentences = self._view.sentences
        first, last = bisect_left(sentences, (block.prose_start,)), bisect_left(sentences, (block.prose_end,))
        return [Block(block.kind, start, end) for start, end in sentences[first:last]]

    @cached_property
    def _tags(self) -> list[frozenset[str]]:
        common = {"text", self._view.path.rpartition(".")[2].lower()}
        by_kind = {kind: frozenset(tags | common) for kind, tags in _TAGS.items()}
        return [
            by_kind["paragraph"] if block.kind == "paragraph" else self._tags_of(block, by_kind)
            for block in self._view.blocks
        ]

    def _tags_of(self, block: Block, by_kind: dict[str, frozenset[str]]) -> frozenset[str]:
        view, tags = self._view, by_kind[block.kind]
        start = view.offsets.start(block.prose_start)
        if block.kind == "heading":
            index = bisect_left(view.headings, start + 1, key=lambda heading: heading.start) - 1
            return tags | {f"h{view.headings[index].level}"} if index >= 0 else tags
        if block.kind == "table-cell":
            return tags | {
                "header" if _BELOW_HEADER.match(view.source, start, start + 5 * _REACH) else "cell"
            }
        if block.kind == "label":
            if key := view.front_matter_keys.get(block.prose_start):
                return tags | {"frontmatter", key}
            known = (tags | own for before, own in _LABELS.items() if view.source.endswith(before, 0, start))
            return next(known, by_kind["paragraph"])
        return by_kind["paragraph"] if self._follows_on(block, start) else tags

    def _follows_on(self, block: Block, start: int) -> bool:
        """Vale takes only the first paragraph of a list item or a quotation to be part of it."""
        if self._view.format not in ("markdown", "mdx"):
            return False
        *earlier, line = self._view.source[max(start - _REACH, 0) : start].split("\n")
        if block.kind == "quote":
            return bool(earlier) and earlier[-1].lstrip().startswith(">")
        return not _ITEM_MARKER.match(line) and "<li" not in line


def _condition(written: str) -> tuple[set[str], bool]:
    written = written.strip()
    return set(written.removeprefix("~").split(".")), not written.startswith("~")
