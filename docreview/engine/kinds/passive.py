"""Flags the passive voice: either the actions or the states."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from docreview.engine.check import Check, Hit, Undecided, prose_hit
from docreview.english.passive.candidates import Candidate
from docreview.english.passive.model import load_model
from docreview.english.passive.states import has_agent, is_state
from docreview.markup.document import Document
from docreview.markup.site import Site

# Below this score, about three to one, a participle with no agent reads much like an adjective.
_CLEAR_ACTION = 110


class Kind(Check, kw_only=True, rename={"engine_name": "engine"}):
    flags: Literal["actions", "states"] = "actions"
    engine_name: Literal["built-in", "spacy"] = "built-in"
    # Participles that count as states, besides the built-in ones.
    states: list[str] = []

    def __post_init__(self) -> None:
        self._states = {word.lower() for word in self.states}

    def engine(self) -> str:
        if self.engine_name == "built-in":
            return "built-in"
        from docreview.english.parser import parser_name

        return parser_name()

    def page(self, document: Document, site: Site) -> Iterator[Hit | Undecided]:
        return self._scored(document) if self.engine_name == "built-in" else self._parsed(document)

    def _scored(self, document: Document) -> Iterator[Hit]:
        for passive, score in _passives(document.plain):
            if self._is_wanted(passive, is_clear=score >= _CLEAR_ACTION or has_agent(passive)):
                yield prose_hit(document, passive.start, passive.end, rewrite="")

    def _parsed(self, document: Document) -> Iterator[Hit | Undecided]:
        from docreview.english import parser
        from docreview.english.passive.parsed import candidate_sentences, parsed_passives
        from docreview.english.passive.rewrite import active_rewrite

        parser.require_parser()
        sentences, too_long = parser.split_by_length(candidate_sentences(document))
        yield from (Undecided(parser.TOO_LONG, document.offsets.start(start)) for start, _ in too_long)
        for passive, verb, offset in parsed_passives(document, sentences):
            if self._is_wanted(passive, is_clear=True):
                # No suggestion: that replaces the match, and the rewrite also moves the subject before it.
                rewrite = active_rewrite(verb, document, offset)
                advice = f" For example: “{rewrite}”" if rewrite else ""
                yield prose_hit(document, passive.start, passive.end, rewrite=advice)

    def _is_wanted(self, passive: Candidate, *, is_clear: bool) -> bool:
        is_action = is_clear and not is_state(passive, self._states)
        return is_action == (self.flags == "actions")


@lru_cache(maxsize=1)
def _passives(text: str) -> list[tuple[Candidate, int]]:
    """Both rules ask about a page in turn."""
    return list(load_model().passives(text))
