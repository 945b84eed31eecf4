"""The string literals of a JavaScript, TypeScript or JSON file, found without running it."""

import re

from msgspec import Struct

_TOKEN = (
    r"""(?s)//[^\n]*|/\*.*?(?:\*/|\Z)|(["'`])((?:\\.|(?!\1)[^\\])*+)\1?(\s*:)?|\b(\w++)(\s*:)?|[\[\]{}(),?]"""
)


class Scope(Struct, eq=False):
    """An object, an array or a pair of parentheses. `key` is the one whose value it is."""

    bracket: str
    key: str
    parent: "Scope | None"
    # Within the arguments of a call, where a string can mean anything.
    is_in_call: bool = False
    # An object's keys whose values are strings.
    strings: dict[str, str] = {}


class Literal(Struct):
    text: str
    start: int
    key: str
    scope: Scope


def literals(source: str) -> list[Literal]:
    found = []
    scope = Scope("", "", None)
    key = ""
    for token in re.finditer(_TOKEN, source):
        if token[3] or token[5]:
            key = token[2] or token[4] or ""
        elif token[1]:
            found.append(Literal(token[2], token.start(2), key, scope))
            scope.strings.setdefault(key, token[2])
        elif token[0] in "[{(":
            scope = Scope(token[0], key, scope, scope.is_in_call or token[0] == "(")
            key = ""
        elif token[0] in "]})":
            key = scope.key
            scope = scope.parent or scope
        elif token[0] == ",":
            key = ""
    return found
