"""Sections, paragraphs, lists and delimited blocks."""

import re

from docreview.core.limits import check_nesting
from docreview.markup.asciidoc import syntax
from docreview.markup.asciidoc.attributes import Attributes
from docreview.markup.asciidoc.delimited import VERBATIM_STYLES, read_delimited, read_verbatim
from docreview.markup.asciidoc.inline import ANCHOR, Inline
from docreview.markup.asciidoc.macros import read_macro
from docreview.markup.builder import DocumentBuilder
from docreview.markup.document import BlockKind, Document, Snippet

_FRONT_MATTER = re.compile(r"---\n(\w[\w-]*:.*?)^---$", re.DOTALL | re.MULTILINE)
_SENTENCE_END = re.compile(r"[a-z]{3}[.!?]$")
_UNDERLINE = re.compile(r"\n([=~^+-])\1++$", re.MULTILINE)


def read(path: str, source: str) -> Document:
    builder = DocumentBuilder(path, "asciidoc", source)
    if front := _FRONT_MATTER.match(source):
        builder.document.front_matter = Snippet(front[1], *front.span(1))
    Blocks(Inline(builder), len(source), "paragraph", 0).read(front.end() if front else 0)
    return builder.finish()


class Blocks:
    """Reads the blocks up to `end`. Each method that reads one returns the offset after it."""

    def __init__(self, inline: Inline, end: int, kind: BlockKind, depth: int) -> None:
        check_nesting(depth)
        self.inline, self.builder, self.source = inline, inline.builder, inline.source
        self.document = self.builder.document
        self.end, self.kind, self.depth = end, kind, depth
        self.attributes = Attributes(self.source)
        self.in_list = False
        # What the block above makes of the next one: a term's "description", or "attached" to an item.
        self.role = ""
        # The authors and the revision may follow the document's title, until a blank line.
        self.bylines = 0

    def read(self, at: int) -> None:
        while at < self.end:
            line = syntax.LINE.match(self.source, at, self.end)
            if line and line.lastgroup in ("blank", "comment", "directive", "entry", "attributes", "title"):
                at = self._preamble(line)
            else:
                at = self._block(line, at)
                self.attributes = Attributes(self.source)

    def nested(self, end: int, kind: BlockKind) -> "Blocks":
        return Blocks(self.inline, end, kind, self.depth + 1)

    def _line_end(self, at: int) -> int:
        end = self.source.find("\n", at, self.end)
        return self.end if end < 0 else end

    def prose(self, start: int, end: int, kind: BlockKind) -> None:
        self.builder.open(kind)
        self.inline.read(start, end)

    def _preamble(self, line: re.Match[str]) -> int:
        """Read a line that leaves the attributes for the block below."""
        start, end = line.span()
        if line.lastgroup == "blank":
            self.bylines *= end - start == 1
        elif line.lastgroup == "title":
            end = self._line_end(start)
            self.prose(start + 1, end, "label")
        elif line.lastgroup == "attributes":
            if anchor := ANCHOR.match(self.source, start, end):
                self.attributes.ranges["id"] = anchor.span("id")
                self.inline.anchor(*anchor.span("id"))
            elif identifier := self.attributes.read_block_line(start + 1, start + line[0].rindex("]")):
                self.inline.anchor(*identifier)
        elif line.lastgroup in ("comment", "directive") and (text := self.unrendered_line(start, end)):
            self.nested(text[1], self.kind).read(text[0])
        return end

    def unrendered_line(self, start: int, end: int) -> tuple[int, int] | None:
        """Read a comment or a preprocessor directive. Returns the text of a one-line conditional."""
        found = syntax.DIRECTIVE.match(self.source, start, end)
        if self.source.startswith("//", start):
            self.document.comments.append(Snippet(self.source[start + 2 : end], start, end))
        elif found and found["name"] == "include":
            self._macro(found)
        elif found and found["name"].endswith("def") and found["content"]:
            return found.span("content")
        return None

    def _macro(self, found: re.Match[str]) -> None:
        read_macro(self.inline, found["name"], found.span(), found.span("target"), found.span("content"))

    def _block(self, line: re.Match[str] | None, at: int) -> int:
        name = line.lastgroup if line else None
        role, self.role = self.role, "attached" if line and line[0].rstrip() == "+" else ""
        if line and name == "delimiter":
            return read_delimited(self, line)
        if self.attributes.style in VERBATIM_STYLES:
            return self._verbatim_paragraph(at, syntax.VERBATIM_BREAK)
        if line is None:
            return self._unmarked(at, role)
        if name == "heading":
            return self._heading(len(line[0].rstrip()), at, line.end(), self._line_end(at))
        if name == "item":
            self.in_list = True
            return self._paragraph(line.end(), self._item_kind())
        if name == "admonition":
            return self._paragraph(line.end(), self.kind)
        if name == "quote":
            return self._quoted(line)
        if name == "macro":
            self.builder.open(self.kind)
            self._macro(line)
        return line.end()

    def _item_kind(self) -> BlockKind:
        return self.kind if self.kind == "table-cell" else "list-item"

    def _unmarked(self, at: int, role: str) -> int:
        source, end = self.source, self._line_end(at)
        text = source[at:end]
        mark = syntax.TERM_MARK.search(source, at + 1, end) if "::" in text or ";;" in text else None
        if mark and source.count("`", at, mark.start()) % 2 == 0:
            self.prose(at, mark.start(), "label")
            self.in_list, self.role = True, "description" if mark.end() == end else ""
            return end if self.role else self._paragraph(mark.end(), self._item_kind())
        if self.bylines and not _SENTENCE_END.search(text):
            self.bylines -= 1
            return end
        if role == "description":
            return self._paragraph(at, self._item_kind())
        if text[0] in " \t" and self.attributes.style not in ("normal", "verse"):
            return self._verbatim_paragraph(
                at, syntax.LIST_TEXT_BREAK if self.in_list else syntax.PARAGRAPH_BREAK
            )
        self.in_list = self.in_list and role == "attached"
        underline = _UNDERLINE.match(source, end, self.end) if self.depth == 0 else None
        if underline and abs(len(underline[0]) - 1 - len(text)) < 2 and text[-1] not in ":.":
            return self._heading("=-~^+".index(underline[1]) + 1, at, at, underline.end())
        return self._paragraph(at, "quote" if self.attributes.style in ("quote", "verse") else self.kind)

    def _heading(self, level: int, start: int, title_start: int, end: int) -> int:
        title = self.source[title_start : self._line_end(title_start)].rstrip()
        title = title.removesuffix(" " + self.source[start] * level) if title_start > start else title
        anchors = self.document.anchors
        known = len(anchors)
        self.builder.open("heading")
        mark = self.builder.mark()
        self.inline.read(title_start, title_start + len(title))
        trailing_id = anchors[-1].text if len(anchors) > known and title.endswith("]]") else None
        self.builder.heading(level, mark, start, end, self.attributes.get("id") or trailing_id)
        self.in_list = False
        self.bylines = 2 if level == 1 and len(self.document.headings) == 1 else 0
        return end

    def _paragraph(self, at: int, kind: BlockKind, breaks: re.Pattern[str] | None = None) -> int:
        breaks = breaks or (syntax.LIST_TEXT_BREAK if self.in_list else syntax.PARAGRAPH_BREAK)
        self.builder.open(kind)
        while (found := breaks.search(self.source, at, self.end)) and found["aside"]:
            self.inline.read(at, found.start())
            if text := self.unrendered_line(*found.span("aside")):
                self.builder.replace(" ", found.start(), found.start() + 1)
                self.inline.read(*text)
            at = found.end()
        end = found.start() if found else self.end
        if "hardbreaks" in self.attributes.options or self.attributes.style == "verse":
            while (line_end := self._line_end(at)) < end:
                self.inline.read(at, line_end)
                at = line_end + 1
                self.builder.line_break(line_end, at)
        self.inline.read(at, end)
        return end

    def _quoted(self, line: re.Match[str]) -> int:
        self.builder.open("quote")
        found: re.Match[str] | None = line
        while found and found.lastgroup == "quote":
            end = self._line_end(found.end())
            item = syntax.LINE.match(self.source, found.end(), end)
            if end == found.end() or item:
                self.builder.close()
            self.inline.read(item.end() if item else found.end(), min(end + 1, self.end))
            found = syntax.LINE.match(self.source, end + 1, self.end)
        return end

    def _verbatim_paragraph(self, start: int, breaks: re.Pattern[str]) -> int:
        found = breaks.search(self.source, start, self.end)
        end = found.start() if found else self.end
        read_verbatim(self, start, end)
        return end

    def plain_paragraphs(self, at: int) -> None:
        """Read text in which only inline markup counts."""
        while at < self.end:
            at = self._paragraph(at, self.kind, syntax.CELL_TEXT_BREAK) + 1
