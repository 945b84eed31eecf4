"""Sections, paragraphs, lists and literal blocks."""

import re

from docreview.core.limits import check_nesting
from docreview.markup.builder import DocumentBuilder
from docreview.markup.document import BlockKind, CodeBlock, Document, Snippet
from docreview.markup.rst.explicit import read_explicit
from docreview.markup.rst.inline import Inline
from docreview.markup.rst.lines import BLANK, IndentedLines

_NUMBER = r"(?:\d+|[#a-zA-Z]|[ivxlcdm]+|[IVXLCDM]+)"
_ENUMERATOR = re.compile(rf"(?:{_NUMBER}[.)]|\({_NUMBER}\))(?:\s+|$)")
_ARGUMENT = r"(?:[a-zA-Z][\w-]*+|<[^<>]++>)"
_OPTION = rf"(?:[-+][a-zA-Z0-9](?:[ ]?{_ARGUMENT})?|(?:--|/)\w[\w-]*+(?:[ =]{_ARGUMENT})?)"
_ADORNMENT = re.compile(r"([!-/:-@\[-`{-~])\1*+$")
_MARKER = re.compile(
    rf"""(?P<explicit>(?:\.\.|__)(?:\s+|$))
    |(?P<bullet>[-*+•‣⁃](?:\s+|$))
    |(?P<enumerator>{_ENUMERATOR.pattern})
    |(?P<field>:(?![:\s])(?:\\.|[^:\\`]|:(?![\s`]|$)|`[^`]*+`)++(?<!\s):(?:\s+|$))
    |(?P<option>(?>{_OPTION}(?:,\ {_OPTION})*)(?:\s\s+|\t|$))
    |(?P<doctest>>>>(?:\s|$))
    |(?P<verse>\|(?:\s+|$))
    |(?P<table>\+-[-+]++$|=++(?:\ ++=++)++$)
    |(?P<rule>(?P<mark>[!-/:-@\[-`{{-~])(?P=mark){{2,}}+$)""",
    re.VERBOSE,
)
_TYPE_FIELD = re.compile(r":(?:(?:var|kw|param)?type\s|[ry]type:|meta\s|(?:tocdepth|orphan|nosearch):)")
_FILE_FIELDS = re.compile(r"(?:\s*\n)?((?::[\w -]+:(?:[ \t].*)?(?:\n|\Z))++)")


def read(path: str, source: str) -> Document:
    builder = DocumentBuilder(path, "rst", source)
    if fields := _FILE_FIELDS.match(source):
        builder.document.front_matter = Snippet(fields[1], *fields.span(1))
    blocks = Blocks(builder)
    blocks.body(0, len(blocks.lines.indents), "paragraph")
    return builder.finish()


class Blocks:
    """Each method that reads a construct takes its first line and the limit, and returns the next line."""

    def __init__(self, builder: DocumentBuilder, depth: int = 0) -> None:
        self.builder = builder
        self.lines = IndentedLines(builder.source)
        self.inline = Inline(builder)
        self._depth = depth
        self._title_styles: list[str] = []

    def body(self, first: int, stop: int, kind: BlockKind) -> None:
        self._depth += 1
        check_nesting(self._depth)
        lines = self.lines
        margin = min(lines.indents[first:stop], default=BLANK)
        line = first
        while (line := lines.skip_blank(line, stop)) < stop:
            if lines.indents[line] > margin:
                line = self.indented(margin, line, stop, "quote")
            else:
                marker = lines.match(_MARKER, line)
                line = (marker and self._marked(marker, line, stop, kind)) or self._text(line, stop, kind)
        self._depth -= 1

    def prose(self, start: int, end: int, kind: BlockKind) -> None:
        self.builder.open(kind)
        self.inline.read(start, end)

    def code(self, first: int, stop: int, language: str = "", info: str = "") -> None:
        lines = self.lines
        if (first := lines.skip_blank(first, stop)) < stop:
            block = CodeBlock(language, lines.code(first, stop), *lines.span(first, stop), info)
            self.builder.document.code_blocks.append(block)

    def indented(self, margin: int, first: int, stop: int, kind: BlockKind) -> int:
        end = self.lines.deeper_than(margin, first, stop)
        self.body(first, end, kind)
        return end

    def _marked(self, marker: re.Match[str], line: int, stop: int, kind: BlockKind) -> int | None:
        """None if the line only looks like the start of a construct."""
        lines, name = self.lines, marker.lastgroup
        if name == "table":
            return self._table(line, stop)
        if name == "rule":
            return self._overlined(line, stop)
        if name == "doctest":
            end = lines.next_blank(line, stop)
            self.code(line, end, "pycon")
            return end
        end = lines.deeper_than(lines.indents[line], line + 1, stop)
        if name == "explicit":
            return read_explicit(self, marker, line, end, kind)
        if end == line + 1:
            if name == "option" and marker.end() == lines.ends[line]:
                return None
            runs_on = end < stop and lines.indents[end] != BLANK
            if name == "enumerator" and runs_on and not lines.match(_ENUMERATOR, end):
                return None
        if name == "verse":
            self.prose(marker.end(), lines.ends[end - 1], kind)
        elif not (name == "field" and lines.match(_TYPE_FIELD, line)):
            if name == "option":
                self.builder.document.inline_code.append(Snippet(marker[0].strip(), *marker.span()))
            lines.drop_marker(line, marker.end(), end, aligned=name in ("bullet", "enumerator"))
            self.body(line, end, kind if kind == "table-cell" else "list-item")
        return end

    def _table(self, line: int, stop: int) -> int | None:
        from docreview.markup.embedding import embed
        from docreview.markup.rst.tables import find_table

        table = find_table(self.lines, line, stop)
        if table is None:
            return None
        # A cell's lines lie apart in the source, so the cells are read from a copy, one below the other.
        builder = DocumentBuilder(self.builder.document.path, "rst", table.cells.text())
        blocks = Blocks(builder, self._depth)
        for first, end in table.cell_lines:
            blocks.body(first, end, "table-cell")
        embed(self.builder, builder.finish(), table.cells.offsets)
        return table.stop

    def _overlined(self, line: int, stop: int) -> int | None:
        lines = self.lines
        if line + 1 == stop or lines.indents[line + 1] == BLANK:
            return line + 1
        if line + 2 < stop and lines.match(_ADORNMENT, line + 2):
            return self._title(line, line + 1)
        return None

    def _title(self, first: int, line: int) -> int:
        lines, builder = self.lines, self.builder
        style = builder.source[lines.starts[line + 1]] * (line - first + 1)
        if style not in self._title_styles:
            self._title_styles.append(style)
        builder.open("heading")
        mark = builder.mark()
        self.inline.read(*lines.span(line, line + 1))
        builder.heading(self._title_styles.index(style) + 1, mark, *lines.span(first, line + 2))
        return line + 2

    def _text(self, line: int, stop: int, kind: BlockKind) -> int:
        lines, indents = self.lines, self.lines.indents
        indent, end = indents[line], line + 1
        underline = end < stop and indents[end] == indent and lines.match(_ADORNMENT, end)
        if underline and len(underline[0]) >= min(4, len(lines.text(line))):
            return self._title(line, line)
        while end < stop and indents[end] == indent:
            end += 1
        start, text_end = lines.span(line, end)
        if lines.source.endswith("::", start, text_end) and not lines.source.endswith(
            "\\::", start, text_end
        ):
            # "Example::" keeps one colon, and "Example ::" none.
            keeps_colon = text_end - start > 2 and not lines.source[text_end - 3].isspace()
            self.prose(start, text_end - 2 + keeps_colon, kind)
            return self._literal(indent, end, stop)
        if end == line + 1 < stop and indent < indents[end] != BLANK:
            classifier = lines.source.find(" : ", start, text_end)
            self.prose(start, text_end if classifier < 0 else classifier, "label")
            return self.indented(indent, end, stop, kind if kind == "table-cell" else "list-item")
        self.prose(start, text_end, kind)
        return end

    def _literal(self, indent: int, line: int, stop: int) -> int:
        lines = self.lines
        end = lines.deeper_than(indent, line, stop)
        if end == line and (first := lines.skip_blank(line, stop)) < stop:
            # Without indentation, each line of a literal block starts with the same punctuation mark.
            quote = lines.text(first)[0]
            marker = lines.match(_MARKER, first)
            if _ADORNMENT.match(quote) and not (marker and marker.lastgroup in ("explicit", "rule")):
                end = first
                while end < stop and lines.text(end).startswith(quote):
                    end += 1
        self.code(line, end)
        return end
