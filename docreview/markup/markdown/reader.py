"""Reads Markdown and MDX.

pyromark parses CommonMark and GFM. What other dialects add is first masked with text of the same length,
so every offset stays true. Most pages need none of that, and never load its code.
"""

from docreview.markup.builder import DocumentBuilder
from docreview.markup.document import Document
from docreview.markup.frontmatter import read_front_matter
from docreview.markup.markdown.walker import NotPlainError, Walker

# Dialect markup that a plain reading would leave in the prose, where code can't set off a false alarm.
_LEFT_IN_PROSE = ("{", "<", "$", "\\", ":::", "!!!", "???", "===", "///", "*[", ")=")
_BLOCK_OPENERS = ("%", "import ", "export ")


def read(path: str, source: str) -> Document:
    is_mdx = path.lower().endswith(".mdx")
    if not is_mdx and not _shows_dialect(source):
        try:
            builder, body_start = _begin(path, "markdown", source)
            Walker(builder, _blanked(source, body_start)).walk_page()
            document = builder.finish()
            if not _has_leftovers(document.prose):
                return document
        except NotPlainError:
            pass
    return _read_dialects(*_begin(path, "mdx" if is_mdx else "markdown", source))


def _shows_dialect(source: str) -> bool:
    """A quick look before the page is parsed."""
    # These can stand in a link definition or in code, and so may leave no trace in the prose.
    if "{" in source and ("{{" in source or "{%" in source or "{#" in source):
        return True
    if "]: # " in source or "]: <> " in source or ("<" in source and "-8<-" in source):
        return True
    # A rough cut of the code saves most dialect pages a wasted plain reading.
    outside_code = "".join("".join(source.split("```")[::2]).split("`")[::2])
    return any(mark in outside_code for mark in "{<$")


def _has_leftovers(prose: str) -> bool:
    # One character is found far faster than several, and is seldom there.
    if any(mark[0] in prose and mark in prose for mark in _LEFT_IN_PROSE) or " % " in prose:
        return True
    return prose.startswith(_BLOCK_OPENERS) or any(f"\n{opener}" in prose for opener in _BLOCK_OPENERS)


def _begin(path: str, format: str, source: str) -> tuple[DocumentBuilder, int]:
    builder = DocumentBuilder(path, format, source)
    return builder, read_front_matter(builder.document)


def _blanked(text: str, body_start: int) -> str:
    return " " * body_start + text[body_start:]


def _read_dialects(builder: DocumentBuilder, body_start: int) -> Document:
    from docreview.markup.markdown.dialects import Dialects

    dialects = Dialects(builder)
    masks = dialects.mask(body_start)
    Walker(builder, _blanked(masks.apply(), body_start), masks).walk_page()
    masks.finish()
    return builder.finish()
