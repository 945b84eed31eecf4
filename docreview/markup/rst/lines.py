"""The lines of a text, with the indentation that gives reStructuredText its structure."""

import re
import sys
from itertools import accumulate
from textwrap import dedent

# A blank line counts as deeper than any other, so it never ends an indented block.
BLANK = sys.maxsize


class IndentedLines:
    """`starts` and `ends` leave out the space around each line. Ranges of lines exclude `stop`."""

    def __init__(self, source: str) -> None:
        self.source = source
        lines = source.split("\n")
        self.margins = list(accumulate([len(line) + 1 for line in lines], initial=0))
        widths = [len(line) - len(line.lstrip()) for line in lines]
        self.starts = [margin + width for margin, width in zip(self.margins, widths, strict=False)]
        self.ends = [margin + len(line.rstrip()) for margin, line in zip(self.margins, lines, strict=False)]
        self.indents = [
            BLANK if width == len(line) else len(line[:width].expandtabs()) if "\t" in line else width
            for line, width in zip(lines, widths, strict=True)
        ]

    def text(self, line: int) -> str:
        return self.source[self.starts[line] : self.ends[line]]

    def match(self, pattern: re.Pattern[str], line: int) -> re.Match[str] | None:
        return pattern.match(self.source, self.starts[line], self.ends[line])

    def span(self, first: int, stop: int) -> tuple[int, int]:
        return self.starts[first], self.ends[stop - 1]

    def skip_blank(self, line: int, stop: int) -> int:
        while line < stop and self.indents[line] == BLANK:
            line += 1
        return line

    def next_blank(self, line: int, stop: int) -> int:
        while line < stop and self.indents[line] != BLANK:
            line += 1
        return line

    def deeper_than(self, indent: int, first: int, stop: int) -> int:
        """Where the lines from `first` stop being indented past `indent`, without trailing blank ones."""
        indents, line = self.indents, first
        while line < stop and indents[line] > indent:
            line += 1
        while line > first and indents[line - 1] == BLANK:
            line -= 1
        return line

    def drop_marker(self, line: int, marker_end: int, stop: int, aligned: bool = False) -> None:
        """Make the text after a marker the first line of the block that the marker opens.

        The text of a list item is `aligned`: its own column sets the indentation of the block.
        """
        if marker_end >= self.ends[line]:
            self.indents[line] = BLANK
        else:
            below = min(self.indents[line + 1 : stop], default=BLANK)
            if aligned or below == BLANK:
                marker = " " * (self.indents[line] % 8) + self.source[self.starts[line] : marker_end]
                below = min(below, self.indents[line] // 8 * 8 + len(marker.expandtabs()))
            elif self.source.endswith("::", marker_end, self.ends[line]) and self.indents[line + 1] == BLANK:
                # The lines below are a literal block, even if no later line shows a shallower margin.
                below -= self.indents[self.skip_blank(line + 1, stop)] == below
            self.indents[line] = below
        self.starts[line] = marker_end

    def code(self, first: int, stop: int) -> str:
        return dedent(self.source[self.margins[first] : self.ends[stop - 1]].expandtabs()) + "\n"
