"""Whether two sentences make the same claim, word for word but for articles, inflection and units."""

import re

from docreview.completeness.values import unquote_values, with_plain_values
from docreview.completeness.words import KIND_OF_NAME, is_telling, stem, stem_set

_TOKEN = re.compile(r"`[^`]+`|[<>≤≥+$€£~]|(?<![\w-])-(?=§)|§[\w.]*\w|[^\W_]+")
_CLAUSE_BREAK = re.compile(r";|,? (?:and|but|while|whereas) ")
# Beside a name or a value, these verbs carry no meaning of their own.
_UNSPOKEN = stem_set(
    "a an the this that it its they their there you your we our is are be do does also now which"
    " go goes live belong last take use set given called named listed"
)
_LINKING = stem_set("to of for in on at by as with")
_MODALS = stem_set("can could may might must should would say")


def clauses(sentence: str) -> list[str]:
    """A clause that starts with its verb gets the sentence's first word back as its subject."""
    subject = "".join(re.findall(r"^(?:(?:The|An?) )?\S+ ", sentence))
    return [
        subject + clause if re.match(r"(?:is|are|has|have|can|must|defaults) ", clause) else clause
        for clause in map(str.strip, _CLAUSE_BREAK.split(sentence))
    ]


def makes_claim(sentence: str, claim: str, context: frozenset[str]) -> bool:
    """`context` has the words of the headings above the sentence, which it needn't repeat and may add."""
    wanted = _skeleton(claim)
    return any(
        _holds_run(found, wanted, context) or _is_reordered(found, wanted, context)
        for found in map(_skeleton, [sentence, *clauses(sentence)])
    )


def denies_claim(sentence: str, claim: str) -> bool:
    """A clause is the claim with a "not" more or less."""
    wanted = _skeleton(claim)
    return any(
        ("not" in found) != ("not" in wanted) and _without_not(found) == _without_not(wanted)
        for found in map(_skeleton, clauses(sentence))
    )


def _without_not(tokens: list[str]) -> list[str]:
    return [token for token in tokens if token != "not"]


def _skeleton(text: str) -> list[str]:
    text = re.sub(r"(?i)\bcan(?:not|'t)", "can not", text).replace("n't", " not")
    text = re.sub(rf"(?<=`) {KIND_OF_NAME}\b", "", text)
    tokens = (
        token if token[0] in "`§" else stem(token)
        for token in _TOKEN.findall(with_plain_values(unquote_values(text)))
    )
    return [token for token in tokens if token not in _UNSPOKEN]


def _holds_run(found: list[str], wanted: list[str], context: frozenset[str]) -> bool:
    """What holds for "release commits" needn't hold for commits, so the run must start the clause."""
    for start in range(len(found) - len(wanted) + 1):
        if found[start : start + len(wanted)] == wanted:
            following = "".join(found[start + len(wanted) :][:1])
            return following not in ("or", "+") and not following.startswith("§")
        if found[start] in _MODALS or (is_telling(found[start]) and found[start] not in context):
            break
    return False


def _is_reordered(found: list[str], wanted: list[str], context: frozenset[str]) -> bool:
    """With one value and at most one name, the same words can't say another thing in another order."""
    if sum(token[0] == "§" for token in wanted) != 1 or sum(token[0] == "`" for token in wanted) > 1:
        return False
    return set(found) - set(wanted) <= _LINKING | context and set(wanted) - set(found) <= _LINKING | context
