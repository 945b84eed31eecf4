"""Splits a tag into its name and attributes, with exact positions.

html.parser gives no position for an attribute, knows neither JSX nor templates inside a tag,
and takes quadratic time on tags that never close.
"""

import re

from msgspec import Struct

from docreview.markup.document import Snippet
from docreview.markup.web.javascript import Script
from docreview.markup.web.page import unescape

_NAME = re.compile(r"<(/?)([A-Za-z][\w.-]*+(?::[\w.-]++)?)(?:(/?>)|(?=\s))")
# A quoted value may hold a template that has quotes of its own.
_PART = re.compile(
    r"""\s*+(?:(?P<end>/?>)|(?P<brace>\{)|(?P<name>[^\s"'<>/={}`,]++)(?:\s*+=\s*+(?:"""
    r"""(?P<quoted>"(?:[^"{]++|\{[{%][^{}\n]*+\}\}?|\{)*+"|'[^']*+')|(?P<bare>[^\s"'<>{`]++))?)?)"""
)
_MAX_ATTRIBUTES = 200


class Tag(Struct, gc=False):
    name: str
    start: int
    end: int
    closes: bool
    is_empty: bool
    attributes: dict[str, Snippet]


def parse_tag(source: str, start: int, script: Script) -> Tag | None:
    opening = _NAME.match(source, start)
    if not opening:
        return None
    attributes: dict[str, Snippet] = {}
    position, ending, name = opening.end(), opening[3], ""
    for _ in range(_MAX_ATTRIBUTES):
        if ending:
            return Tag(opening[2], start, position, bool(opening[1]), ending == "/>", attributes)
        part = _PART.match(source, position)
        if not part:
            break
        position, ending = part.end(), part["end"]
        if part["name"]:
            name = part["name"].lower()
            attributes[name] = _value(part)
        elif part["brace"]:
            opened, end = position - 1, script.expression_end(position - 1)
            if end is None:
                break
            position = end
            if source[opened - 1] == "=":
                attributes[name] = Snippet(source[opened:end], opened, end)
    return None


def _value(part: re.Match[str]) -> Snippet:
    if part["quoted"]:
        return Snippet(unescape(part["quoted"][1:-1]), part.start("quoted") + 1, part.end() - 1)
    if part["bare"]:
        return Snippet(unescape(part["bare"]), *part.span("bare"))
    return Snippet("", part.end(), part.end())
