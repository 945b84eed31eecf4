"""What the model knows about a candidate. After a change here, train the model again."""

from collections.abc import Mapping

from docreview.english.passive.candidates import FINITE, QUOTES, Candidate
from docreview.english.passive.words import is_modifier, last_part
from docreview.markup.document import OPAQUE

_EDGE = ["$", "$", "$"]
_AUXILIARY_KINDS = {
    **dict.fromkeys(FINITE, "is"),
    **dict.fromkeys(["was", "were", "wasn't", "weren't"], "was"),
    **dict.fromkeys(["get", "gets", "got", "gotten", "getting"], "get"),
    **dict.fromkeys(["am", "'m"], "am"),
    "'s": "'s",
}
_STARTS_OBJECT = ("DT", "PRP", "PRP$", "NN", "NNS", "JJ", "CD")
_ENDINGS = (("ly", "RB"), ("ing", "VBG"), ("ed", "VBN"), ("s", "NNS"))


def features(candidate: Candidate, tags: Mapping[str, str]) -> list[str]:
    """`tags` holds the usual part of speech of common words."""
    kind = _AUXILIARY_KINDS.get(candidate.auxiliary, candidate.auxiliary)
    word = last_part(candidate.participle)
    earlier, previous = (_EDGE + candidate.before)[-2:]
    following, later = (candidate.after[:2] + _EDGE)[:2]
    previous_tag, following_tag = _tag(previous, tags), _tag(following, tags)
    if candidate.order == "fronted":
        return [
            "fronted",
            word_feature(word),
            f"fronted {word}",
            f"fronted _ {following_tag}",
            f"fronted {previous_tag} _",
        ]
    found = [
        "bias",
        word_feature(word),
        f"word {word} _ {following}",
        f"word {word} _ {following_tag}",
        f"word {kind} {word}",
        f"shape {word[:2] == 'un'} {word[-2:] == 'ed'} {word in tags}",
        f"ending {word[-4:]}",
        f"aux {kind}",
        f"aux {kind} _ {following_tag}",
        f"aux {previous_tag} {kind}",
        f"before {previous}",
        f"before {previous} {kind}",
        f"earlier {earlier}",
        f"after {following}",
        f"after {following_tag}",
        f"after {following_tag} {_tag(later, tags)}",
        f"by {'by' in candidate.after[:5]}",
    ]
    if word != candidate.participle:
        found += ["compound", f"compound {candidate.participle.partition('-')[0]}"]
    if following_tag in _STARTS_OBJECT:
        found.append(f"object {kind}")
    if word.startswith("un"):
        found.append(f"un {kind}")
    if following in ("and", "or", ","):
        found.append(f"joined {later}")
    if candidate.gap:
        found += _gap_features(candidate, tags, kind, following_tag)
    return found


def word_feature(word: str) -> str:
    return f"word {word}"


def _gap_features(candidate: Candidate, tags: Mapping[str, str], kind: str, following_tag: str) -> list[str]:
    gap, order = candidate.gap, candidate.order
    others = [_tag(word, tags) for word in gap if not is_modifier(word) and word not in QUOTES]
    if not others:
        return [
            "adverbs",
            f"adverbs _ {following_tag}",
            f"adverb last {gap[-1]}",
            *(f"adverb {w}" for w in gap),
        ]
    if others[0] in ("(", ",", "—") and others[-1] in (")", ",", "—"):
        return ["aside", f"aside {others[0]}", f"aside _ {following_tag}"]
    opening = candidate.before[0] if candidate.before else "$"
    return [
        order,
        f"{order} {kind}",
        f"{order} length {len(others)}",
        f"{order} tags {' '.join(others)}",
        f"{order} first {gap[0]}",
        f"{order} first {others[0]}",
        f"{order} last {gap[-1]}",
        f"{order} last {others[-1]}",
        f"{order} _ {following_tag}",
        f"{order} opening {opening}",
        f"{order} question {candidate.after[-1:] == ['?']}",
        *(f"{order} has {tag}" for tag in others),
    ]


def _tag(word: str, tags: Mapping[str, str]) -> str:
    if tag := tags.get(word):
        return tag
    if not word[0].isalnum():
        return "NN" if word == OPAQUE else word
    if word[0].isdigit():
        return "CD"
    return next((tag for ending, tag in _ENDINGS if word.endswith(ending)), "NN")
