"""Rules out a paraphrase: every new piece answers something else, or only repeats the topic."""

import re

from docreview.completeness.asks import Ask
from docreview.completeness.checks.outcome import Outcome, missing
from docreview.completeness.checks.relevance import related, share
from docreview.completeness.claims import clauses
from docreview.completeness.edits import Edits
from docreview.completeness.pieces import Piece
from docreview.completeness.words import VAGUE, subject_words

# Such an edit needs no new text.
_REARRANGING = (
    r"mov(?:e|ed)|sort\w*|(?:re)?order\w*|comes? (?:before|after)|above|below|short(?:en|er)|trim|split"
    r"|merge|combine|bold"
    r"|fix\w*|correct\w*|turn|convert|\w*format(?:ted|ting)?|remov(?:e|ed)|delet(?:e|ed)|drop|stop|avoid"
    r"|don't|no longer"
    r"|consistent\w*|case|code font|typos?|links?|throughout|replace|rename|instead"
)


def check_anything_is_left(ask: Ask, spare: list[Piece], edits: Edits) -> Outcome | None:
    """`spare` holds the first few new pieces that answer no other requirement."""
    takes_out = any(change.removed or change.path != change.old_path for change in edits.files)
    if (
        not ask.terms
        or (takes_out and ask.says(_REARRANGING))
        or any(not change.added for change in edits.files)
    ):
        return None
    close = [piece for piece in related(ask, edits) if _may_answer(piece, ask)]
    candidates = list(dict.fromkeys([*close, *spare]))
    if not candidates:
        return missing("nothing added mentions this")
    wants_content = not ask.statement and (ask.is_open or ask.says("list|listed|provided?|given?"))
    if wants_content and all(_only_repeats(piece, ask) for piece in candidates):
        return missing(f"{candidates[0].where} names the topic, and says nothing more", candidates[0])
    return _check_both_halves(ask, candidates)


def _may_answer(piece: Piece, ask: Ask) -> bool:
    """A sentence with several clauses can answer several requirements."""
    part = share(ask.terms, piece)
    return part > 0.5 or (part == 0.5 and len(clauses(piece.text)) > 1)


def _only_repeats(piece: Piece, ask: Ask) -> bool:
    return piece.is_prose and not set(subject_words(piece.text)) - set(ask.terms) - VAGUE


def _check_both_halves(ask: Ask, candidates: list[Piece]) -> Outcome | None:
    """Of "A and B", one sentence gives A in the ticket's words, and no text is left to give B."""
    halves = re.split(r",? (?:and|including|as well as) ", ask.claim)
    if len(halves) != 2 or len(candidates) != 1:
        return None
    piece = candidates[0]
    words = [set(subject_words(half)) for half in halves]
    if re.search(r",| and | or ", piece.text) or not piece.is_prose:
        return None
    for given, other, written in ((words[0], words[1], halves[1]), (words[1], words[0], halves[0])):
        if (
            given
            and given <= piece.words
            and (own := other - given)
            and len(own & piece.words) * 2 <= len(own)
        ):
            return missing(f'nothing added mentions "{written.rstrip(".")}"', piece)
    return None
