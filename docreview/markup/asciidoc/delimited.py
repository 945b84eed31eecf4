"""Blocks between two delimiter lines, and paragraphs that a style makes verbatim."""

import re
from textwrap import dedent
from typing import TYPE_CHECKING

from docreview.markup.asciidoc import syntax
from docreview.markup.asciidoc.tables import table_cells
from docreview.markup.document import CodeBlock, Snippet

if TYPE_CHECKING:
    from docreview.markup.asciidoc.blocks import Blocks

VERBATIM_STYLES = frozenset(
    "comment source listing literal pass stem latexmath asciimath plantuml ditaa graphviz mermaid".split()
)
_CALLOUTS = re.compile(r"(?:(?://|#|--|;;) ?)?(?:<(?:\d++|\.|!--\d++--)> ?){1,9}$", re.MULTILINE)


def read_delimited(blocks: "Blocks", line: re.Match[str]) -> int:
    """Returns the offset after the block. One that isn't closed runs to the end of its container."""
    delimiter = "```" if line[0][0] == "`" else line[0].rstrip()
    end, after = _closing_line(blocks.source, delimiter, line.end(), blocks.end)
    start, mark, style = min(line.end() + 1, end), delimiter[0], blocks.attributes.style
    if mark == "/":
        blocks.document.comments.append(Snippet(blocks.source[start:end], line.start(), after))
    elif mark in "|,:!":
        _read_table(blocks, line.end(), end, mark)
    elif mark == "`":
        read_verbatim(blocks, start, end, line[0][3:].partition(",")[0].strip())
    elif (mark in "-.+" and delimiter != "--") or (style in VERBATIM_STYLES and mark == "-"):
        read_verbatim(blocks, start, end)
    elif style == "verse":
        verse = blocks.nested(end, "quote")
        verse.attributes = blocks.attributes
        verse.plain_paragraphs(start)
    else:
        blocks.nested(end, "quote" if mark == "_" else blocks.kind).read(start)
    return after


def _closing_line(source: str, delimiter: str, at: int, end: int) -> tuple[int, int]:
    while (at := source.find(f"\n{delimiter}", at, end)) >= 0:
        if rest := syntax.LINE_END.match(source, at + 1 + len(delimiter), end):
            return at, rest.end()
        at += 1
    return end, end


def read_verbatim(blocks: "Blocks", start: int, end: int, language: str = "") -> None:
    attributes, text = blocks.attributes, blocks.source[start:end]
    if attributes.style == "comment":
        blocks.document.comments.append(Snippet(text, start, end))
        return
    if attributes.style in ("source", ""):
        language = language or attributes.get("1") or attributes.get("language") or ""
    directives = list(syntax.DIRECTIVE.finditer(blocks.source, start, end)) if "::" in text else []
    for directive in directives:
        blocks.unrendered_line(*directive.span())
    if directives or attributes.get("subs"):
        # The page shows other text than this, so this need not parse.
        language = ""
    if start < end:
        text = dedent(_CALLOUTS.sub("", text) if ">" in text else text) + "\n"
        blocks.document.code_blocks.append(CodeBlock(language.lower(), text, start, end))


def _read_table(blocks: "Blocks", start: int, end: int, mark: str) -> None:
    for cell_start, cell_end, style in table_cells(blocks.source, start, end, mark, blocks.attributes):
        text = blocks.source[cell_start:cell_end].strip()
        if not text:
            continue
        if style in ("l", "m"):
            blocks.builder.open("table-cell")
            blocks.inline.monospace(cell_start, cell_end, cell_start, cell_end)
        elif style == "a":
            blocks.nested(cell_end, "table-cell").read(blocks.source.index(text[0], cell_start))
        elif "\n" in text or "::" in text or text.startswith("//"):
            blocks.nested(cell_end, "table-cell").plain_paragraphs(cell_start)
        else:
            blocks.prose(cell_start, cell_end, "table-cell")
