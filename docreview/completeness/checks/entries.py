"""Text in a set form: a table, its row, a definition, numbered steps, an image and its alt text."""

import re

from docreview.completeness.asks import Ask
from docreview.completeness.checks.outcome import Outcome, covered, missing, unsure
from docreview.completeness.checks.relevance import candidates, is_hedged, is_in_place
from docreview.completeness.edits import Edits
from docreview.completeness.pages import is_page
from docreview.completeness.pieces import Piece
from docreview.completeness.words import stem_set, stems, subject_words

_FORM_WORDS = stem_set("table define definition term numbered step alt image")
_TERM_END = re.compile(r" \| |: | [-–—] | (?:is|are) (?:an?|the) | means ")
_LIGHT_MARKUP = (".md", ".mdx", ".rst", ".adoc")
_NUMBERED = re.compile(r"\s*(?:\d+[.)]|#\.|\.+) ")


def check_entry(ask: Ask, edits: Edits) -> Outcome | None:
    """A row or a definition whose term is just what the requirement names."""
    is_row = ask.says(r"(?:in|to|from) the (?:\w+ )?table|row")
    if not (is_row or ask.says("defines?|defined|definition|glossary")):
        return None
    if ask.is_open or ask.values or ask.names or ask.statement or ask.says("and|with|as"):
        return None
    topic = _topic(ask)
    for piece in candidates(ask, edits):
        term, *meaning = _TERM_END.split(piece.text, maxsplit=1)
        words = set(subject_words(term))
        is_about = words and words <= set(topic) and piece.place_words.issuperset(set(topic) - words)
        is_filled = meaning and (piece.kind == "row" if is_row else len(subject_words(meaning[0])) >= 3)
        if is_about and is_filled and is_in_place(piece, ask) and not is_hedged(piece, ask):
            return covered(f"{piece.where} has an entry for {term}", piece)
    return None


def check_steps(ask: Ask, edits: Edits) -> Outcome | None:
    if not ask.says("numbered (?:steps|list)"):
        return None
    steps = [piece for piece in edits.added if _NUMBERED.match(edits.source_of(piece))]
    if steps or not _changes_only(_LIGHT_MARKUP, edits):
        return unsure("the change may add the numbered steps", *steps[:2])
    return missing("the change adds no numbered list")


def check_table(ask: Ask, edits: Edits) -> Outcome | None:
    if not ask.says(r"an? (?:\w+ )?table(?! of contents)") or ask.says("or|instead") or ask.statement:
        return None
    has_table = any(piece.kind == "row" or "<table" in edits.source_of(piece) for piece in edits.added)
    return None if has_table or not _changes_only((".md",), edits) else missing("the change adds no table")


def check_alt_text(ask: Ask, edits: Edits) -> Outcome | None:
    if not ask.says("alt[- ]text") or ask.statement:
        return None
    images = [(piece, link) for piece, link in edits.links if link.kind == "image"]
    topic = _topic(ask)
    for piece, link in images:
        is_meant = (
            topic and not ask.names and set(stems(link.target)).issuperset(topic) and is_in_place(piece, ask)
        )
        if (
            is_meant
            and not ask.says("all|each|every|images|and")
            and len(set(subject_words(link.text or "")) - _FORM_WORDS) >= 2
        ):
            return covered(f"the image at {piece.where} has alt text", piece)
    return unsure("the change edits an image", *(piece for piece, _ in images)) if images else None


def check_image(ask: Ask, edits: Edits) -> Outcome | None:
    if (
        not ask.says(r"(?:^|(?:an?|add|include) )(?:\w+ )?(?:screenshots?|diagram|picture|illustration)")
        or ask.statement
    ):
        return None
    pictures: list[Piece] = [piece for piece, link in edits.links if link.kind == "image"]
    if ask.says("diagram"):
        pictures += edits.evidence(kind="code")
    if pictures or not all(map(is_page, edits.changed)):
        return unsure("the change may add the picture, whose content can't be checked", *pictures)
    return missing("the change adds no image or diagram")


def _changes_only(suffixes: tuple[str, ...], edits: Edits) -> bool:
    return all(path.lower().endswith(suffixes) for path in edits.changed)


def _topic(ask: Ask) -> list[str]:
    return [word for word in ask.words if word not in _FORM_WORDS]
