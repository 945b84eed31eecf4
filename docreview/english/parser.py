"""spaCy's English model, which is loaded once, and only when a rule asks for it."""

import sys
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from docreview.core.errors import DocreviewError
from docreview.markup.document import OPAQUE

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

Range = tuple[int, int]

MODEL = "en_core_web_sm"
# The parser's memory grows with the sentence, and nothing this long is English.
LONGEST_SENTENCE = 5000
TOO_LONG = f"the sentence is too long to parse: over {LONGEST_SENTENCE:,} characters"

# They name this Python, since docreview often has an environment of its own.
_PYTHON = f'"{sys.executable}"' if " " in sys.executable else sys.executable
_GET_SPACY = f'{_PYTHON} -m pip install "spacy>=3.8,<4"'
_GET_MODEL = f"{_PYTHON} -m spacy download {MODEL}"


def require_parser() -> None:
    steps = [_GET_MODEL]
    if not find_spec("spacy"):
        missing = "spaCy (the `nlp` extra)"
        steps.insert(0, _GET_SPACY)
    elif not find_spec(MODEL):
        missing = f"the spaCy model {MODEL}"
    else:
        return
    raise DocreviewError(f"a rule needs {missing}, which is not installed. Run:\n  " + "\n  ".join(steps))


def parser_name() -> str:
    from importlib.metadata import version

    require_parser()
    return f"spacy {version('spacy')} with {MODEL} {version(MODEL)}"


@cache
def load_parser() -> "Language":
    require_parser()
    try:
        parser: Language = import_module(MODEL).load()
    except Exception as error:
        raise DocreviewError(
            f"the spaCy model {MODEL} can't be loaded: {error}. Run:\n  {_GET_MODEL}"
        ) from error
    return parser


def split_by_length(sentences: Sequence[Range]) -> tuple[list[Range], list[Range]]:
    """The sentences that can be parsed, and those that are too long."""
    return (
        [(start, end) for start, end in sentences if end - start <= LONGEST_SENTENCE],
        [(start, end) for start, end in sentences if end - start > LONGEST_SENTENCE],
    )


def tokenize(sentence: str) -> "Doc":
    """Words alone, at a small part of the cost of a parse."""
    doc = load_parser().make_doc(sentence)
    for token in doc if OPAQUE in sentence else ():
        if token.text == OPAQUE:
            # With this spelling, the model reads inline code as a noun.
            token.norm_ = "foo"
    return doc


def parse(text: str, sentences: Sequence[Range]) -> list["Doc"]:
    """Parse these ranges of a page's text. Rules that ask for the same sentence share one parse."""
    parsed = _parsed_on_page(text)
    if missing := [sentence for sentence in sentences if sentence not in parsed]:
        docs = load_parser().pipe((tokenize(text[start:end]) for start, end in missing), batch_size=64)
        parsed.update(zip(missing, docs, strict=True))
    return [parsed[sentence] for sentence in sentences]


@lru_cache(maxsize=1)
def _parsed_on_page(text: str) -> dict[Range, "Doc"]:
    return {}
