"""The strings of JSON and YAML, each with the position of every character."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from docreview.core.errors import UnreadableError
from docreview.core.limits import check_nesting
from docreview.markup.embedding import Excerpt

# Stands in a path of keys for the place of an item in a list.
ITEM = ""

_JSON_TOKEN = re.compile(r'("(?:[^"\\]++|\\.)*+"?)(\s*+:)?|[\[\]{}]', re.DOTALL)
_ESCAPE = r"\\(?:u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|x\w{2}|u\w{4}|U\w{8}|.)"
_BREAKS = r"\n\x85\u2028\u2029"
# What is written as it reads, and what is escaped, by the quotation mark.
_PARTS = {
    '"': re.compile(rf"(?P<escape>{_ESCAPE})|[^\\{_BREAKS}]++"),
    "'": re.compile(rf"(?P<escape>'')|[^'{_BREAKS}]++"),
    "": re.compile(rf"[^{_BREAKS}]++"),
}
_ESCAPED = dict(zip("0abtnvfreN_LP", "\0\a\b\t\n\v\f\r\x1b\x85\xa0\u2028\u2029", strict=True))


class Scalar(NamedTuple):
    """`start` and `end` cover the text as written, without its quotation marks."""

    value: str
    start: int
    end: int
    quote: str

    def add_to(self, excerpt: Excerpt) -> None:
        """Add the value. Its parts appear in the order that they are written, with only spaces between."""
        source = excerpt.source
        if self.value == source[self.start : self.end]:
            excerpt.copy(self.start, self.end)
            return
        value = _paired(self.value)
        done, written_end = 0, self.start
        for part in _PARTS[self.quote].finditer(source, self.start, self.end):
            start, end = part.span()
            if part.lastgroup:
                text = _unescape(part[0])
            else:
                start = end - len(part[0].lstrip())
                text = part[0].strip()
                end = start + len(text)
            if text:
                at = value.find(text, done)
                excerpt.add(value[done:at], written_end, start)
                excerpt.add(text.replace("\r", ""), start, end)
                done, written_end = at + len(text), end
        excerpt.add(value[done:], written_end, self.end)


def _unescape(escape: str) -> str:
    if len(escape) == 2:
        return _ESCAPED.get(escape[1], escape[1])
    return _paired("".join([chr(int(code[1:], 16)) for code in escape.split("\\")[1:]]))


def _paired(text: str) -> str:
    """Join surrogate pairs, and replace a lone half."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def json_strings(source: str) -> Iterator[tuple[list[str], int, int]]:
    """Each string that isn't a key: the keys that lead to it, and its range. An object's end has no range."""
    path: list[str] = []
    for token in _JSON_TOKEN.finditer(source):
        if token[2]:
            path[-1:] = [token[1][1:-1]]
        elif token[1]:
            yield path, *token.span()
        elif token[0] in "[{":
            path.append(ITEM)
            check_nesting(len(path))
        elif path:
            path.pop()
            if token[0] == "}":
                yield path, token.end(), token.end()


def json_scalar(source: str, start: int, end: int) -> Scalar:
    text = source[start + 1 : end - 1]
    return Scalar(json.loads(source[start:end]) if "\\" in text else text, start + 1, end - 1, '"')


def check_json(source: str) -> None:
    """Call it after `json_strings`, which enforces the limit on nesting."""
    try:
        json.loads(source, parse_int=str)
    except json.JSONDecodeError as error:
        raise UnreadableError(f"not valid JSON: {error.msg}, on line {error.lineno}") from None
