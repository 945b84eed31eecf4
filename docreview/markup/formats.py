"""Chooses the reader for a file."""

import posixpath
from importlib import import_module

from docreview.core.errors import NotDocumentationError, UnreadableError
from docreview.markup.document import Document

# Each names a module of this package that has `read(path, source) -> Document`.
_READERS = {
    ".md": "markdown",
    ".markdown": "markdown",
    ".mdown": "markdown",
    ".mkd": "markdown",
    ".mdx": "markdown",
    ".html": "html",
    ".htm": "html",
    ".xhtml": "html",
    ".dita": "dita",
    ".ditamap": "dita",
    ".bookmap": "dita",
    ".rst": "rst",
    ".rest": "rst",
    ".adoc": "asciidoc",
    ".asciidoc": "asciidoc",
    ".asc": "asciidoc",
    ".txt": "plaintext",
    ".ipynb": "notebook",
    ".yaml": "openapi",
    ".yml": "openapi",
    ".json": "openapi",
}


def format_of(path: str) -> str | None:
    """The format that the file's name suggests. Its reader may still find it isn't documentation."""
    return _READERS.get(posixpath.splitext(path)[1].lower())


def read_document(path: str, source: str) -> Document:
    """Raises UnreadableError."""
    name = format_of(path)
    if name is None:
        raise NotDocumentationError("not a documentation format")
    try:
        document: Document = import_module(f"docreview.markup.{name}").read(path, source)
    except UnreadableError:
        raise
    except Exception as error:
        raise UnreadableError(f"the reader failed, which is a bug in docreview: {error!r}") from error
    return document
