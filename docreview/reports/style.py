"""Colour for the terminal. Rich isn't used here: importing it costs more than scanning a page."""

import os
from typing import TextIO

from docreview.core.text import printable

_CODES = {
    "bold": "1",
    "dim": "2",
    "error": "1;31",
    "good": "32",
    "warning": "33",
    "info": "34",
    "command": "36",
}


class Paint:
    """Call it with text and a style. It also makes any text safe to print."""

    def __init__(self, stream: TextIO) -> None:
        wanted = stream.isatty() and os.environ.get("TERM") != "dumb"
        self._colour = bool(os.environ.get("FORCE_COLOR") or wanted) and not os.environ.get("NO_COLOR")

    def __call__(self, text: str, style: str | None = None) -> str:
        if not text.isprintable():
            text = printable(text).replace("\n", " ")
        # A CI runner reads `##[` anywhere in a line as a command, so a page could otherwise issue one.
        if "##[" in text:
            text = text.replace("##[", "## [")
        return f"\x1b[{_CODES[style]}m{text}\x1b[0m" if style and self._colour else text
