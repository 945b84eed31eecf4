"""Flags "will", "would" and their contractions, and suggests the present tense."""

from collections.abc import Iterator

from docreview.engine.check import Check, Hit, prose_hit
from docreview.engine.matching import find_words, is_mentioned, sees_whole_sentence, sides, stands_alone
from docreview.engine.suggestions import suggest
from docreview.english.modals import is_modal
from docreview.english.present import into_present
from docreview.english.timeless import announces_change, is_about_plans
from docreview.markup.document import Document
from docreview.markup.site import Site

# Each form, with the token by which a page's vocabulary shows it.
_FORMS = {"will": "will", "would": "would", "won't": "won", "wouldn't": "wouldn", "'ll": "ll", "'d": "d"}
_REACH = 240


class Kind(Check):
    def page(self, document: Document, site: Site) -> Iterator[Hit]:
        modals = list(_modals(document))
        may_rewrite = modals and not is_about_plans(document.path, [one.title for one in document.headings])
        for start, end in modals:
            rewritten = _rewrite(document, start, end) if may_rewrite else None
            # The hit takes in the verb only when there is a suggestion for both.
            yield rewritten if rewritten and rewritten.suggestion else prose_hit(document, start, end)


def _modals(document: Document) -> Iterator[tuple[int, int]]:
    for start, end in _candidates(document):
        is_used = not is_mentioned(document, start, end)
        if is_used and is_modal(document.plain[start:end], *sides(document, start, end)):
            yield start, end


def _rewrite(document: Document, start: int, end: int) -> Hit | None:
    block = document.block_at(start)
    paragraph = document.lower[max(block.prose_start, start - _REACH) : min(block.prose_end, end + _REACH)]
    if not sees_whole_sentence(document, start, end) or announces_change(paragraph):
        return None
    present = into_present(document.plain[start:end], *sides(document, start, end))
    return suggest(document, start, end + present[1], present[0]) if present else None


def _candidates(document: Document) -> Iterator[tuple[int, int]]:
    text = document.lower
    for form, token in _FORMS.items():
        if token in document.vocabulary:
            for start, end in find_words(text, form):
                while form[0] == "'" and start and text[start - 1].isalnum():
                    start -= 1
                if stands_alone(text, start, end) and not text.startswith("'s", end):
                    yield start, end
