"""Shows a file's own text to rules that match source, not prose."""

import re
from contextlib import suppress
from typing import Literal, get_args

from docreview.core.errors import UnreadableError
from docreview.markup.document import Block, Document, Snippet
from docreview.markup.offsets import OffsetMap

# raw: all of it. code: comments and strings blanked. code-and-strings: comments blanked.
SourceScope = Literal["raw", "code", "code-and-strings", "comments"]
SOURCE_SCOPES: tuple[SourceScope, ...] = get_args(SourceScope)

_SHOWN = {"code": ("code",), "code-and-strings": ("code", "string"), "comments": ("comment",)}
# At the start of a comment, or after another tool's directive on its line.
_DIRECTIVE = r"(?i)(?:^\W{1,40}|(?:#|//) ?)(docreview[^#\n]*)"
_QUOTES = "\"'`"


def read_source(path: str, source: str, scope: str) -> Document:
    """A document whose prose is the source, with what lies outside the scope blanked."""
    offsets = OffsetMap()
    offsets.add(len(source), 0, len(source))
    prose = source if scope == "raw" else _mask(path, source, scope)
    blocks = [Block("paragraph", 0, len(source))]
    return Document(path, "source", source, prose, offsets, blocks, comments=_directives(path, source))


def _mask(path: str, source: str, scope: str) -> str:
    from docreview.markup.lexing import split_source

    pieces = []
    for kind, start, end in split_source(path, source):
        text = source[start:end]
        if kind in _SHOWN[scope]:
            pieces.append(text)
        elif kind == "string" and scope == "code":
            pieces.append(_blank_between_quotes(text))
        else:
            pieces.append(_blank(text))
    return "".join(pieces)


def _blank(text: str) -> str:
    return "\n".join(" " * len(line) for line in text.split("\n"))


def _blank_between_quotes(text: str) -> str:
    """The quotes stay, so that `return "x"` doesn't read as a bare `return`."""
    opening = re.match(rf"\w{{0,3}}[{_QUOTES}]", text)
    start = opening.end() if opening else 0
    end = max(start, len(text) - (text[-1] in _QUOTES))
    return text[:start] + _blank(text[start:end]) + text[end:]


def _directives(path: str, source: str) -> list[Snippet]:
    """The comments that speak to docreview, without their markers."""
    if "docreview" not in source.lower():
        return []
    from docreview.markup.lexing import split_source

    # A raw rule also reads files in which no lexer can tell the comments.
    with suppress(UnreadableError):
        return [
            Snippet(found[1], start, end)
            for kind, start, end in split_source(path, source)
            if kind == "comment" and (found := re.search(_DIRECTIVE, source[start:end]))
        ]
    return []
