"""Jupyter notebooks. Only Markdown cells are prose, and positions count in the JSON file."""

from collections.abc import Iterator

from docreview.markup.builder import DocumentBuilder
from docreview.markup.document import CodeBlock, Document
from docreview.markup.embedding import Excerpt, embed_markdown
from docreview.markup.scalars import ITEM, check_json, json_scalar, json_strings

# Format 3 keeps its cells in worksheets.
_CELL_PATHS = (["cells", ITEM], ["worksheets", ITEM, "cells", ITEM])


def read(path: str, source: str) -> Document:
    cells = list(_cells(source))
    check_json(source)
    builder = DocumentBuilder(path, "notebook", source)
    for cell_type, strings in cells:
        excerpt = Excerpt(source)
        for string in strings:
            json_scalar(source, *string).add_to(excerpt)
        if cell_type == "markdown":
            embed_markdown(builder, excerpt)
        else:
            # No language: a cell may hold magics and shell commands, which don't parse.
            start, end = strings[0][0] + 1, strings[-1][1] - 1
            builder.document.code_blocks.append(CodeBlock("", excerpt.text(), start, end))
    document = builder.finish()
    # An attachment is stored in the notebook itself.
    document.links = [link for link in document.links if not link.target.startswith("attachment:")]
    return document


def _cells(source: str) -> Iterator[tuple[str, list[tuple[int, int]]]]:
    """Each cell's type, and the ranges of the strings of its source."""
    cell_type = ""
    strings: list[tuple[int, int]] = []
    for keys, start, end in json_strings(source):
        cell_path = _CELL_PATHS[keys[:1] == ["worksheets"]]
        if keys[: len(cell_path)] != cell_path:
            continue
        inside = keys[len(cell_path) :]
        if not inside:
            if strings:
                yield cell_type, strings
            cell_type, strings = "", []
        elif inside == ["cell_type"]:
            cell_type = source[start + 1 : end - 1]
        elif inside in (["source"], ["source", ITEM]) and start < end:
            strings.append((start, end))
