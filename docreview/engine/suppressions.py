"""Comments that switch rules off for a line, a range or a file."""

import re
from bisect import bisect_right
from typing import TYPE_CHECKING

from docreview.core.findings import Finding
from docreview.engine.imported import style_of
from docreview.markup.document import Document

if TYPE_CHECKING:
    from docreview.engine.vale_comments import ValeComments

_DIRECTIVE = re.compile(
    r"\s*docreview[-: ]+(disable-next-line|disable-line|disable-file|disable|enable)(?![\w-])(.*)",
    re.DOTALL | re.IGNORECASE,
)
_EVERY_RULE = "*"


class Suppressions:
    def __init__(self, document: Document) -> None:
        # Each directive's text, by its line.
        self.directives: list[tuple[int, str]] = []
        # The rule ids and dimensions that directives name, each with its line.
        self.names: list[tuple[int, str]] = []
        self._file: set[str] = set()
        self._lines: dict[int, set[str]] = {}
        self._switches: dict[str, list[tuple[tuple[int, int], bool]]] = {}
        for comment in sorted(document.comments, key=lambda comment: comment.start):
            if found := _DIRECTIVE.match(comment.text):
                self._add(document, found, comment.start, comment.end)
        self.vale: ValeComments | None = None
        if "vale " in document.source:
            from docreview.engine import vale_comments

            self.vale = vale_comments.ValeComments(document)
            self.directives = sorted(self.directives + self.vale.directives)

    def hides(self, finding: Finding) -> bool:
        names = {finding.rule, style_of(finding.rule), finding.dimension, _EVERY_RULE}
        if names & self._file or names & self._lines.get(finding.line, set()):
            return True
        latest = ((0, 0), False)
        for name in names & self._switches.keys():
            switches = self._switches[name]
            if index := bisect_right(switches, ((finding.line, finding.col), True)):
                latest = max(latest, switches[index - 1])
        return latest[1]

    def _add(self, document: Document, found: re.Match[str], start: int, end: int) -> None:
        action = found[1].lower()
        position = document.lines.position(start)
        # Whatever follows " -- " is the writer's reason.
        names = re.findall(r"\w[\w.-]*", re.split(r"\s(?:--|—)", found[2])[0])
        self.directives.append((position[0], found[0].strip()))
        self.names += [(position[0], name) for name in names]
        names = names or [_EVERY_RULE]
        if action == "disable-file":
            self._file.update(names)
        elif action == "disable-line":
            self._lines.setdefault(position[0], set()).update(names)
        elif action == "disable-next-line":
            line = document.lines.number(end - 1) + 1
            while line < len(document.lines) and not document.lines.text(line).strip():
                line += 1
            self._lines.setdefault(line, set()).update(names)
        else:
            for name in names:
                self._switches.setdefault(name, []).append((position, action == "disable"))
