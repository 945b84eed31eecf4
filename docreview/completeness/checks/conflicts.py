"""Added text that is on the point, but gives another value, no value or the opposite sense."""

import re

from docreview.completeness.asks import Ask
from docreview.completeness.checks.outcome import Outcome, missing
from docreview.completeness.checks.relevance import SAME_POINT, candidates, on_point, share
from docreview.completeness.claims import clauses, denies_claim
from docreview.completeness.edits import Edits
from docreview.completeness.pieces import Piece
from docreview.completeness.values import Value, find_values
from docreview.completeness.words import is_negated, stem_set, stems

_MEASURED = "(?:period|duration|lifetime|limit|size|version|timeout|interval|price|cost|port)s?"
QUANTITY = (
    r"how (?:long|many|much|often|big|large)|max(?:imum)?|min(?:imum)?|figures|numbers|threshold"
    r"|default values?"
    r"|(?:its|their|the) defaults?|(?:give|state|list|specify|names?|say|add) (?:the|its"
    r"|what the) (?:[\w`-]+ ){0,3}"
    rf"(?:{_MEASURED})|(?:{_MEASURED}) (?:is|are) (?:stated|given|documented|listed|specified|shown)"
)
_QUANTITY_WORDS = stem_set(
    "maximum minimum max min figure number threshold default value suggest recommend period given"
)
_ANY_AMOUNT = re.compile(
    r"(?i)\d|\b(?:hundred|thousand|million|dozen|half|unlimited|no limit|forever|indefinitely|free"
    r"|second|minute|hour|da[yi]|night|week|fortnight|month|quarter|year|annual)"
)
# Words of one set exclude each other.
_RIVALS = [
    stem_set(words)
    for words in (
        "before after,newer older,later earlier,least most,minimum maximum,above below,enabled"
        " disabled,required optional"
        ",ascending descending,synchronous asynchronous,sensitive insensitive,public private,inclusive"
        " exclusive"
        ",allowed denied,supported unsupported,encrypted unencrypted,minute hour day week month year,read"
        " write"
    ).split(",")
]
_LIST_OF_NUMBERS = r"\d+,? and \d+"
_LOOSE_POINT = 0.33


def check_values(ask: Ask, edits: Edits) -> Outcome | None:
    for value in ask.values:
        # A value that the change gives nowhere needs less proof that a rival is meant in its place.
        is_given = any(value.is_in(piece.values) for piece in edits.holding(stems(value.written)[:1]))
        pieces = on_point(ask, edits, SAME_POINT if is_given else _LOOSE_POINT)
        given = [(piece, other) for piece in pieces for other in _values_on_point(piece, ask)]
        if any(value.equals(other) for _, other in given):
            continue
        for piece, other in given:
            if other.measure == value.measure and not other.is_in(ask.values):
                return missing(
                    f"the ticket says {value.written} and {piece.where} says {other.written}", piece
                )
        listing = next((piece for piece, other in given if other.is_in(ask.values)), None)
        if listing and ask.says(_LIST_OF_NUMBERS) and value.written not in edits.page(listing.path).text:
            return missing(f"{listing.where} leaves out {value.written}", listing)
    return None


def check_quantity(ask: Ask, edits: Edits) -> Outcome | None:
    if ask.values or ask.statement or not ask.says(QUANTITY):
        return None
    subject = stems(" ".join(ask.names)) or [word for word in ask.words if word not in _QUANTITY_WORDS]
    pieces = [p for p in edits.closest(subject) if edits.is_evidence(p) and share(subject, p) >= SAME_POINT]
    if not pieces or any(_gives_quantity(piece, ask, edits) for piece in pieces):
        return None
    return missing(f"the ticket asks for a value, and {pieces[0].where} gives none", pieces[0])


def check_denial(ask: Ask, edits: Edits) -> Outcome | None:
    for piece in candidates(ask, edits) if ask.statement else []:
        if denies_claim(piece.text, ask.statement):
            return missing(f"{piece.where} says otherwise", piece)
    return None


def check_sense(ask: Ask, edits: Edits) -> Outcome | None:
    if ask.is_open or len(ask.terms) < 2:
        return None
    pieces = [piece for piece in candidates(ask, edits) if len(set(ask.terms) - piece.words) <= 1]
    if len(pieces) != 1 or re.search(
        r"(?i)\b(?:unless|until|without|but|so|if|except)\b|[,;]", pieces[0].text
    ):
        return None
    piece = pieces[0]
    absent, others = set(ask.terms) - piece.words, piece.words - set(stems(ask.text))
    is_reversed = is_negated(piece.text) != ask.is_denial
    if absent:
        is_opposite = not is_reversed and any(absent <= rivals and others & rivals for rivals in _RIVALS)
    else:
        is_opposite = (
            is_reversed and bool(ask.statement or ask.is_denial) and others.isdisjoint(stems("only"))
        )
    return missing(f"{piece.where} says otherwise", piece) if is_opposite else None


def _values_on_point(piece: Piece, ask: Ask) -> list[Value]:
    """If one clause has all that the sentence shares with the requirement, the others' values don't count."""
    shared = piece.words.intersection(ask.terms)
    own = [find_values(clause) for clause in clauses(piece.text) if shared <= set(stems(clause))]
    return own[0] if len(own) == len(ask.values) == 1 and own[0] else piece.values


def _gives_quantity(piece: Piece, ask: Ask, edits: Edits) -> bool:
    text = edits.source_of(piece, after=1)
    is_set = ask.says("defaults?") and re.search(r"(?i)default|unless|omit|unset", f"{text} {piece.label}")
    return bool(is_set or piece.values or _ANY_AMOUNT.search(text) or piece.kind in ("heading", "code"))
