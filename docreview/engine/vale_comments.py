"""Vale's comments, such as `vale off` and `vale Style.Rule = NO`."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from docreview.core.findings import Finding
from docreview.core.text import one_line
from docreview.engine.imported import style_of
from docreview.engine.matching import within
from docreview.markup.document import Document, Snippet

_DIRECTIVE = re.compile(
    r"vale (?:(?P<all>on|off)|styles? ?= ?(?P<styles>.*)"
    r"|(?P<name>[\w.-]+) ?(?P<matches>\[.*\])? ?= ?(?P<state>YES|NO|on|off))"
)
# AsciiDoc's own comments never reach Vale, so writers pass HTML ones through.
_PASSED_THROUGH = re.compile(r"<!--\s*(vale [^<>]*)-->")
_EVERY_RULE, _OTHER_STYLES = "*", "*.*"
_WORDING = ("clarity", "readability", "style")

Position = tuple[int, int]


class ValeComments:
    def __init__(self, document: Document) -> None:
        # Each directive's text, by its line.
        self.directives: list[tuple[int, str]] = []
        # Where each name is switched off or on again, in order.
        self._switches: dict[str, list[tuple[Position, bool]]] = {}
        for comment in sorted(_comments(document), key=lambda comment: comment.start):
            if found := _DIRECTIVE.fullmatch(one_line(comment.text)):
                position = document.lines.position(comment.start)
                self.directives.append((position[0], found[0]))
                for name, is_off in _switches(found):
                    self._switches.setdefault(name, []).append((position, is_off))

    def hides(self, finding: Finding, *, is_vale_rule: bool) -> bool:
        """`vale off` also silences our own advice on wording, but none of our errors."""
        if not is_vale_rule:
            is_advice = finding.dimension in _WORDING and finding.severity != "error"
            return is_advice and self._latest(_EVERY_RULE, finding)[1]
        names = (_EVERY_RULE, finding.rule, f"{finding.rule}[{one_line(finding.match)}]")
        by_style, by_others = (
            self._latest(style_of(finding.rule), finding),
            self._latest(_OTHER_STYLES, finding),
        )
        is_style_off = by_others[1] if by_others[0] > by_style[0] else by_style[1]
        return is_style_off or any(self._latest(name, finding)[1] for name in names)

    def _latest(self, name: str, finding: Finding) -> tuple[Position, bool]:
        switches = self._switches.get(name, [])
        index = bisect_right(switches, ((finding.line, finding.col), True))
        return switches[index - 1] if index else ((0, 0), False)


def _comments(document: Document) -> list[Snippet]:
    if document.format != "asciidoc":
        return document.comments
    in_code = [(block.start, block.end) for block in document.code_blocks]
    passed = [Snippet(found[1], *found.span()) for found in _PASSED_THROUGH.finditer(document.source)]
    return document.comments + [one for one in passed if not within(in_code, one.start, one.end)]


def _switches(found: re.Match[str]) -> Iterator[tuple[str, bool]]:
    if found["all"]:
        yield _EVERY_RULE, found["all"] == "off"
    elif found["name"]:
        matches = re.findall(r'"([^"]*)"', found["matches"] or "")
        for name in [f"{found['name']}[{match}]" for match in matches] or [found["name"]]:
            yield name, found["state"] in ("NO", "off")
    else:
        yield _OTHER_STYLES, True
        yield from ((style.strip(), False) for style in found["styles"].split(","))
