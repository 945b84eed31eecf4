"""Shows a file's own text to rules that match source, not prose."""

from collections.abc import Iterable
from typing import Any, Literal, get_args

from docreview.core.errors import UnreadableError
from docreview.markup.document import Block, Document
from docreview.markup.offsets import OffsetMap

# raw: all of it. code: comments and strings blanked. code-and-strings: comments blanked.
SourceScope = Literal["raw", "code", "code-and-strings", "comments"]
SOURCE_SCOPES: tuple[SourceScope, ...] = get_args(SourceScope)


def read_source(path: str, source: str, scope: str) -> Document:
    """A document whose prose is the source, with what lies outside the scope blanked."""
    offsets = OffsetMap()
    offsets.add(len(source), 0, len(source))
    prose = source if scope == "raw" else _mask(path, source, scope)
    return Document(path, "source", source, prose, offsets, blocks=[Block("paragraph", 0, len(source))])


def _mask(path: str, source: str, scope: str) -> str:
    from pygments.lexers import get_lexer_for_filename
    from pygments.token import Comment, String
    from pygments.util import ClassNotFound

    try:
        lexer = get_lexer_for_filename(path)
    except ClassNotFound:
        raise UnreadableError("no lexer knows this kind of file; use the scope `raw`") from None
    pieces = []
    tokens: Iterable[tuple[int, Any, str]] = lexer.get_tokens_unprocessed(source)
    for _, token, text in tokens:
        is_comment = token in Comment and token not in Comment.Preproc
        kept = (
            is_comment if scope == "comments" else not is_comment and (scope != "code" or token not in String)
        )
        pieces.append(text if kept else "\n".join(" " * len(line) for line in text.split("\n")))
    return "".join(pieces)
