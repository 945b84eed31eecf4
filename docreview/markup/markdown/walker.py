"""Turns pyromark's events into a Document."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from docreview.core.limits import check_nesting
from docreview.markup.builder import DocumentBuilder
from docreview.markup.document import BlockKind, CodeBlock, Link, LinkKind, Snippet, SpanKind
from docreview.markup.markdown.languages import language_of
from docreview.markup.markdown.parsing import Event, Parsed
from docreview.markup.markdown.targets import Targets

if TYPE_CHECKING:
    from docreview.markup.markdown.masks import Masks

_CONTAINERS: dict[str, BlockKind] = {
    "Item": "list-item",
    "BlockQuote": "quote",
    "Table": "table-cell",
    "Heading": "heading",
    "DefinitionListTitle": "label",
    "DefinitionListDefinition": "list-item",
    "FootnoteDefinition": "paragraph",
}
_SPANS: dict[str, SpanKind] = {"Strong": "strong", "Emphasis": "emphasis"}


class NotPlainError(Exception):
    """The page has markup that must be masked first."""


class Walker:
    def __init__(self, builder: DocumentBuilder, text: str, masks: "Masks | None" = None) -> None:
        self._builder = builder
        self._text = text
        self._masks = masks
        self._targets = Targets(builder.source, text)
        self._outer_kinds: list[BlockKind] = []
        self._open: list[tuple[Any, tuple[int, int]]] = []

    def walk_page(self) -> None:
        self._walk(Parsed([(self._text, 0)]))

    def _walk(self, parsed: Parsed) -> None:
        """The hot loop: the commonest events come first, and adjacent text is copied in one run."""
        builder, shifts = self._builder, parsed.shifts
        copy, close = self._masks.text if self._masks else builder.text, builder.close
        self._targets.unread.append(parsed)
        events = parsed.raw_events(self._targets.resolve)
        run_start = run_end = 0
        for event, where in events:
            value: Any
            name, value = event.popitem() if type(event) is dict else (event, "\n")
            if name == "Start" and (value == "TableCell" or value == "Paragraph"):
                continue
            start, end = where["start"], where["end"]
            if shifts:
                start += shifts[start]
                end += shifts[end]
            if (name == "Text" or name == "SoftBreak") and len(value) == end - start:
                if start != run_end:
                    if run_end:
                        copy(run_start, run_end)
                    run_start = start
                run_end = end
                continue
            if run_end:
                copy(run_start, run_end)
                run_start = run_end = 0
            if name == "End":
                if value == "TableCell" or value == "Paragraph":
                    close()
                else:
                    self._end(value if type(value) is str else value.popitem()[0], start, end)
            elif name == "Start":
                tag, detail = (value, None) if type(value) is str else value.popitem()
                if _is_read_whole(tag, detail):
                    self._whole(tag, detail, parsed.until_end(events), start, end)
                else:
                    self._start(tag, detail, start)
            elif name == "Code":
                builder.code(value, start, end)
            else:
                self._leaf(name, value, start, end)

    def _leaf(self, name: str, value: Any, start: int, end: int) -> None:
        if name in ("Text", "SoftBreak"):
            self._builder.replace(value, start, end)
        elif name == "HardBreak":
            self._builder.line_break(start, end)
        elif name == "Rule":
            self._builder.close()
            if self._masks:
                self._masks.read_islands(start, end)
        elif name == "InlineHtml" and not self._masks:
            raise NotPlainError

    def _start(self, tag: str, detail: Any, start: int) -> None:
        builder = self._builder
        if kind := _CONTAINERS.get(tag):
            is_label = self._masks and start in self._masks.labels
            self._enter("label" if is_label else kind)
        if tag in _SPANS or tag == "Link" or tag == "Heading":
            self._open.append((detail, builder.mark()))

    def _end(self, tag: str, start: int, end: int) -> None:
        builder = self._builder
        if tag == "Heading":
            detail, mark = self._open.pop()
            explicit_id = self._masks.heading_id(start, end) if self._masks else None
            if builder.kind != "label":
                builder.heading(int(detail["level"][1]), mark, start, end, explicit_id)
        elif tag == "Link":
            detail, mark = self._open.pop()
            builder.span("link-text", mark)
            self._link("link", self._targets.of(detail, start, end), builder.text_since(mark))
        elif tag in _SPANS:
            builder.span(_SPANS[tag], self._open.pop()[1])
        if tag in _CONTAINERS:
            builder.open(self._outer_kinds.pop())

    def _enter(self, kind: BlockKind) -> None:
        self._outer_kinds.append(self._builder.kind)
        check_nesting(len(self._outer_kinds))
        self._builder.open(kind)

    def _link(self, kind: LinkKind, target: Snippet | None, text: str | None) -> None:
        if target and self._masks:
            self._masks.page.link(kind, target, text)
        elif target:
            self._builder.document.links.append(Link(kind, target.text, target.start, target.end, text))

    def _whole(self, tag: str, detail: Any, inside: Iterator[Event], start: int, end: int) -> None:
        events = list(inside)
        if tag == "CodeBlock":
            self._code_block(detail, events, end)
        elif tag == "Image":
            self._image(self._targets.of(detail, start, end), events, start, end)
        elif tag == "Link":
            scheme = "mailto:" if detail["link_type"] == "Email" else ""
            self._link("link", Snippet(scheme + detail["dest_url"], start + 1, end - 1), None)
            self._builder.opaque(start, end)
        elif self._masks:
            self._builder.document.problems.append(Snippet("this HTML could not be read", start, end))
        else:
            raise NotPlainError

    def _image(self, target: Snippet | None, alt: list[Event], start: int, end: int) -> None:
        builder = self._builder
        self._link("image", target, "".join([value for name, value, _, _ in alt if _has_text(name)]))
        if builder.in_block:
            builder.opaque(start, end)

        def add_alt() -> None:
            for name, value, first, last in alt:
                if _has_text(name) and builder.source[first:last] == value:
                    builder.text(first, last)
                elif _has_text(name):
                    builder.opaque(first, last)

        builder.aside(add_alt)

    def _code_block(self, detail: Any, lines: list[Event], end: int) -> None:
        builder = self._builder
        builder.close()
        info = "" if detail == "Indented" else detail["Fenced"]
        if not self._masks and (info.startswith("{") or info == "mdx-code-block"):
            raise NotPlainError
        if not lines:
            return
        pieces = [(value, start) for _, value, start, _ in lines]
        if detail == "Indented" and self._masks:
            if self._masks.is_prose(pieces):
                self._enter(builder.kind)
                self._walk(Parsed(pieces))
                builder.open(self._outer_kinds.pop())
                return
            pieces = self._masks.unmasked(pieces)
        code = "".join([text for text, _ in pieces])
        builder.document.code_blocks.append(CodeBlock(language_of(info), code, pieces[0][1], end, info))


def _is_read_whole(tag: str, detail: Any) -> bool:
    if tag == "Link":
        return detail["link_type"] in ("Autolink", "Email")
    return tag in ("CodeBlock", "Image", "HtmlBlock")


def _has_text(name: str) -> bool:
    return name in ("Text", "Code", "SoftBreak")
