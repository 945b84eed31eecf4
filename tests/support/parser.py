"""For tests that need spaCy and its model."""

from importlib.util import find_spec

from docreview.english.parser import MODEL, load_parser
from tests.support.tools import require


def require_model():
    require(find_spec("spacy") and find_spec(MODEL), f"spaCy with {MODEL}")


def record_parses(monkeypatch):
    """A list that gains each sentence that the real parser is given."""
    sentences = []
    pipe = load_parser().pipe

    def recording(docs, **options):
        docs = list(docs)
        sentences.extend(doc.text for doc in docs)
        return pipe(docs, **options)

    monkeypatch.setattr(load_parser(), "pipe", recording)
    return sentences
