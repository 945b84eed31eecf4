"""Finds the cells of a table, and the style of each."""

import re
from collections.abc import Iterator

from docreview.markup.asciidoc.attributes import Attributes
from docreview.markup.separated import separated_cells

_SPECIFIER = re.compile(
    r"(?<=\s)(?:(?P<columns>\d{1,2})?(?:\.(?P<rows>\d{1,2}))?(?P<operator>[*+]))?"
    r"[<^>]?(?:\.[<^>])?(?P<style>[adehlms])?\Z"
)
_COLUMN = re.compile(r"(?:(\d{1,3})\*)?[^a-z]*([a-z]?)")
_IMPLICIT_HEADER = re.compile(r"\n.+\n[ \t]*\n")
_SEPARATORS = {"csv": ",", "dsv": ":", "tsv": "\t"}
# Columns past this one have no style of their own.
_STYLED_COLUMNS = 100


def table_cells(
    source: str, start: int, end: int, mark: str, attributes: Attributes
) -> Iterator[tuple[int, int, str]]:
    """Each cell's range and style letter. `mark` is the first character of the table's delimiter."""
    mark = _SEPARATORS.get(attributes.get("format") or "", mark)
    separator = (attributes.get("separator") or mark).replace("\\t", "\t")
    if mark in _SEPARATORS.values():
        for cell_start, cell_end in separated_cells(source, start, end, separator):
            yield cell_start, cell_end, ""
        return
    has_header = "header" in attributes.options or (
        "noheader" not in attributes.options and _IMPLICIT_HEADER.match(source, start, end) is not None
    )
    columns = _Columns(attributes.get("cols") or "", has_header)
    style = ""
    for found in re.compile(rf"\n//.*|(?P<bar>{re.escape(separator)})").finditer(source, start, end):
        at = found.start()
        if found["bar"] and source[at - 1] != "\\":
            specifier = _SPECIFIER.search(source, max(start, at - 12), at)
            yield start, specifier.start() if specifier else at, style
            start, style = found.end(), columns.place(specifier)
    yield start, end, style


class _Columns:
    """Follows cells through the grid, to give each the style of its column."""

    def __init__(self, cols: str, has_header: bool) -> None:
        self._styles: list[str] = []
        for column in re.split("[,;]", cols)[:_STYLED_COLUMNS]:
            if found := _COLUMN.match(column.strip()):
                self._styles += [found[2]] * int(found[1] or 1)
        del self._styles[_STYLED_COLUMNS:]
        # Places count along the rows. Cells from above take some of them.
        self._place = 0
        self._taken_until = [0] * len(self._styles)
        self._body_start = len(self._styles) if has_header else 0

    def place(self, specifier: re.Match[str] | None) -> str:
        own_style = specifier and specifier["style"]
        if not any(self._styles):
            return own_style or ""
        count = len(self._styles)
        while self._place < self._taken_until[self._place % count]:
            self._place += 1
        first = self._place
        self._place += min(int((specifier and specifier["columns"]) or 1), count)
        if specifier and specifier["rows"]:
            for place in range(first, self._place):
                self._taken_until[place % count] = place + (int(specifier["rows"]) - 1) * count + 1
        return own_style or ("" if first < self._body_start else self._styles[first % count])
