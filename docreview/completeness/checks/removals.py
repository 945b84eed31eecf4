"""Removals: what the requirement names was there, and is gone."""

import re

from docreview.completeness.asks import Ask
from docreview.completeness.checks.outcome import Outcome, covered, missing, unsure
from docreview.completeness.checks.remains import lingering, occurs, scope, scope_is_clear, still_standing
from docreview.completeness.edits import Edits
from docreview.completeness.pages import Page
from docreview.completeness.pieces import Piece
from docreview.completeness.words import stem_set, stems, subject_words

_VERB = (
    r"(?:remove|delete|drop|get rid of|strip|cut|take (?:\w+ ){0,2}out"
    r"|stop (?:mentioning|recommending|telling|saying))"
)
_POLITE = (
    r"(?:please|also|and|so|just|then|finally|let's|(?:can|could) (?:you|we)|we (?:should|need to|can)) "
)
_FORMS = [
    rf"^(?:[^,:]{{1,40}}[,:] )?(?:{_POLITE})*{_VERB}\b",
    r"\b(?:is|are|be|been|gets?) (?:removed|deleted|dropped|gone)(?: from .*| entirely| everywhere)?\W*$",
    r"\b(?:ha(?:s|ve) to|should|must|can|needs? to) go\W*$",
    r"\bno (?:mention|reference)s? (?:of|to) .* (?:remains?|left)",
    r"\b(?:no longer|should not|shouldn't|must not) (?:appear|mention|recommend|say|list|suggest|refer)s?\b",
    r"\b(?:no longer|not be|n't be) (?:listed|mentioned|shown|named)\b",
    r"^fix (?:the |a )?typo\b",
]
_WHOLE_PAGE = rf"{_VERB} (?:the )?(?:page |file )?\S+\W*$|^\S+ (?:is|should be) (?:deleted|removed|gone)\W*$"
_ASKS_FOR_MORE = r"and (?:\w+ ){0,3}(?:add|link|point|say|put|use|redirect|mention)|instead|replac\w+"
# The ticket wants one passage gone, and its subject may stay elsewhere.
_ONE_PASSAGE = r"warning|note|about|claim|\w+(?<!,) that"
_ONE_OF_SEVERAL = "duplicated?|second|extra|redundant|repeated|one of|example|snippet|screenshot|link"
_ABOUT_REMOVING = stem_set(
    "remove delete drop rid strip cut take stop gone go remain left longer appear anywhere everywhere all"
    " entirely every reference instruction advice old outdated obsolete stale table banner warning step part"
    " bit while must recommend let fix typo"
)
_BODY_LINES = 4


def check_removal(ask: Ask, edits: Edits) -> Outcome | None:
    if ask.statement or not re.search("|".join(_FORMS), ask.plain):
        return None
    removed = [piece for piece in edits.removed if not ask.paths or piece.path in ask.paths]
    if not removed:
        return missing(f"the change removes nothing{ask.naming_page('from')}")
    if ask.says(_ASKS_FOR_MORE):
        return unsure("the ticket asks for more than a removal", removed[0])
    # In "remove Node 16", the version goes and the product stays.
    names = ask.names + ([] if ask.says(_ONE_PASSAGE) else [value.written for value in ask.values])
    words = [word for word in ask.words if word not in _ABOUT_REMOVING]
    if not names and not words:
        return _check_page(ask, removed, edits)
    outcome = _check_names(names, ask, removed, edits) if names else _check_topic(words, ask, removed, edits)
    if outcome.verdict == "covered" and not _takes_the_body(ask, outcome.pieces[0], removed):
        return unsure("the name is gone, but what stood under it may remain", *outcome.pieces)
    return outcome


def _check_page(ask: Ask, removed: list[Piece], edits: Edits) -> Outcome:
    if not ask.paths or not re.search(_WHOLE_PAGE, ask.plain):
        return unsure("the ticket doesn't name what to remove", *removed[:3])
    if kept := list(filter(edits.tree.is_file, ask.paths)):
        return missing(f"{kept[0]} still exists")
    return covered(f"{removed[0].path} is deleted", removed[0])


def _check_names(names: list[str], ask: Ask, removed: list[Piece], edits: Edits) -> Outcome:
    firsts = (next((piece for piece in removed if _names_it(piece, name, ask)), None) for name in names)
    gone = list(filter(None, firsts))
    for name in names:
        for piece in still_standing(name, ask, edits):
            if _must_go(name, piece, ask) and scope_is_clear(piece, ask, edits):
                return missing(f"`{name}` remains at {piece.where}", piece)
            return unsure(f"`{name}` remains at {piece.where}, perhaps on purpose", *gone, piece)
        if trace := lingering(name, ask, edits):
            return unsure(f"something like `{name}` remains at {trace.where}", *gone, trace)
    if len(gone) < len(names) or (set(ask.words) - _ABOUT_REMOVING and ask.says("and")):
        return unsure("no removed line has all that the ticket names", *removed[:3])
    return covered(f"the change removes every `{'` and `'.join(names)}`", *gone)


def _names_it(piece: Piece, name: str, ask: Ask) -> bool:
    """A bare number can mean anything, so it needs one of the requirement's words beside it."""
    return occurs(name, piece.text) and not (name.isdigit() and piece.words.isdisjoint(ask.words))


def _must_go(name: str, piece: Piece, ask: Ask) -> bool:
    """In "remove `--old` from `sync`" the second name stays."""
    is_owner = re.search(rf"\b(?:from|of|in|for|under) (?:the )?\W{{1,2}}{re.escape(name)}", ask.text)
    return (
        not (is_owner and len(ask.names) > 1) and _names_it(piece, name, ask) and not ask.says(_ONE_PASSAGE)
    )


def _check_topic(words: list[str], ask: Ask, removed: list[Piece], edits: Edits) -> Outcome:
    line = max(removed, key=lambda piece: len(piece.words.intersection(words)))
    shared = line.words.intersection(words)
    pages = list(map(edits.page, scope(ask, edits)))
    is_sweeping = ask.says("all|every|any|anywhere|no")
    standing = [p for page in pages if is_sweeping or page.path in edits.changed for p in _lines(words, page)]
    for piece in [] if ask.says(_ONE_OF_SEVERAL) else standing:
        if shared <= piece.words and 2 * len(piece.words.intersection(words)) >= len(words):
            is_added = piece.path in edits.changed and edits.changed[piece.path].adds(piece.line, piece.line)
            if not is_added or _is_reworded(line, piece):
                return missing(f"it remains at {piece.where}", piece)
    proper = stems(" ".join(re.findall(r"(?<=[a-z] )[A-Z]\w+", ask.claim)))
    if proper and not ask.says("and|or"):
        is_gone = shared.issuperset(proper) and not any(_has([name], p) for name in proper for p in pages)
    else:
        is_reworded = any(_is_reworded(line, piece) for piece in edits.evidence([line.path]))
        is_elsewhere = standing or any(_has(words, page) for page in pages)
        is_gone = len(shared) == len(words) and not is_elsewhere and not is_reworded
    if is_gone:
        return covered(f"the change removes it from {line.path}, and no mention remains", line)
    return unsure("the change removes text that may be what the ticket means", line, *standing)


def _takes_the_body(ask: Ask, named: Piece, removed: list[Piece]) -> bool:
    """To remove a section or a table, it isn't enough to remove its title."""
    if not ask.says("(?:section|table)(?! of)") or ask.says(r"from the (?:\S+ ){0,3}(?:section|table)|row"):
        return True
    return any(p.words and p.path == named.path and 0 < p.line - named.line <= _BODY_LINES for p in removed)


def _lines(words: list[str], page: Page) -> list[Piece]:
    """The lines that have any of the words."""
    if not any(_has([word], page) for word in words):
        return []
    lines = page.line_pieces(range(1, len(page.lines) + 1))
    return [line for line in lines if not line.words.isdisjoint(words)]


def _has(words: list[str], page: Page) -> bool:
    return words[0] in page.lower and page.vocabulary.issuperset(words)


def _is_reworded(old: Piece, new: Piece) -> bool:
    """Whether the new piece says much of what the old line did, in other words."""
    return bool(set(subject_words(new.text)) - old.words) and 2 * len(old.words & new.words) >= len(old.words)
