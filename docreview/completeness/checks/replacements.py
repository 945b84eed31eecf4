"""Renames and changed values: the new one is there, and the old one is gone."""

import re
from collections.abc import Iterator

from docreview.completeness.asks import MARKED, NAME, URL, Ask, unmarked
from docreview.completeness.checks.outcome import Outcome, covered, missing, unsure
from docreview.completeness.checks.relevance import is_in_place, unmatched
from docreview.completeness.checks.remains import lingering, occurs, scope, scope_is_clear, still_standing
from docreview.completeness.edits import Edits
from docreview.completeness.pieces import Piece
from docreview.completeness.values import UNIT, find_values, without_values
from docreview.completeness.words import is_negated, stem_set, stems, subject_words

_AMOUNT = rf"(?:[A-Z]\w* )?v?\d[\w.,]*\b(?: ?(?i:{UNIT}|[ap]m)s?(?!\w))?"
_CAPITALIZED = r"[A-Z][\w-]*(?: [A-Z][\w-]*)*"
_TERM = rf"(?:{MARKED}|{URL}|{_AMOUNT}|{_CAPITALIZED}|[\w@./-]*\w)"
_BEFORE = (
    r"(?:(?:the|an?|all|every) )?"
    r"(?:(?:old|new|term|word|name|heading|title|flag|option|uses? of|mentions? of|references? to) )*"
)
_AFTER = r"(?: (?:flag|option|button|command|heading|section|field|setting|parameter|tab|menu|link|label))?"
_OLD, _NEW = (rf"(?<![\w./-]){_BEFORE}(?P<{side}>{_TERM}){_AFTER}" for side in ("old", "new"))
_CHANGE = r"(?i:\b(?:chang|updat|bump|rais|lower|increas|reduc|switch|renam|correct|fix)\w*)"
_SHOULD_BE = r"(?:should|must|needs to) (?:be|read|say|become)(?: (?:renamed|changed|replaced) \w+)?"
# Each way to word a replacement, after a word that it must have. The word spares compiling the rest.
_FORMS = [
    ("s/", r"\bs/(?P<old>[^/]+)/(?P<new>[^/]+)/g?"),
    (" from ", rf"{_CHANGE}.*? from {_OLD} to {_NEW}"),
    (
        " (?:with|to|by|for) ",
        rf"(?:{_CHANGE}|(?i:\b(?:replace|swap|retitle))) {_OLD} (?:with|to|by|for) {_NEW}",
    ),
    (" (?:of|than) ", rf"{_NEW}(?: [a-z]+){{0,2}}?,? (?:instead of|rather than|in place of) {_OLD}"),
    ("not ", rf"{_NEW}(?: [a-z]+){{0,2}}?(?:,? \(?not(?= [`\"\d])|, not) {_OLD}"),
    (r"\(", rf"{_NEW}(?: [a-z]+){{0,2}}? \((?:currently|was|it|now)(?: says)? {_OLD}"),
    (_SHOULD_BE, rf"(?P<old>{MARKED})[^`\"*]{{0,40}} {_SHOULD_BE} (?P<new>{MARKED})\W*$"),
    (_SHOULD_BE, rf"{_OLD} {_SHOULD_BE}(?= [`\"*]) {_NEW}"),
    ("[>→]|becomes|is now", rf"{_OLD} (?:-+>|→|=>|becomes|is now(?= [`\"*A-Z])) {_NEW}"),
    (
        "called|renamed|replaced",
        rf"{_OLD} (?:is|are|was|has been) (?:now )?(?:called|renamed(?: to)?|replaced (?:by|with)) {_NEW}",
    ),
]
# The page must tell readers of the rename, so it needs both names.
_TELL_OF_A_RENAME = (
    r"(?:explain|mention|note|say|state|warn|document|tell)s?:? .* "
    r"(?:renamed|replaced|now called|(?<=` )is now)"
)
_NEW_VALUE = (
    rf"(?:[^,]{{1,40}}, )?(?i:also |please )*{_CHANGE} (?P<subject>[\w -]+?)"
    rf" to (?P<new>{NAME.pattern}|{_AMOUNT})\W*"
)
_KINDS_OF_VALUE = stem_set("url address value version number")
_LINES_TO_TRACE = 200
_EDITING = stem_set(
    "replace swap rename change correct retitle bump raise lower increase reduce switch fix use instead"
    " rather than"
    " become called read every all everywhere throughout across step term word name heading title button"
    " label"
    " occurrence instance reference consistently actually currently typo old wrong misspelled misspelt"
)


def check_replacement(ask: Ask, edits: Edits) -> Outcome | None:
    found = next(_pairs(ask), None)
    if not found or ask.says(_TELL_OF_A_RENAME):
        return None
    old, new = unmarked(found["old"]), unmarked(found["new"])
    is_value = bool(find_values(old)) and not re.match(MARKED, found["old"])
    topic = [word for word in ask.words if word not in _EDITING and word not in stems(f"{old} {new}")]
    arrivals = [piece for piece in _arrivals(new, edits) if not ask.paths or piece.path in ask.paths]
    for piece in still_standing(old, ask, edits):
        is_elsewhere = is_value and topic and not _is_about(piece, topic, old)
        if is_elsewhere or occurs(new, piece.text) or not scope_is_clear(piece, ask, edits):
            return unsure(f"`{old}` remains at {piece.where}, perhaps on purpose", piece, *arrivals)
        return missing(f"the old {'value' if is_value else 'name'} `{old}` remains at {piece.where}", piece)
    if not arrivals:
        return None if is_value or edits.holding(stems(new)) else missing(f"nothing added has `{new}`")
    if trace := lingering(old, ask, edits, new):
        return unsure(f"something like `{old}` remains at {trace.where}", *arrivals[:2], trace)
    searched = set(scope(ask, edits))
    gone = [piece for piece in edits.removed if piece.path in searched and occurs(old, piece.text)]
    replaced = [_is_replaced(piece, old, new, edits) for piece in gone[:_LINES_TO_TRACE]]
    if replaced and all(replaced) and any(_has_the_rest(piece, found, ask) for piece in arrivals):
        return covered(f"`{new}` replaces `{old}`, which is gone", *arrivals)
    return unsure(f"`{old}` is gone, but `{new}` may not stand in its place", *arrivals)


def check_new_value(ask: Ask, edits: Edits) -> Outcome | None:
    """The ticket names no old value, so a line that changes in nothing else must give it."""
    found = re.fullmatch(_NEW_VALUE, ask.claim)
    if not found:
        return None
    new = unmarked(found["new"])
    subject = [word for word in subject_words(found["subject"]) if word not in _KINDS_OF_VALUE]
    for piece in _arrivals(new, edits):
        old = _value_before(piece, new, edits)
        if old and is_in_place(piece, ask) and _is_value_of(subject, piece, old, new):
            if trace := lingering(old, ask, edits, new):
                return unsure(f"`{old}` remains at {trace.where}, perhaps on purpose", piece, trace)
            return covered(f"`{new}` replaces `{old}`, which is gone", piece)
    return None


def _is_value_of(subject: list[str], piece: Piece, old: str, new: str) -> bool:
    """The "connect timeout" is not the "timeout"."""
    lead = subject_words(piece.text.partition(new)[0])
    is_narrower = not piece.place_words.union(subject).issuperset(lead)
    return bool(subject) and piece.words.union(stems(old)).issuperset(subject) and not is_narrower


def _value_before(piece: Piece, new: str, edits: Edits) -> str | None:
    start, _, end = edits.source_of(piece).strip().partition(new)
    for gone in edits.removed:
        if gone.path == piece.path and gone.text.startswith(start) and gone.text.endswith(end):
            return gone.text.removeprefix(start).removesuffix(end)
    return None


def _has_the_rest(piece: Piece, found: re.Match[str], ask: Ask) -> bool:
    """Whatever else the requirement says must be in the piece too, but for a plain name of the subject."""
    start, end = min(found.start("old"), found.start("new")), max(found.end("old"), found.end("new"))
    before, after = ask.text[:start], ask.text[end:]
    rest = f"{before} {after}"
    said = after if not re.search(r"[,;.]| and ", before) else rest
    words = [word for word in stems(said) if word in ask.words and word not in _EDITING]
    names = [word for name in ask.names if name in rest for word in stems(name)]
    values = [value for value in find_values(NAME.sub(" ", rest)) if value.is_in(ask.values)]
    return not unmatched([*words, *names], piece) and all(value.is_in(piece.values) for value in values)


def _pairs(ask: Ask) -> Iterator[re.Match[str]]:
    for sign, form in _FORMS:
        found = re.search(sign, ask.text) and re.search(form, ask.text)
        if found and all(_is_exact(found, side) for side in ("old", "new")) and not _sets_a_value(found):
            yield found


def _sets_a_value(found: re.Match[str]) -> bool:
    """In "change the timeout to 5 s", the timeout stays."""
    return found["old"].isalpha() and found["new"][0].isdigit() and not find_values(found["old"])


def _is_exact(found: re.Match[str], side: str) -> bool:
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


def _is_replaced(gone: Piece, old: str, new: str, edits: Edits) -> bool:
    """Whether some added line reads like the removed one, with the new term for the old."""
    kept = set(filter(str.isalpha, subject_words(gone.text))) - set(stems(old))
    return any(
        occurs(new, line.text)
        and len(kept & line.words) >= 0.7 * len(kept)
        and is_negated(line.text) == is_negated(gone.text)
        for line in edits.added_lines(gone.path)
    )
