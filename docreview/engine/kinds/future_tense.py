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
_REACH = 400


class Kind(Check):
    def page(self, document: Document, site: Site) -> Iterator[Hit]:
        for start, end in _candidates(document):
            word = document.plain[start:end]
            left, right = sides(document, start, end)
            if is_modal(word, left, right) and not is_mentioned(document, start, end):
                present = into_present(word, left, right) if _may_rewrite(document, start, end) else None
                hit = suggest(document, start, end + present[1], present[0]) if present else None
                # The hit takes in the verb only when there is a suggestion for both.
                yield hit if hit and hit.suggestion else prose_hit(document, start, end)


def _may_rewrite(document: Document, start: int, end: int) -> bool:
    title = document.headings[0].title if document.headings else ""
    block = document.block_at(start)
    paragraph = document.lower[max(block.prose_start, start - _REACH) : min(block.prose_end, end + _REACH)]
    return (
        sees_whole_sentence(document, start, end)
        and not is_about_plans(f"{document.path} {title[:_REACH]}".lower())
        and not announces_change(paragraph)
    )


def _candidates(document: Document) -> Iterator[tuple[int, int]]:
    text = document.lower
    for form, token in _FORMS.items():
        if token in document.vocabulary:
            for start, end in find_words(text, form):
                while form[0] == "'" and start and text[start - 1].isalnum():
                    start -= 1
                if stands_alone(text, start, end) and not text.startswith("'s", end):
                    yield start, end
