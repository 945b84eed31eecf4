"""A whole page: it is created, renamed or edited at all."""

import re

from docreview.completeness.asks import Ask
from docreview.completeness.checks.outcome import Outcome, covered, missing, unsure
from docreview.completeness.edits import Edits
from docreview.completeness.pages import is_page
from docreview.completeness.pieces import Piece
from docreview.completeness.words import stem_set
from docreview.tickets.extraction.pages import PATH

_RENAME = rf"(?i)\b(?:rename|move) `?(?P<old>{PATH})`? to `?(?P<new>{PATH})`?(?P<end>\W*$)?"
_PAGE_WORDS = stem_set("create exist guide called named")
_FEWEST_WORDS = 8


def check_page_is_edited(ask: Ask, edits: Edits) -> Outcome | None:
    touched = {path for change in edits.files for path in (change.path, change.old_path)}
    for place in ask.places:
        if place.is_certain and touched.isdisjoint(place.paths):
            if place.paths:
                return missing(f"the ticket names {place.paths[0]}, which the change doesn't touch")
            return missing(f"{place.written} doesn't exist")
    return None


def check_page_is_renamed(ask: Ask, edits: Edits) -> Outcome | None:
    found = re.search(_RENAME, ask.text)
    if not found or not is_page(found["old"]):
        return None
    old, new = ([p for p in edits.pages if f"/{p}".endswith(f"/{found[side]}")] for side in ("old", "new"))
    if not new:
        return missing(f"{found['new']} doesn't exist")
    top = Piece(new[0], 1, 1, "line", edits.page(new[0]).lines[0])
    if old or found["end"] is None or new[0] not in edits.changed:
        return unsure(f"{new[0]} exists; the rest can't be checked", top)
    return covered(f"{new[0]} exists, and {found['old']} is gone", top)


def check_page_is_created(ask: Ask, edits: Edits) -> Outcome | None:
    if not _asks_only_for_a_page(ask):
        return None
    [path] = ask.paths
    if path not in edits.changed or edits.changed[path].old_path:
        return None
    pieces = [piece for piece in edits.added if piece.path == path and piece.kind != "heading"]
    prose = [piece for piece in pieces if piece.is_prose]
    if not any(map(edits.is_evidence, pieces)):
        return missing(f"{path} has no content yet", *pieces)
    is_promised = len(prose) < 2 and any(piece.kind == "placeholder" for piece in pieces)
    is_stub = not prose or is_promised or sum(len(piece.words) for piece in pieces) < _FEWEST_WORDS
    return None if is_stub else covered(f"the change adds {path}", prose[0])


def _asks_only_for_a_page(ask: Ask) -> bool:
    says_more = ask.names or ask.values or set(ask.words) - _PAGE_WORDS or ask.is_prohibition
    is_addition_to_it = re.search(r"(?i)\b(?:to|in|into|from) \S+\W*$", ask.text)
    is_creation = ask.says("created?|new (?:page|file)|add|exists|write") and not is_addition_to_it
    return is_creation and len(ask.paths) == len(ask.places) == 1 and not says_more
