"""Removals: what the requirement names was there, and is gone."""

import re

from msgspec.structs import replace

from docreview.completeness.asks import Ask
from docreview.completeness.checks.outcome import Outcome, covered, missing, unsure
from docreview.completeness.checks.remains import lingering, occurs, scope, scope_is_clear, still_standing
from docreview.completeness.edits import Edits
from docreview.completeness.pages import Page, is_page
from docreview.completeness.pieces import Piece
from docreview.completeness.words import stem_set, stems, subject_words

_VERB = (
    r"remove|delete|drop|get rid of|strip|cut|take (?:\w+ ){0,2}out"
    r"|stop (?:mentioning|recommending|telling|saying)"
)
_REMOVAL = re.compile(
    rf"^(?:[^,:]{{1,40}}[,:] )?(?:(?:please|also|and|so|just|then|finally|let's|(?:can|could) (?:you|we)"
    rf"|we (?:should|need to|can|must)) )*(?:{_VERB})\b"
    r"|\b(?:is|are|be|been|gets?) (?:removed|deleted|dropped|gone)(?: from .*| entirely| everywhere)?\W*$"
    r"|\b(?:ha(?:s|ve) to|should|must|can|needs? to) go\W*$"
    r"|\bno (?:mention|reference)s? (?:of|to) .* (?:remains?|left)"
    r"|\b(?:no longer|should not|shouldn't|must not) (?:appear|mention|recommend|say|list|suggest|refer"
    r"|be mentioned)s?\b"
    r"|\bno longer (?:listed|mentioned|shown|named)\b|^fix (?:the |a )?typo\b"
)
_ABOUT_REMOVING = stem_set(
    "remove delete drop rid strip cut take stop gone go remain left longer appear anywhere everywhere"
    " entirely all"
    " every reference instruction advice old outdated obsolete stale table banner warning step part bit"
    " while must"
    " recommend let fix typo"
)


def check_removal(ask: Ask, edits: Edits) -> Outcome | None:
    if not _REMOVAL.search(ask.plain) or ask.statement:
        return None
    words = [word for word in ask.words if word not in _ABOUT_REMOVING]
    removed = [piece for piece in edits.removed if not ask.paths or piece.path in ask.paths]
    if not removed:
        return missing(f"the change removes nothing{f' from {ask.paths[0]}' if ask.paths else ''}")
    if ask.says(
        r"and (?:\w+ ){0,3}(?:add|replace|link|point|say|put|use|redirect|mention)|instead|replac\w+"
    ):
        return unsure("the ticket asks for more than a removal", *removed[:1])
    if ask.values and not ask.says("about|that"):
        # In "remove Node 16", the version goes and the product stays.
        ask = replace(ask, names=[*ask.names, *(value.written for value in ask.values)])
    if ask.names or words:
        outcome = _check_names(ask, removed, edits) if ask.names else _check_topic(words, ask, removed, edits)
        if outcome.verdict == "covered" and not _takes_the_body(ask, outcome.pieces[0], removed):
            return unsure("the name is gone, but what stood under it may remain", *outcome.pieces)
        return outcome
    deleted = [piece for piece in removed if not edits.tree.is_file(piece.path)]
    if ask.paths and re.search(rf"(?:{_VERB}) (?:the )?(?:page |file )?\S+\W*$", ask.plain):
        kept = [path for path in ask.paths if edits.tree.is_file(path)]
        return (
            missing(f"{kept[0]} still exists")
            if kept
            else covered(f"{deleted[0].path} is deleted", deleted[0])
        )
    return unsure("the ticket doesn't name what to remove", *removed[:3])


def _takes_the_body(ask: Ask, named: Piece, removed: list[Piece]) -> bool:
    """To remove a section or a table, it isn't enough to remove its title."""
    below = [piece for piece in removed if piece.path == named.path and 0 < piece.line - named.line <= 4]
    return (
        not ask.says("(?:section|table)(?! of| from)")
        or ask.says("from|row")
        or any(piece.words for piece in below)
    )


def _check_names(ask: Ask, removed: list[Piece], edits: Edits) -> Outcome:
    gone = [next((piece for piece in removed if occurs(name, piece.text)), None) for name in ask.names]
    for name in ask.names:
        for piece in still_standing(name, ask, edits):
            # In "remove `--old` from `sync`", the second name stays.
            is_target = (
                not re.search(rf"\b(?:from|of|in|for|under) (?:the )?\W{{1,2}}{re.escape(name)}", ask.text)
                or len(ask.names) == 1
            )
            if (
                is_target
                and not (name.isdigit() and piece.words.isdisjoint(ask.words))
                and scope_is_clear(piece, ask, edits)
                and not ask.says(r"warning|note|about|claim|\w+(?<!,) that")
            ):
                return missing(f"`{name}` remains at {piece.where}", piece)
            return unsure(
                f"`{name}` remains at {piece.where}, perhaps on purpose", *filter(None, gone), piece
            )
    if trace := next(filter(None, (lingering(name, ask, edits) for name in ask.names)), None):
        return unsure(
            f"something like {ask.listed_names} remains at {trace.where}", *filter(None, gone), trace
        )
    asks_more = set(ask.words) - _ABOUT_REMOVING and ask.says("and")
    if not all(gone) or asks_more:
        return unsure("no removed line has all that the ticket names", *removed[:3])
    return covered(f"{', '.join(f'`{name}`' for name in ask.names)} no longer appears", *filter(None, gone))


def _check_topic(words: list[str], ask: Ask, removed: list[Piece], edits: Edits) -> Outcome:
    line = max(removed, key=lambda piece: len(piece.words.intersection(words)))
    shared = line.words.intersection(words)
    pages = [
        path for path in scope(ask, edits) if path in edits.changed or ask.says("all|every|any|anywhere|no")
    ]
    standing = [piece for path in pages for piece in _lines_with(words, edits.page(path))]
    for piece in standing:
        is_same = (shared or set(words)) <= piece.words and 2 * len(piece.words.intersection(words)) >= len(
            words
        )
        if is_same and not ask.says(
            "duplicated?|second|extra|redundant|repeated|one of|example|snippet|screenshot|link"
        ):
            if (
                piece.path in edits.changed
                and edits.changed[piece.path].adds(piece.line, piece.line)
                and not _is_reworded(line, piece)
            ):
                break
            return missing(f"it remains at {piece.where}", piece)
    proper = stems(" ".join(re.findall(r"(?<=[a-z] )[A-Z]\w+", ask.claim)))
    if (
        proper
        and shared.issuperset(proper)
        and not ask.says("and|or")
        and not any(_is_elsewhere([name], ask, edits) for name in proper)
    ):
        return covered(f"the change removes it from {line.path}, and no mention remains", line)
    is_reworded = any(_is_reworded(line, piece) for piece in edits.evidence([line.path]))
    if (
        len(shared) == len(words)
        and not standing
        and not is_reworded
        and not _is_elsewhere(words, ask, edits)
    ):
        return covered(f"the change removes it from {line.path}, and no mention remains", line)
    return unsure("the change removes text that may be what the ticket means", line, *standing)


def _lines_with(words: list[str], page: Page) -> list[Piece]:
    if not is_page(page.path) or page.vocabulary.isdisjoint(words):
        return []
    return [
        line for line in page.line_pieces(range(1, len(page.lines) + 1)) if not line.words.isdisjoint(words)
    ]


def _is_reworded(old: Piece, new: Piece) -> bool:
    """Whether the new piece says much of what the old line did, in other words."""
    return bool(set(subject_words(new.text)) - old.words) and 2 * len(old.words & new.words) >= len(old.words)


def _is_elsewhere(words: list[str], ask: Ask, edits: Edits) -> bool:
    pages = map(edits.page, scope(ask, edits))
    return any(words[0] in page.lower and page.vocabulary.issuperset(words) for page in pages)
