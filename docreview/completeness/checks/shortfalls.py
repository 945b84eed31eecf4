"""Something that the requirement names is nowhere in the added text."""

import re

from docreview.completeness.asks import NAME, Ask
from docreview.completeness.checks.conflicts import QUANTITY
from docreview.completeness.checks.outcome import Outcome, missing
from docreview.completeness.checks.relevance import SAME_POINT, related, share
from docreview.completeness.edits import Edits
from docreview.completeness.pieces import NO_EVIDENCE, Piece
from docreview.completeness.words import find_name, stems, subject_words

_PROPER_NAME = r"(?:[A-Z][\w+#]*|[a-z]+[A-Z]\w*)"
_SERIES = re.compile(
    rf"(?<=[ (]){_PROPER_NAME}(?:, {_PROPER_NAME})*,? and (?:on |for |in |with )?{_PROPER_NAME}"
)
_WHAT_IT_IS = {
    "comment": "a comment",
    "placeholder": "a placeholder",
    "hollow heading": "a heading with nothing under it",
    "code": "a code sample",
}
_NEARBY_LINES = 3
_PAGES_TO_SEARCH = 5
# A longer sentence tells a story, and not every name in it is asked for.
_LONGEST_REQUEST = 25


def check_names(ask: Ask, edits: Edits) -> Outcome | None:
    if ask.is_prohibition or len(ask.text.split()) > (
        _LONGEST_REQUEST if "`" in ask.text else _LONGEST_REQUEST // 2
    ):
        return None
    hollow_kinds = (
        (*NO_EVIDENCE, "code")
        if ask.says(r"explain\w*|describe\w*|document") and not ask.says("how")
        else NO_EVIDENCE
    )
    for name in filter(ask.is_code, ask.names):
        # A page may write `Client.open()` as `open()`, and `--jobs N` as `--jobs=4`.
        core = re.split(r"[ =(]", name)[0] if name.startswith("-") or "(" in name else name
        words = stems(core.rpartition(".")[2] if "(" in name else core)
        holders = [piece for piece in edits.holding(words) if not ask.paths or piece.path in ask.paths]
        if longer := _only_in_longer_name(core, holders, edits):
            return missing(f"the ticket says `{name}` and {holders[0].where} says `{longer}`", holders[0])
        is_added = any(piece.kind not in hollow_kinds and edits.is_new(piece) for piece in holders)
        # An address mostly says where the fault is, and a name that the change takes out was the fault.
        if not words or is_added or re.search(r"://|/#", name) or _is_taken_out(core, edits):
            continue
        if hollow := [piece for piece in holders if piece.kind in hollow_kinds]:
            return missing(
                f"`{name}` stands only in {_WHAT_IT_IS[hollow[0].kind]} at {hollow[0].where}", hollow[0]
            )
        if not _is_the_context(core, ask, edits) and not _is_respelled(core, ask, edits):
            return missing(f"nothing added{ask.naming_page('to')} mentions `{name}`")
    return None


def check_series(ask: Ask, edits: Edits) -> Outcome | None:
    """Of "Linux and macOS", the change treats one and never names the other."""
    for series in _SERIES.findall(NAME.sub(" ", ask.claim)):
        names = re.findall(_PROPER_NAME, series)
        absent = [name for name in names if not _is_treated(name, edits)]
        if absent and len(absent) < len(names):
            return missing(f"nothing added mentions {' or '.join(absent)}")
    return None


def check_substance(ask: Ask, edits: Edits) -> Outcome | None:
    """The point is only promised, or was there before."""
    best = max((share(ask.terms, piece, in_place=True) for piece in related(ask, edits)), default=0)
    for piece in edits.closest(ask.terms):
        part = share(ask.terms, piece)
        is_its_heading = piece.kind == "hollow heading" and set(subject_words(piece.text)) <= set(ask.terms)
        if (
            piece.kind in NO_EVIDENCE
            and (part >= SAME_POINT or (is_its_heading and part >= SAME_POINT / 2))
            and part > best
        ):
            return missing(f"{piece.where} has only {_WHAT_IT_IS[piece.kind]} on this", piece)
    if best >= SAME_POINT or len(ask.terms) < 2:
        return None
    wanted = frozenset(ask.terms)
    for page in map(edits.page, _likely_pages(ask, edits)):
        for piece in page.pieces if wanted <= page.vocabulary else []:
            if wanted <= piece.words and piece.is_prose and _was_there(piece, ask, edits):
                return missing(f"the change adds nothing on this; {piece.where} was already there", piece)
    return None


def _only_in_longer_name(name: str, holders: list[Piece], edits: Edits) -> str | None:
    """As `--force-all` for `--force`, on pages that never have the name itself."""
    pattern = rf"`({re.escape(name)}[-_]\w[\w-]*)`"
    found = [re.search(pattern, piece.text) for piece in holders]
    if not found or not found[0] or not all(found):
        return None
    return None if any(find_name(name, edits.page(p.path).text) >= 0 for p in holders) else found[0][1]


def _is_taken_out(name: str, edits: Edits) -> bool:
    return any(name in piece.text and name not in edits.page(piece.path).text for piece in edits.removed)


def _is_respelled(name: str, ask: Ask, edits: Edits) -> bool:
    """As SHA-256 for SHA256, or "page size" for `pageSize`."""
    spelling = (
        r"(?i)(?<![^\W_])" + r"[\W_]?".join(re.findall(r"[A-Z]?[a-z]+|[A-Z]+|\d+", name)) + r"(?![^\W_])"
    )
    pieces = (piece for piece in related(ask, edits) if not ask.paths or piece.path in ask.paths)
    return any(re.search(spelling, piece.text) for piece in pieces)


def _is_the_context(name: str, ask: Ask, edits: Edits) -> bool:
    """New text under a name, or right beside it, can call it "it"."""
    return any(name in link.target for _, link in edits.links) or any(
        find_name(name, " ".join([piece.path, *piece.headings])) >= 0
        or (
            bool(piece.words.intersection(ask.words))
            and find_name(name, edits.source_of(piece, before=_NEARBY_LINES)) >= 0
        )
        for piece in related(ask, edits)
        if not ask.paths or piece.path in ask.paths
    )


def _is_treated(name: str, edits: Edits) -> bool:
    """A page may shorten or extend a name, as in "Mac" for macOS or "PostgreSQL" for Postgres."""
    word = stems(name)[0]
    forms = [other for other in edits.by_word if other.startswith(word)]
    forms += [word[:length] for length in range(3, len(word)) if word[:length] != "and"]
    is_named = any(edits.is_evidence(piece) for form in forms for piece in edits.holding([form]))
    return is_named or any(
        word in piece.place_words
        for piece in edits.added
        if word in edits.page(piece.path).lower and piece.kind not in NO_EVIDENCE
    )


def _likely_pages(ask: Ask, edits: Edits) -> list[str]:
    if ask.paths or len(edits.pages) <= _PAGES_TO_SEARCH:
        return ask.paths or edits.pages
    closest = [piece.path for piece in edits.closest(ask.terms)]
    return list(dict.fromkeys([*ask.ticket_paths, *closest]))[:_PAGES_TO_SEARCH]


def _was_there(piece: Piece, ask: Ask, edits: Edits) -> bool:
    """An unchanged statement. A mere topic that the page already names may have been expanded on."""
    is_old = piece.path not in edits.changed or not edits.is_new(piece)
    is_stated = ask.statement or ask.values or (ask.says(QUANTITY) and piece.values) or not ask.is_open
    return is_old and bool(is_stated) and all(value.is_in(piece.values) for value in ask.values)
