"""Concrete reasons why added text doesn't give what a requirement asks for."""

import re

from docreview.completeness.asks import NAME, Ask
from docreview.completeness.checks.outcome import Outcome, missing, unmatched
from docreview.completeness.checks.statements import candidates, is_denial, is_open, stated_part
from docreview.completeness.edits import Edits
from docreview.completeness.pieces import NO_EVIDENCE, Piece
from docreview.completeness.words import find_name, is_negated, stem_set, stems
from docreview.core.text import fold

_QUANTITY = r"how (?:long|many|much|often|big|large)|max(?:imum)?|min(?:imum)?|figures|numbers|threshold|default values?|(?:its|their|the) defaults?"
_QUANTITY_WORDS = stem_set(_QUANTITY + " value suggest recommend")
_PROPER_NAME = r"(?:[A-Z][\w+#]*|[a-z]+[A-Z]\w*)"
_SERIES = re.compile(
    rf"(?<=[ (]){_PROPER_NAME}(?:, {_PROPER_NAME})*,? and (?:on |for |in |with )?{_PROPER_NAME}"
)
_WHAT_IT_IS = {
    "comment": "a comment",
    "placeholder": "a placeholder",
    "hollow heading": "a heading with nothing under it",
}
# The share of a requirement's words that makes a piece one on the same point.
_SAME_POINT = 0.6
_NEARBY_LINES = 3
_PAGES_TO_SEARCH = 5


def check_page_is_edited(ask: Ask, edits: Edits) -> Outcome | None:
    touched = {change.path or change.old_path for change in edits.files} | {
        change.old_path for change in edits.files
    }
    for place in ask.places:
        if place.is_certain and touched.isdisjoint(place.paths):
            if place.paths:
                return missing(f"the ticket names {place.paths[0]}, which the change doesn't touch")
            return missing(f"{place.written} doesn't exist")
    return None


def check_names(ask: Ask, edits: Edits) -> Outcome | None:
    for name in filter(ask.is_code, ask.names):
        # A page may write `Client.open()` as `open()`, and `--jobs N` as `--jobs=4`.
        core = re.split(r"[ =(]", name)[0] if name.startswith("-") or "(" in name else name
        words = stems(core.rpartition(".")[2] if "(" in name else core)
        holders = [piece for piece in edits.holding(words) if not ask.paths or piece.path in ask.paths]
        if not words or any(map(edits.is_evidence, holders)) or _is_the_context(core, ask, edits):
            continue
        if hollow := [piece for piece in holders if piece.kind in NO_EVIDENCE]:
            return missing(
                f"`{name}` stands only in {_WHAT_IT_IS[hollow[0].kind]} at {hollow[0].where}", hollow[0]
            )
        return missing(f"nothing added{f' to {ask.paths[0]}' if ask.paths else ''} mentions `{name}`")
    return None


def check_values(ask: Ask, edits: Edits) -> Outcome | None:
    on_point = _on_point(ask, edits)
    for value in ask.values:
        if not on_point or any(value.is_in(piece.values) for piece in on_point):
            continue
        for piece in on_point:
            for other in piece.values:
                if other.measure == value.measure and not other.is_in(ask.values):
                    return missing(
                        f"the ticket says {value.written} and {piece.where} says {other.written}", piece
                    )
    return None


def check_sense(ask: Ask, edits: Edits) -> Outcome | None:
    if is_open(ask) or len(ask.words) + len(ask.names) < 2:
        return None
    same_words = [piece for piece in candidates(ask, edits) if _share(ask, piece) == 1]
    # "Off by default" can be said as "not on unless", so only a bare reversal counts.
    if len(same_words) == 1 and is_negated((piece := same_words[0]).text) != is_denial(ask):
        is_bare = not re.search(r"(?i)\b(?:only|unless|until|without|but|so|if|except)\b|[,;]", piece.text)
        if is_bare and (stated_part(ask) or is_denial(ask)):
            return missing(f"{piece.where} says the opposite", piece)
    return None


def check_series(ask: Ask, edits: Edits) -> Outcome | None:
    """Of "Linux and macOS", the change treats one and never names the other."""
    for series in _SERIES.findall(NAME.sub(" ", ask.claim)):
        names = re.findall(_PROPER_NAME, series)
        absent = [name for name in names if not _is_treated(name, edits)]
        if absent and len(absent) < len(names):
            return missing(f"nothing added mentions {' or '.join(absent)}")
    return None


def check_quantity(ask: Ask, edits: Edits) -> Outcome | None:
    if ask.values or stated_part(ask) or not ask.says(_QUANTITY):
        return None
    subject = stems(" ".join(ask.names)) or [word for word in ask.words if word not in _QUANTITY_WORDS]
    pieces = [piece for piece in edits.holding(subject) if edits.is_evidence(piece)]
    asks_default = ask.says("defaults?")
    if not pieces or any(_gives_quantity(piece, edits, asks_default=asks_default) for piece in pieces):
        return None
    return missing(f"the ticket asks for a value, and {pieces[0].where} gives none", pieces[0])


def check_substance(ask: Ask, edits: Edits) -> Outcome | None:
    """The point is only promised, or was there before."""
    closest = edits.closest([*ask.words, *stems(" ".join(ask.names))])
    best = max(
        (_share(ask, piece, in_place=True) for piece in closest if edits.is_evidence(piece)), default=0
    )
    for piece in closest:
        if piece.kind in NO_EVIDENCE and _share(ask, piece) >= _SAME_POINT and _share(ask, piece) > best:
            return missing(f"{piece.where} has only {_WHAT_IT_IS[piece.kind]} on this", piece)
    if best <= 0.5 and len(ask.words) + len(ask.names) >= 2:
        for path in _likely_pages(ask, edits):
            for piece in edits.pieces_of(path):
                if piece.is_prose and _share(ask, piece) == 1 and _was_there(piece, ask, edits):
                    return missing(f"the change adds nothing on this; {piece.where} was already there", piece)
    return None


def check_anything_is_added(ask: Ask, edits: Edits) -> Outcome | None:
    has_removed = any(change.removed or change.path != change.old_path for change in edits.files)
    if has_removed or edits.links or any(edits.evidence()):
        return None
    return missing("nothing added mentions this")


def _share(ask: Ask, piece: Piece, *, in_place: bool = False) -> float:
    """How much of the requirement's subject the piece has, with or without the headings above it."""
    words = [*ask.words, *stems(" ".join(ask.names))]
    absent = unmatched(words, piece) if in_place else [word for word in words if word not in piece.words]
    return 1 - len(absent) / len(words) if words else 0


def _on_point(ask: Ask, edits: Edits) -> list[Piece]:
    pieces = [
        piece
        for piece in edits.closest([*ask.words, *stems(" ".join(ask.names))])
        if edits.is_evidence(piece)
    ]
    best = max((_share(ask, piece) for piece in pieces), default=0)
    return [piece for piece in pieces if _share(ask, piece) >= max(_SAME_POINT, best - 0.15)]


def _is_the_context(name: str, ask: Ask, edits: Edits) -> bool:
    """New text under a name, or right beside it, can call it "it"."""
    if any(name in link.target for _, link in edits.links):
        return True
    related = [
        piece
        for piece in edits.closest([*ask.words, *stems(" ".join(ask.names))])
        if edits.is_evidence(piece)
    ]
    return any(
        find_name(name, " ".join([piece.path, *piece.headings])) >= 0
        or (_share(ask, piece) > 0.3 and find_name(name, edits.near(piece, _NEARBY_LINES)) >= 0)
        for piece in related
        if not ask.paths or piece.path in ask.paths
    )


def _is_treated(name: str, edits: Edits) -> bool:
    # A page may abbreviate a name, as "Mac" or "js".
    start = fold(name)[:3]
    return any(
        start in fold(f"{piece.label} {piece.text}")
        if len(name) > 3
        else name in piece.text or piece.label.startswith(start) or start in piece.words
        for piece in edits.evidence()
    )


def _gives_quantity(piece: Piece, edits: Edits, *, asks_default: bool) -> bool:
    text = " ".join(
        other.text for other in edits.added if other.path == piece.path and 0 <= other.line - piece.line <= 1
    )
    words = r"\d|\b(?:two|three|four|five|six|ten|hundred|thousand|half|unlimited|no limit|hour|day|week|month|year|minute|second|dai|forever)"
    is_set = asks_default and re.search(r"(?i)default|unless|omit|unset", f"{text} {piece.label}")
    return bool(is_set or re.search(words, fold(text)) or piece.kind in ("heading", "code"))


def _likely_pages(ask: Ask, edits: Edits) -> list[str]:
    if ask.paths:
        return ask.paths
    if len(edits.pages) <= _PAGES_TO_SEARCH:
        return edits.pages
    closest = [piece.path for piece in edits.closest(ask.words)]
    return list(dict.fromkeys([*ask.ticket_paths, *closest]))[:_PAGES_TO_SEARCH]


def _was_there(piece: Piece, ask: Ask, edits: Edits) -> bool:
    """A statement that stands unchanged. A topic that a page already names may still have been expanded on."""
    is_old = piece.path not in edits.changed or not edits.is_new(piece)
    is_stated = stated_part(ask) or ask.values or (ask.says(_QUANTITY) and piece.values) or not is_open(ask)
    return is_old and bool(is_stated) and all(value.is_in(piece.values) for value in ask.values)
