"""Renames and changed values: the new one is there, and the old one is gone."""

import re
from collections.abc import Iterator

from docreview.completeness.asks import MARKED, NAME, URL, Ask, unmarked
from docreview.completeness.checks.outcome import Outcome, covered, is_in_place, missing, unmatched, unsure
from docreview.completeness.checks.remains import occurs, scope_is_clear, still_standing
from docreview.completeness.edits import Edits
from docreview.completeness.pieces import Piece
from docreview.completeness.values import find_values, without_values
from docreview.completeness.words import is_negated, stem_set, stems, subject_words

_TERM = rf"(?:{MARKED}|{URL}|(?:[A-Z]\w* )?v?\d[\w.,]*\b(?: ?(?:[KMGT]i?B|%|ms|[ap]m|(?:second|minute|hour|day|week|month|year)s?))?|[A-Z][\w-]*(?: [A-Z][\w-]*)*|[\w@./-]*\w)"
_KIND = r"(?:(?:the|an?|all|every) )?(?:(?:old|new|term|word|name|heading|title|flag|option|uses? of|mentions? of|references? to) )*"
_NOUN = (
    r"(?: (?:flag|option|button|command|heading|section|field|setting|parameter|tab|menu|link|page|label))?"
)
_OLD, _NEW = rf"{_KIND}(?P<old>{_TERM}){_NOUN}", rf"{_KIND}(?P<new>{_TERM}){_NOUN}"
_FORMS = [
    re.compile(form)
    for form in (
        r"\bs/(?P<old>[^/]+)/(?P<new>[^/]+)/g?",
        rf"(?i:\b(?:chang|updat|bump|rais|lower|increas|reduc|switch|renam|correct|fix)\w*\b.*? from ){_OLD} to {_NEW}",
        rf"(?i:\b(?:replace|swap|rename|change|update|correct|retitle) ){_OLD} (?:with|to|by|for) {_NEW}",
        rf"{_NEW}(?: [a-z]+){{0,2}}?(?:,? (?:instead of|rather than)|,? \(?not(?= [`\"\d])|, not| \((?:currently|was|it|now)(?: says)?) {_OLD}",
        rf"{_OLD} (?:-+>|→|=>|becomes|(?:is|are|was|has been) (?:now )?(?:called|renamed(?: to)?|replaced (?:by|with))"
        rf"|(?:should|must|needs to) (?:be|read|say|become)(?: (?:renamed|changed|replaced) (?:to|with|by))?(?= [`\"*])|is now(?= [`\"*A-Z])) {_NEW}",
    )
]
_EDITING = stem_set(
    "replace swap rename change correct retitle bump raise lower increase reduce switch fix use instead rather than"
    " become called read every all everywhere throughout across step term word name heading title button label"
    " occurrence instance reference consistently actually currently typo old wrong"
)


def check_replacement(ask: Ask, edits: Edits) -> Outcome | None:
    found = next(_pairs(ask, edits), None)
    if not found:
        return None
    old, new = unmarked(found["old"]), unmarked(found["new"])
    rest = ask.text[: found.start("old")] + " " + ask.text[found.end("old") :]
    is_value = bool(find_values(old)) and not re.match(MARKED, found["old"])
    topic = [word for word in ask.words if word not in _EDITING and word not in stems(f"{old} {new}")]
    arrivals = [piece for piece in _arrivals(new, edits) if not ask.paths or piece.path in ask.paths]
    for piece in still_standing(old, ask, edits):
        is_elsewhere = is_value and topic and not _is_about(piece, topic, old)
        if is_elsewhere or occurs(new, piece.text) or not scope_is_clear(piece, ask, edits):
            return unsure(f"`{old}` remains at {piece.where}, perhaps on purpose", piece, *arrivals)
        return missing(f"the old {'value' if is_value else 'name'} `{old}` remains at {piece.where}", piece)
    if not arrivals:
        return None if is_value else missing(f"nothing added has `{new}`")
    departures = {piece.path for piece in edits.removed if occurs(old, piece.text)}
    others = [name for name in ask.names if name not in (old, new)]
    done = [
        piece
        for piece in arrivals
        if piece.path in departures
        and not unmatched([*topic, *stems(" ".join(others))], piece)
        and is_negated(piece.text)
        <= any(is_negated(line.text) for line in edits.removed if line.path == piece.path)
        and all(value.is_in([*piece.values, *find_values(old)]) for value in find_values(NAME.sub(" ", rest)))
        and (ask.paths or is_in_place(piece, ask))
    ]
    if done and departures <= {piece.path for piece in arrivals} and _took_its_place(old, new, edits):
        return covered(f"`{new}` replaces `{old}`, which is gone", *done)
    return unsure(f"`{old}` is gone, but `{new}` may not stand in its place", *arrivals)


def _pairs(ask: Ask, edits: Edits) -> Iterator[re.Match[str]]:
    for form in _FORMS:
        found = form.search(ask.text)
        if found and all(_is_exact(found, side, edits) for side in ("old", "new")):
            yield found


def _is_exact(found: re.Match[str], side: str, edits: Edits) -> bool:
    """A plain word is a term only if no other word runs on from it, as in "with descriptive text"."""
    term = found[side]
    if not unmarked(term):
        return False
    if not (term.isalpha() and term.islower()) or found[0].startswith("s/"):
        return True
    following = re.match(r" (\w+)", found.string[found.end(side) :])
    is_alone = (
        not following
        or not subject_words(following[1])
        or following[1] in ("everywhere", "throughout", "instead")
    )
    return is_alone and bool(subject_words(term))


def _arrivals(new: str, edits: Edits) -> list[Piece]:
    pieces = [
        *edits.holding(stems(without_values(new)) or stems(new)[:1]),
        *(piece for piece, _ in edits.links),
    ]
    return [
        piece for piece in pieces if piece.kind not in ("comment", "placeholder") and occurs(new, piece.text)
    ]


def _is_about(piece: Piece, topic: list[str], old: str) -> bool:
    return not piece.words.isdisjoint([*topic, *stems(without_values(old))])


def _took_its_place(old: str, new: str, edits: Edits) -> bool:
    """Whether some added line reads like a removed one, with the new term for the old."""
    for gone in (piece for piece in edits.removed if occurs(old, piece.text)):
        kept = set(subject_words(gone.text)) - set(stems(old))
        lines = edits.text_of(gone.path).split("\n")
        added = (
            [lines[number - 1] for number in edits.changed[gone.path].added]
            if gone.path in edits.changed
            else []
        )
        if any(occurs(new, line) and 2 * len(kept & set(stems(line))) >= len(kept) for line in added):
            return True
    return False
