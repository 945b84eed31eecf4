"""Path patterns, read as .gitignore reads them."""

import re
from collections.abc import Sequence
from functools import cache

_TOKEN = re.compile(r"\*\*/|\*\*|\[!?[^\]\[/\\]+\]|\{[^{}]*\}|.", re.DOTALL)
_WILDCARDS = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]"}


def matches(path: str, patterns: Sequence[str]) -> bool:
    """Whether the path, or a folder above it, matches. The last match wins, and `!` negates."""
    for pattern in reversed(patterns):
        if _compile(pattern.removeprefix("!")).fullmatch(path):
            return not pattern.startswith("!")
    return False


@cache
def _compile(pattern: str) -> re.Pattern[str]:
    pattern = pattern.replace("\\", "/").rstrip("/")
    if pattern in ("", "."):
        return re.compile(".*", re.DOTALL)
    anywhere = "" if "/" in pattern else _WILDCARDS["**/"]
    body = _translate(pattern.removeprefix("./").lstrip("/"))
    # Case is ignored so that `*.md` finds README.MD, on every system alike.
    return re.compile(f"{anywhere}{body}(?:/.*)?", re.DOTALL | re.IGNORECASE)


def _translate(pattern: str) -> str:
    return "".join(map(_translate_token, _TOKEN.findall(pattern)))


def _translate_token(token: str) -> str:
    if token in _WILDCARDS:
        return _WILDCARDS[token]
    if len(token) == 1:
        return re.escape(token)
    if token[0] == "{":
        return f"(?:{'|'.join(map(_translate, token[1:-1].split(',')))})"
    return token.replace("[!", "[^", 1)
