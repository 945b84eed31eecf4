"""Finds the cells of grid tables and simple tables. Their borders line up by width on a screen."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, islice, pairwise
from unicodedata import combining, east_asian_width

from docreview.markup.embedding import Excerpt
from docreview.markup.rst.lines import BLANK, IndentedLines

_GRID_EDGE = re.compile(r"[+|]")
_GRID_BORDER = re.compile(r"-+|=+")
_SIMPLE_BORDER = re.compile(r"=[= ]*+$")
_SIMPLE_RULE = re.compile(r"(?:=[= ]*+|-[- ]*+)$")

# The source range of a cell on each of its lines.
Cell = list[tuple[int, int]]


class Table:
    """`cells` holds the text of the cells, one below the other, and `cell_lines` the lines of each."""

    def __init__(self, source: str, cells: list[Cell], stop: int) -> None:
        self.stop = stop
        self.cells = Excerpt(source)
        for cell in cells:
            for start, end in cell:
                end = start + len(source[start:end].rstrip())
                self.cells.copy(start, end)
                self.cells.add("\n", end, end)
        self.cell_lines = list(pairwise(accumulate(map(len, cells), initial=0)))


def find_table(lines: IndentedLines, first: int, stop: int) -> Table | None:
    """The table whose top border is the line `first`."""
    if lines.text(first)[0] == "+":
        end = first + 1
        while end < stop and lines.text(end).startswith(("+", "|")):
            end += 1
        return Table(lines.source, _grid_cells(lines, first, end), end)
    end = _simple_table_stop(lines, first, stop)
    return Table(lines.source, _simple_cells(lines, first, end), end) if end > first + 1 else None


def _columns(text: str, indent: int = 0) -> Sequence[int]:
    """The screen column of each character, and of the end."""
    if text.isascii() and "\t" not in text:
        return range(indent, indent + len(text) + 1)
    return list(accumulate(text, _advance, initial=indent))


def _advance(column: int, character: str) -> int:
    if character == "\t":
        return column + 8 - column % 8
    return column + (0 if combining(character) else 2 if east_asian_width(character) in "WF" else 1)


def _grid_cells(lines: IndentedLines, first: int, stop: int) -> list[Cell]:
    cells: list[Cell] = []
    corners: dict[int, None] = {}
    above: dict[int, Cell] = {}
    for line in range(first, stop):
        text, start = lines.text(line), lines.starts[line]
        columns = _columns(text, lines.indents[line])
        marks = [found.start() for found in _GRID_EDGE.finditer(text)]
        corners |= {columns[at]: None for at in marks if text[at] == "+" and _touches_border(text, at)}
        edges = [at for at in marks if columns[at] in corners]
        keys = [columns[at] for at in edges]
        if columns[-1] - 1 not in corners:
            # The row doesn't line up with the borders, so each bar ends a cell.
            edges = [*(at for at in marks if text[at] == "|"), len(text)]
            keys = [*islice(corners, len(edges)), *range(-len(edges), 0)]
        current: dict[int, Cell] = {}
        for key, (left, right) in zip(keys, pairwise(edges), strict=False):
            if not (text[left] == "+" and _GRID_BORDER.fullmatch(text, left + 1, right)):
                cell = current[key] = above.get(key, [])
                if not cell:
                    cells.append(cell)
                cell.append((start + left + 1, start + right))
        above = current
    return cells


def _touches_border(text: str, at: int) -> bool:
    return text.startswith(("--", "==", "-+", "=+"), at + 1) or text.endswith(("--", "==", "+-", "+="), 0, at)


def _simple_table_stop(lines: IndentedLines, first: int, stop: int) -> int:
    borders = 0
    for line in range(first + 1, stop):
        if lines.match(_SIMPLE_BORDER, line):
            borders += 1
            if borders == 2 or line + 1 == stop or lines.indents[line + 1] == BLANK:
                return line + 1
    return lines.next_blank(first, stop)


def _simple_cells(lines: IndentedLines, first: int, stop: int) -> list[Cell]:
    cells: list[Cell] = []
    row: list[Cell] = []
    borders = [lines.indents[first] + found.start() for found in re.finditer("=+", lines.text(first))]
    for line in range(first + 1, stop):
        if lines.match(_SIMPLE_RULE, line):
            row = []
            continue
        text, margin = lines.source[lines.margins[line] : lines.ends[line]], lines.margins[line]
        if lines.indents[line] < borders[1]:
            row = []
        columns = _columns(text)
        reached = borders[: bisect_left(borders, columns[-1])]
        edges = [bisect_left(columns, border) for border in reached]
        # Text that runs across a border spans the columns.
        edges[1:] = [at for at in edges[1:] if text[at - 1].isspace()]
        for index, (left, right) in enumerate(pairwise([*edges, len(text)])):
            if index == len(row):
                row.append([])
                cells.append(row[-1])
            elif row[index][-1][0] < lines.margins[line - 1]:
                row[index].append((margin, margin))
            row[index].append((margin + left, margin + right))
    return cells
