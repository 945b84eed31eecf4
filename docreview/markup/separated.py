"""Finds the cells of a table that is written as comma-separated values."""

import re
from collections.abc import Iterator


def separated_cells(source: str, start: int, end: int, separator: str = ",") -> Iterator[tuple[int, int]]:
    """The range of each cell that isn't empty, without its quotation marks."""
    mark = re.escape(separator)
    cell = re.compile(rf'"((?:[^"]|"")*+)"(?= *(?:[{mark}\n]|\Z))|((?:\\.|[^\s{mark}])(?:\\.|[^\n{mark}])*+)')
    for found in cell.finditer(source, start, end):
        yield found.span(found.lastindex or 0)
