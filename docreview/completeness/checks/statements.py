"""Confirms that an added sentence states what the requirement states, or documents the names it gives."""

import re

from docreview.completeness.asks import Ask
from docreview.completeness.checks.outcome import Outcome, covered, is_in_place, unmatched
from docreview.completeness.edits import Edits
from docreview.completeness.pieces import Piece
from docreview.completeness.values import find_values, without_values
from docreview.completeness.words import content_words, find_name, is_negated, stem_set, stems, subject_words
from docreview.core.text import fold

# The requirement asks for something that it doesn't spell out, so no text can be matched against it.
_OPEN = (
    r"how|why|what|which|whether|who|where|differences?|examples?|samples?|snippets?|steps?|each|every|all|both|full"
    r"|values|types?|meaning|etc|details?|more|better|clearer|move|moved|everywhere|throughout|top|above|below"
    r"|diagram|screenshot|image|callout|admonition|box|banner|bold|heading|links?|linked"
)
# A sentence with one of these words claims less than its other words suggest.
_HEDGES = stem_set(
    "may might maybe perhaps probably sometimes usually if unless except until only previously formerly was were"
    " will would planned future soon later earlier old legacy deprecated removed ignored unsupported longer least"
    " most more less fewer under over than but however whether elsewhere see ask contact optional optionally"
    " disabled rarely myth wrong false"
)
_INTRODUCES = re.compile(
    r"(?i)(?:(?:to|for) [^,`]+, )?(?:you can )?(?:(?:set|use|pass|run|call|send|add|added|supply|specify|press) )?"
    r"(?:(?:the|an?) )?(?:new )?`?$"
)
_CLAUSE_BREAK = re.compile(r";|,? (?:and|but|while|whereas) ")


def check_statement(ask: Ask, edits: Edits) -> Outcome | None:
    if is_open(ask):
        return None
    if ask.names and not ask.values and not stated_part(ask):
        found = _documented_names(ask, edits)
        if found:
            return covered(f"added text documents {', '.join(f'`{name}`' for name in ask.names)}", *found)
    if (ask.values or stated_part(ask) or ask.names) and len(ask.words) + len(ask.names) >= 2 - bool(
        ask.values
    ):
        for piece in candidates(ask, edits):
            if states(piece, ask, edits):
                return covered(f"{piece.where} states this", piece)
    return None


def is_open(ask: Ask) -> bool:
    lead = ask.claim.removesuffix(stated_part(ask))
    return bool(re.search(rf"(?i)\b(?:{_OPEN})\b", re.sub(r"`[^`]*`", "", lead)))


def stated_part(ask: Ask) -> str:
    """What follows "say that" or the like."""
    found = re.search(
        r"(?i)\b(?:(?:say|stat|mention|not|explain|warn|document|clarif|see|add|out|clear|obvious|readers|users|people)\w* that"
        r"|^that|says|should say|must say) (.+)",
        ask.claim,
    )
    return found[1].removeprefix("that ") if found else ""


def candidates(ask: Ask, edits: Edits) -> list[Piece]:
    words = [*ask.words, *stems(" ".join([*ask.names, *(value.written for value in ask.values)]))]
    return [piece for piece in edits.closest(words) if piece.is_prose and edits.is_new(piece)]


def states(piece: Piece, ask: Ask, edits: Edits) -> bool:
    """Whether the piece has every name, value and word, in the same sense, and no rival value."""
    claim = stated_part(ask) or ask.claim
    if not is_in_place(piece, ask) or _is_hedged(piece, ask) or is_negated(piece.text) != is_denial(ask):
        return False
    # In what the page must say, even a word such as "file" or "new" counts.
    words = content_words(without_values(claim)) if stated_part(ask) else ask.words
    own = [word for word in words if word in piece.words]
    if unmatched([*words, *ask.words], piece) or (piece.kind != "row" and len(own) < len(words) - 1):
        return False
    if ask.says("defaults?|max(?:imum)?|min(?:imum)?|limit|threshold") and not (
        ask.values or stated_part(ask)
    ):
        return False
    if piece.kind == "row":
        return _has_terms(piece.text, ask) and _is_first_cell(piece, ask) and _same_values(piece.text, ask)
    parts = [piece.text, *_CLAUSE_BREAK.split(piece.text)]
    return any(
        _has_terms(part, ask)
        and _same_values(part, ask)
        and set(own) <= set(stems(part))
        and _is_in_order(part, claim, ask)
        for part in parts
    )


def is_denial(ask: Ask) -> bool:
    """Whether the page must say that something isn't so. "`x` isn't documented" asks for no denial."""
    complaint = (
        r"(?i)(?:n't|\bnot|\bnever|\bno) (?:\w+ )?(?:document|mention|cover|explain|list|describ|say|stat)"
    )
    return is_negated(stated_part(ask) or re.sub(complaint, " ", ask.claim))


def _is_hedged(piece: Piece, ask: Ask) -> bool:
    return piece.text.endswith("?") or bool((piece.words & _HEDGES) - set(stems(ask.text)))


def _has_terms(text: str, ask: Ask) -> bool:
    return all(find_name(name, text) >= 0 for name in ask.names)


def _same_values(text: str, ask: Ask) -> bool:
    for name in ask.names:
        text = text.replace(name, " ")
    found = find_values(text)
    return not ask.values or (
        len(found) == len(ask.values) and all(map(lambda a, b: a.equals(b), found, ask.values))
    )


def _is_first_cell(row: Piece, ask: Ask) -> bool:
    """A name in another cell is only mentioned in some other thing's row."""
    return not ask.names or find_name(ask.names[0], row.text.partition(" | ")[0]) >= 0


def _is_in_order(text: str, claim: str, ask: Ask) -> bool:
    """ "A overrides B" and "B overrides A" have the same words."""
    found = stems(text)
    wanted = [word for word in content_words(claim) if word in found]
    if len(ask.values) == 1 and len(ask.names) <= 1:
        # The value must belong to the named thing, and to no other.
        return (
            text.count("`") <= 2 * (len(ask.names) + text.count(f"`{ask.values[0].written}`"))
            or not ask.names
        )
    positions = [found.index(word) for word in wanted]
    return positions == sorted(positions) and (
        bool(stated_part(ask) or ask.values) or _is_introduced(ask.names[0], text, ask)
    )


def _documented_names(ask: Ask, edits: Edits) -> list[Piece]:
    """A piece for each name, if the requirement asks for nothing but the names."""
    pieces = [
        next(filter(lambda p: _documents(p, name, ask, edits), edits.holding(stems(name))), None)
        for name in ask.names
    ]
    return list(dict.fromkeys(filter(None, pieces))) if all(pieces) else []


def _documents(piece: Piece, name: str, ask: Ask, edits: Edits) -> bool:
    if not piece.is_prose or not is_in_place(piece, ask) or find_name(name, piece.text) < 0:
        return False
    if not piece.place_words.issuperset(ask.words) or is_negated(piece.text) or _is_hedged(piece, ask):
        return False
    says_more = len(subject_words(re.sub(r"`[^`]*`", "", piece.text))) >= 2
    return says_more and _is_introduced(name, piece.text, ask) and edits.is_new(piece)


def _is_introduced(name: str, text: str, ask: Ask) -> bool:
    """Whether the sentence is about the name. To "mention" a name, any sentence will do."""
    clause = _CLAUSE_BREAK.split(text[: find_name(name, text)])[-1]
    return ask.says("mentions?|mentioned|names?") or bool(_INTRODUCES.match(fold(clause)))
