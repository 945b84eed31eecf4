"""Where a line stands in a program, judged by indentation so that it holds for any language."""

import re

from docreview.core.text import Lines, one_line

_HANDLER = re.compile(r"[\s}]*(?:except|catch|rescue|finally)\b")
# A function, a method, or a test as JavaScript writes one.
_DEFINITION = re.compile(
    r"\s*(?:[a-z]+ ){0,3}(?:def|class|function|func|fn|fun)\b|\s*(?:it|test|describe)[.(]"
    r"|\s*(?:public|private|protected) "
)
_NO_CODE = re.compile(r"\W*$|\s*(?:#|//|/\*|\*)")
_WIDTH = 200


class Outline:
    def __init__(self, lines: Lines) -> None:
        self._anchors: list[str] = []
        # The open blocks: each one's indentation, and the definition that it belongs to.
        blocks: list[tuple[int, str]] = []
        previous = ""
        for number in range(1, len(lines) + 1):
            line = lines.text(number)[:_WIDTH]
            indent = len(line) - len(line.lstrip())
            is_code = not _NO_CODE.match(line) and not line.startswith(")", indent)
            while is_code and blocks and blocks[-1][0] >= indent:
                blocks.pop()
            owner = blocks[-1][1] if blocks and indent else ""
            self._anchors.append(f"{owner} {previous}" if _HANDLER.match(line) else owner)
            if is_code:
                blocks.append((indent, line if not blocks or _DEFINITION.match(line) else owner))
                previous = line

    def anchor(self, line: int) -> str:
        """The head of the definition around the line. An error handler adds the statement that it guards."""
        return one_line(self._anchors[line - 1])
