"""Tells a program's code from its strings and comments, with Pygments."""

import posixpath
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, Literal

from pygments.lexer import Lexer
from pygments.lexers import find_lexer_class_for_filename, get_all_lexers
from pygments.token import Comment, String

from docreview.core.errors import UnreadableError

Kind = Literal["code", "string", "comment"]
Part = tuple[Kind, int, int]

# Extensions that Pygments misses or mistakes, each with one of the same language that it knows.
_SAME_LANGUAGE = {".mts": ".ts", ".cts": ".ts", ".cjs": ".js", ".jsonc": ".json", ".r": ".R"}
# In the text of an element, as in <p>Don't</p>, an apostrophe would open a string.
_MAY_HOLD_JSX = ("JavaScript", "JSX", "TSX")
_APOSTROPHE = re.compile(r"(?<=\w)'(?=(?:t|s|d|m|re|ve|ll)\b)")
_EXPECTS_A_VALUE = tuple("([{,=+%\\")


@lru_cache(maxsize=1)
def split_source(path: str, source: str) -> list[Part]:
    """Ranges that cover the source in order. A docstring counts as a comment. Raises UnreadableError."""
    parts: list[Part] = []
    last_code = ""
    for token, start, end in _tokens(_lexer(_telling_name(posixpath.basename(path))), source):
        kind = _kind(token)
        # Python's lexer takes any triple-quoted string that starts a line for a docstring.
        if token in String.Doc and source[start] in "\"'" and last_code.endswith(_EXPECTS_A_VALUE):
            kind = "string"
        # A docstring's prefix, such as `r`, belongs to it.
        elif token in String.Doc and parts and parts[-1][0] == "string":
            start = parts.pop()[1]
        if kind != "comment" and token not in String.Affix:
            last_code = source[start:end].strip() or last_code
        if parts and parts[-1][0] == kind != "comment":
            start = parts.pop()[1]
        parts.append((kind, start, end))
    return parts


def _tokens(lexer: Lexer, source: str) -> Iterator[tuple[Any, int, int]]:
    """`get_tokens` would strip blank lines, and the offsets that nested lexers give restart at zero."""
    if lexer.name in _MAY_HOLD_JSX:
        source = _APOSTROPHE.sub("_", source)
    at = 0
    # Many lexers know a comment only by its line ending.
    for _, token, text in lexer.get_tokens_unprocessed(source + "\n"):
        text = text[: len(source) - at]
        if not source.startswith(text, at):
            break
        if text:
            yield token, at, at + len(text)
            at += len(text)
    if at < len(source):
        line = source.count("\n", 0, at) + 1
        raise UnreadableError(f"the {lexer.name} lexer loses its place on line {line}; use the scope `raw`")


@cache
def _kind(token: Any) -> Kind:
    if token in Comment.Preproc or token in Comment.PreprocFile or token in String.Symbol:
        return "code"
    if token in Comment or token in String.Doc:
        return "comment"
    return "string" if token in String else "code"


def _telling_name(name: str) -> str:
    """As much of the name as picks the lexer. Each look-up is slow, so files must share them."""
    extension = posixpath.splitext(name)[1].lower()
    if not extension or name.startswith(_special_names()):
        return name
    return f"file{_SAME_LANGUAGE.get(extension, extension)}"


@cache
def _special_names() -> tuple[str, ...]:
    """Such as CMakeLists.txt, and the `Makefile.` of Makefile.am."""
    patterns = (pattern for _, _, patterns, _ in get_all_lexers(plugins=False) for pattern in patterns)
    return tuple(start for pattern in patterns if "." in (start := pattern.partition("*")[0]))


@cache
def _lexer(name: str) -> Lexer:
    found = find_lexer_class_for_filename(name)
    if found is None:
        raise UnreadableError("no lexer knows this kind of file; narrow `files`, or use the scope `raw`")
    return found()
