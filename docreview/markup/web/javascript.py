"""Finds where the JavaScript in a JSX attribute or an MDX page ends."""

import re

# An apostrophe after a letter and `//` after a colon are text between JSX tags.
_TOKEN = r"""(?x)
    [{}()\[\]] | \n(?=[ \t]*\n)
  | "(?:[^"\\\n]|\\.)*+" | '(?<!\w')(?:[^'\\\n]|\\.)*+' | `(?:[^`\\]|\\[\s\S])*+`
  | /\*(?:[^*]|\*(?!/))*+(?:\*/)? | //(?<![:\\]//).* | \\.
"""
# Each search that fails runs to the end of the page, and a page with one such fault doesn't compile anyway.
_MAX_FAILURES = 5


class Script:
    def __init__(self, source: str) -> None:
        self._source = source
        self._failures = 0

    def expression_end(self, start: int) -> int | None:
        """The end of the braces that open at `start`."""
        return self._end(start, "{", "}", stop="}")

    def statements_end(self, start: int) -> int | None:
        """The first blank line outside all brackets."""
        return self._end(start, "{([", "})]", stop="\n")

    def _end(self, start: int, openers: str, closers: str, stop: str) -> int | None:
        if self._failures >= _MAX_FAILURES:
            return None
        depth = 0
        for token in re.compile(_TOKEN).finditer(self._source, start):
            mark = self._source[token.start()]
            depth += (mark in openers) - (mark in closers)
            if mark == stop and depth <= 0:
                return token.start() if stop == "\n" else token.end()
        if stop == "\n" and depth <= 0:
            return len(self._source)
        self._failures += 1
        return None
