"""Shows what a reader took from a page."""

from docreview.markup.document import OPAQUE
from docreview.markup.formats import read_document
from tests.support.fuzzing import check_document


def read_checked(path, source):
    document = read_document(path, source)
    check_document(document)
    return document


def prose_of(path, source):
    """The blocks, parted by " / ", with "□" for each opaque word."""
    lines = read_checked(path, source).prose.replace(OPAQUE, "□").split("\n")
    return " / ".join([" ".join(line.split()) for line in lines if line])


def written(document, word):
    """What the source has where the prose first has this word."""
    at = document.prose.index(word)
    return document.source[slice(*document.source_range(at, at + len(word)))]


def links_of(document):
    """Also checks that each range covers exactly the target."""
    for link in document.links:
        assert document.source[link.start : link.end] == link.target
    return [(link.kind, link.target, link.text) for link in document.links]
