"""Finds passives with spaCy's parser."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from docreview.english.parser import parse
from docreview.english.passive.candidates import Candidate, candidate_between, find_candidates
from docreview.english.passive.words import is_idiom, is_participle
from docreview.markup.document import Document

if TYPE_CHECKING:
    from spacy.tokens import Token


def candidate_sentences(document: Document) -> list[tuple[int, int]]:
    return sorted({document.sentence_at(group[0].start) for group in find_candidates(document.plain)})


def parsed_passives(
    document: Document, sentences: list[tuple[int, int]]
) -> Iterator[tuple[Candidate, "Token", int]]:
    """Each passive, with its parsed participle and the offset of its sentence."""
    for (offset, _), doc in zip(sentences, parse(document.plain, sentences), strict=True):
        for token in doc:
            if _is_passive_auxiliary(token):
                auxiliary, participle = _range(token, offset), _range(token.head, offset)
                yield candidate_between(document.lower, auxiliary, participle), token.head, offset


def _is_passive_auxiliary(token: "Token") -> bool:
    verb = token.head
    if token.dep_ != "auxpass" or verb.tag_ != "VBN" or not is_participle(verb.lower_):
        return False
    # The parser also takes "it's changed the file" and "get started" for passives.
    if token.lower_ == "'s":
        return not any(child.dep_ == "dobj" for child in verb.rights)
    return not is_idiom(token.lower_, verb.lower_)


def _range(token: "Token", offset: int) -> tuple[int, int]:
    return offset + token.idx, offset + token.idx + len(token)
