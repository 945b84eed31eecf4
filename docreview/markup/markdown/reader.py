"""Turns pyromark's events into a Document."""

import re
from array import array
from itertools import accumulate
from typing import Any

import pyromark

from docreview.core.limits import check_nesting
from docreview.markup.builder import DocumentBuilder
from docreview.markup.document import BlockKind, CodeBlock, Document, Link, Snippet

_OPTIONS = (
    pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_FOOTNOTES
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_TASKLISTS
    | pyromark.Options.ENABLE_HEADING_ATTRIBUTES
    | pyromark.Options.ENABLE_GFM
)
_FRONT_MATTER = re.compile(r"(---|\+\+\+)[ \t]*\n(.*?)^\1[ \t]*$", re.DOTALL | re.MULTILINE)
_COMMENT = re.compile(r"<!--(.*?)-->", re.DOTALL)
_STARTS_CHARACTER = bytes(byte & 0xC0 != 0x80 for byte in range(256))
_CONTAINERS: dict[str, BlockKind] = {"Item": "list-item", "TableCell": "table-cell", "BlockQuote": "quote"}


def read(path: str, source: str) -> Document:
    builder = DocumentBuilder(path, "markdown", source)
    text = source
    if front := _FRONT_MATTER.match(source):
        builder.document.front_matter = Snippet(front[2], *front.span(2))
        text = "\n" * front.end() + source[front.end() :]
    _Walker(builder).walk(text)
    return builder.finish()


class _Walker:
    def __init__(self, builder: DocumentBuilder) -> None:
        self.builder = builder
        self.kinds: list[BlockKind] = ["paragraph"]
        self.open_tags: list[tuple[str, Any, tuple[int, int]]] = []
        self.captured: list[tuple[str, int]] | None = None

    def walk(self, text: str) -> None:
        builder = self.builder
        # pyromark counts UTF-8 bytes.
        characters = (
            None
            if text.isascii()
            else array("I", accumulate(text.encode().translate(_STARTS_CHARACTER), initial=0))
        )
        run_start = run_end = 0
        events: Any = pyromark.events_with_range(text, options=_OPTIONS)
        for event, where in events:
            start, end = where["start"], where["end"]
            if characters:
                start, end = characters[start], characters[end]
            name, value = (event, "\n") if isinstance(event, str) else event.popitem()
            if self.captured is not None and name != "End":
                self.captured.append((value if isinstance(value, str) else "", start))
                continue
            if (name == "Text" or name == "SoftBreak") and len(value) == end - start:
                if start != run_end:
                    builder.text(run_start, run_end)
                    run_start = start
                run_end = end
                continue
            if run_end:
                builder.text(run_start, run_end)
                run_start = run_end = 0
            if name == "Start":
                self.start(*((value, None) if isinstance(value, str) else value.popitem()))
            elif name == "End":
                tag = value if isinstance(value, str) else next(iter(value))
                if tag == self.open_tags[-1][0]:
                    self.end(start, end)
            elif name == "Code":
                builder.code(value, start, end)
            elif name in ("Text", "SoftBreak", "HardBreak"):
                builder.replace(value, start, end)
            elif name == "InlineHtml":
                self.comments(start, end)

    def start(self, tag: str, detail: Any) -> None:
        if tag in _CONTAINERS:
            self.kinds.append(_CONTAINERS[tag])
            check_nesting(len(self.kinds))
        if tag == "Heading":
            self.builder.open("heading")
        elif tag not in ("Link", "Image", "Strong", "Emphasis", "Strikethrough"):
            self.builder.open(self.kinds[-1])
        if tag in ("CodeBlock", "Image", "HtmlBlock"):
            self.captured = []
        self.open_tags.append((tag, detail, self.builder.mark()))

    def end(self, start: int, end: int) -> None:
        builder = self.builder
        tag, detail, mark = self.open_tags.pop()
        captured, self.captured = self.captured or [], None
        content = "".join([text for text, _ in captured])
        if tag in _CONTAINERS:
            self.kinds.pop()
        elif tag == "Heading":
            builder.heading(int(detail["level"][1]), mark, start, end, detail["id"])
        elif tag == "Link":
            builder.span("link-text", mark)
            builder.document.links.append(
                Link("link", detail["dest_url"], *self.target(detail, start, end), builder.text_since(mark))
            )
        elif tag == "Image":
            builder.document.links.append(
                Link("image", detail["dest_url"], *self.target(detail, start, end), content)
            )
        elif tag in ("Strong", "Emphasis"):
            builder.span("strong" if tag == "Strong" else "emphasis", mark)
        elif tag == "CodeBlock" and captured:
            info = "" if isinstance(detail, str) else detail["Fenced"]
            language = info.partition(" ")[0].lower()
            builder.document.code_blocks.append(CodeBlock(language, content, captured[0][1], end, info))
        elif tag == "HtmlBlock":
            self.comments(start, end)

    def target(self, detail: Any, start: int, end: int) -> tuple[int, int]:
        at = self.builder.source.rfind(detail["dest_url"], start, end)
        return (at, at + len(detail["dest_url"])) if at >= 0 else (start, end)

    def comments(self, start: int, end: int) -> None:
        for found in _COMMENT.finditer(self.builder.source, start, end):
            self.builder.document.comments.append(Snippet(found[1], *found.span()))
