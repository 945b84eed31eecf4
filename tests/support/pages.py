"""Short views of what a reader makes of a page."""

from docreview.markup.document import OPAQUE
from docreview.markup.formats import read_document
from tests.support.fuzzing import check_document


def page(source, path="page.md"):
    document = read_document(path, source)
    check_document(document)
    return document


def prose_of(source, path="page.md"):
    """The blocks, parted by a bar, with an at sign for each opaque word."""
    return "|".join(text for _, text in blocks_of(source, path))


def blocks_of(source, path="page.md"):
    document = page(source, path)
    prose = document.prose.replace(OPAQUE, "@")
    return [(block.kind, prose[block.prose_start : block.prose_end]) for block in document.blocks]


def links_of(source, path="page.md"):
    """Each link's kind, target and text. Its range must hold the target."""
    links = page(source, path).links
    assert [source[link.start : link.end] for link in links] == [link.target for link in links]
    return [(link.kind, link.target, link.text) for link in links]


def texts(parts):
    return [part.text for part in parts]
