"""A ticket's Markdown as a flat list of parts, each in its own words."""

import re
from typing import Any, Literal

import pyromark
from msgspec import Struct

from docreview.core.text import one_line

PartKind = Literal["heading", "text", "item", "task", "row", "quote", "code", "comment"]

_OPTIONS = pyromark.Options.ENABLE_TABLES | pyromark.Options.ENABLE_STRIKETHROUGH
_INLINE = frozenset(
    "Text Code SoftBreak HardBreak InlineHtml Emphasis Strong Strikethrough Link Image".split()
)
_COMMENT = re.compile(r"(?s)`[^`\n]*`|<!--(.*?)(?:-->|\Z)")
_SUMMARY = re.compile(r"(?i)<summary>(.{0,200}?)</summary>")
_BLOCK_TAG = re.compile(r"(?i)(?<!`)</?(?:details|div|p|ul|ol|li|br)(?: [^<>]*)?/?>")
_BOX = re.compile(r"\[[ xX]?\] +")
_ODD_BULLET = re.compile(r"(?m)^([ \t]*)(?:[•◦▪‣–☐☑✅✔❌] *|(?=\[[ xX]\] )|\(?[a-z]\) )")
_RUNS_ON = re.compile(r" (?:as|to|with|the|an?|of|and|or|that)$")
# A line this long was wrapped by an editor, not ended by its writer.
_WRAPPED_LENGTH = 60
# Below every real heading: the level of a label, such as a line in bold.
LABEL_LEVEL = 7


class Part(Struct):
    kind: PartKind
    text: str
    # Of a heading, or how deep an item is nested.
    level: int = 0
    cells: list[str] = []


def outline(markdown: str) -> list[Part]:
    comments = [Part("comment", one_line(text)) for text in _COMMENT.findall(markdown) if text.strip()]
    markdown = _COMMENT.sub(lambda found: "" if found[1] is not None else found[0], markdown)
    markdown = _BLOCK_TAG.sub(_tag_as_markdown, _SUMMARY.sub(r"\n\n**\1**\n\n", markdown))
    return comments + _Walker(_ODD_BULLET.sub(r"\1- ", markdown)).walk()


def _tag_as_markdown(tag: re.Match[str]) -> str:
    return "\n- " if tag[0].lower() == "<li>" else " " if tag[0].lower().startswith("<br") else "\n\n"


class _Walker:
    def __init__(self, markdown: str) -> None:
        self._markdown = markdown
        self._source = markdown.encode(errors="replace")
        self._parts: list[Part] = []
        self._open: list[str] = []
        self._heading_level = 0
        self._starts_item = False

    def walk(self) -> list[Part]:
        start = end = -1
        events: Any = pyromark.events_with_range(self._source.decode(), options=_OPTIONS)
        for event, where in events:
            name, value = _unpack(event)
            tag, detail = _unpack(value) if name in ("Start", "End") else ("", None)
            if name in _INLINE or name == "Html" or tag in _INLINE:
                start, end = where["start"] if start < 0 else start, max(end, where["end"])
                continue
            if start >= 0:
                self._add(self._source[start:end].decode())
                start = end = -1
            if name == "Start":
                self._start(tag, detail)
            elif name == "End":
                self._open.pop()
        return self._parts

    def _start(self, tag: str, detail: Any) -> None:
        self._open.append(tag)
        if tag == "Heading":
            self._heading_level = int(detail["level"][1])
        elif tag == "Item":
            self._starts_item = True
        elif tag == "TableRow":
            self._parts.append(Part("row", ""))

    def _add(self, text: str) -> None:
        inner = self._open[-1]
        if inner == "TableCell":
            if "TableRow" in self._open:
                self._parts[-1].cells.append(one_line(text).replace("\\|", "|"))
                self._parts[-1].text = " | ".join(self._parts[-1].cells)
        elif inner == "CodeBlock":
            self._parts.append(Part("code", one_line(text)))
        elif "BlockQuote" in self._open:
            self._parts.append(Part("quote", one_line(text.replace("\n>", "\n"))))
        elif inner == "Heading":
            self._parts.append(Part("heading", one_line(text), self._heading_level))
        elif self._starts_item:
            # A line that follows a list with no blank line between belongs to no item.
            first, *rest = _logical_lines(re.sub(r"\n[ \t]+", " ", text)) or [""]
            box = _BOX.match(first)
            kind: PartKind = "task" if box else "item"
            self._parts.append(Part(kind, first[box.end() if box else 0 :], self._open.count("Item")))
            self._parts += [Part("text", line) for line in rest]
        else:
            self._parts += [Part("text", line) for line in _logical_lines(text)]
        self._starts_item = False


def _unpack(value: Any) -> tuple[str, Any]:
    """pyromark gives a bare name, or a name with its details."""
    return (value, None) if isinstance(value, str) else next(iter(value.items()))


def _logical_lines(text: str) -> list[str]:
    """Trackers show each line break, so one ends a thought unless the sentence plainly runs on."""
    groups: list[list[str]] = []
    for line in filter(None, map(one_line, text.split("\n"))):
        previous = groups[-1][-1] if groups else ""
        is_wrapped = len(previous) >= _WRAPPED_LENGTH and not re.match(r"\*|(?:And|Then|When|But) ", line)
        if (
            previous
            and not previous.endswith((":", "*"))
            and (line[0].islower() or is_wrapped or _RUNS_ON.search(previous))
        ):
            groups[-1].append(line)
        else:
            groups.append([line])
    return [" ".join(group) for group in groups]
