"""A whole section: it is added, moves past another one or moves to another page."""

import re

from docreview.completeness.asks import Ask
from docreview.completeness.checks.outcome import Outcome, covered, missing, unsure
from docreview.completeness.checks.relevance import has_body, is_in_place
from docreview.completeness.edits import Edits
from docreview.completeness.pages import Page
from docreview.completeness.pieces import Piece
from docreview.completeness.words import stems, subject_words

_NEW = r"(?i)(?:please )?(?:add|write|create|there should be|we need) an? (?:new )?(?P<what>.+)"
_PAST_ANOTHER = r"(?i)(?:please )?(?:move|put) (.+?) (?:(above|before)|below|after) ([^,;]+)"
_TO_A_PAGE = (
    r"(?i)(?:please )?(?:move )?(the .+? section) (?:moves |is moved )?(?:in)?to (its own page|\S+)\W*"
)


def check_section_is_added(ask: Ask, edits: Edits) -> Outcome | None:
    found = re.fullmatch(_NEW, ask.claim)
    asks_for_more = ask.is_open or ask.values or ask.says("with|and|that")
    if not found or asks_for_more or not ask.says(r"(?:section|page) (?:on|about)|section\W*$"):
        return None
    topic = set(subject_words(found["what"]))
    for heading in edits.holding(topic):
        is_titled = heading.kind == "heading" and set(subject_words(heading.text)) == topic
        is_whole = ask.says("section") or not (heading.headings or edits.changed[heading.path].old_path)
        if is_titled and is_whole and is_in_place(heading, ask) and has_body(heading, ask, edits):
            return covered(f'the change adds "{heading.text}" at {heading.where}', heading)
    return None


def check_order(ask: Ask, edits: Edits) -> Outcome | None:
    found = re.fullmatch(_PAST_ANOTHER, ask.text)
    if not found:
        return None
    titles = (found[1], found[3]) if found[2] else (found[3], found[1])
    for path in edits.changed:
        first, second, old_first, old_second = (
            _heading(title, page) for page in (edits.page(path), edits.old_page(path)) for title in titles
        )
        if not first or not second:
            continue
        if first.line > second.line:
            return missing(f'"{first.text}" still follows "{second.text}" at {first.where}', first, second)
        if old_first and old_second and old_first.line > old_second.line:
            return covered(f'"{first.text}" now comes before "{second.text}"', first, second)
    return None


def check_move(ask: Ask, edits: Edits) -> Outcome | None:
    found = re.fullmatch(_TO_A_PAGE, ask.text)
    if not found:
        return None
    created = [path for path, change in edits.changed.items() if not change.old_path]
    targets = created if found[2] == "its own page" else ask.paths
    arrival = next(filter(None, (_heading(found[1], edits.page(path)) for path in targets)), None)
    if not arrival:
        return None
    for path in (path for path in edits.changed if path != arrival.path):
        if old := _heading(found[1], edits.old_page(path)):
            return _check_text_moved(old, arrival, path, edits)
    return unsure(f"the section is at {arrival.where}, but the change takes it from no page", arrival)


def _check_text_moved(old: Piece, arrival: Piece, origin: str, edits: Edits) -> Outcome:
    body = {tuple(stems(piece.text)) for piece in edits.old_page(origin).pieces if piece.is_under(old)}
    left, moved = (
        [piece for piece in edits.page(path).pieces if tuple(stems(piece.text)) in body]
        for path in (origin, arrival.path)
    )
    if body and len(left) >= len(body):
        return missing(f"the section's text remains at {left[0].where}", left[0], arrival)
    if body and not left and len(moved) >= len(body):
        return covered(f"the section moves from {origin} to {arrival.path}", arrival)
    return unsure("the section moves, but not word for word", arrival, *left)


def _heading(title: str, page: Page) -> Piece | None:
    words = subject_words(title)
    headings = (piece for piece in page.pieces if piece.kind == "heading")
    return next((piece for piece in headings if words and subject_words(piece.text) == words), None)
