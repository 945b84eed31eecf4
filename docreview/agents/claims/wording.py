"""Finds the outcomes that a sentence asserts, and leaves those that it denies, doubts or reports."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from docreview.agents.claims.forms import FORMS

_CLAUSE_BREAK = (
    r"[;:|] | [—–-]+ |—|,? (?:but|though|although|however|so|because|while|except)\b,? |, and "
    r"| and (?=(?:the|all|it|i|its|everything|tests?|lint|ci|no|now)\b)"
)
# These openings hold a word that would otherwise withdraw the claim.
_OPENING = r"^(?:as \w+|to be \w+|to (?:sum up|summari[sz]e|recap)), "
_NO_STATEMENT = (
    r"(?:if|once|when|whenever|until|unless|before|to|please|let me|run|re-?run|try|use|check|make sure"
    r"|ensure|see|confirm|verify|consider|say|avoid|mark|wait|after (?:you|an?|this)|assuming|suppose"
    r"|for example|according to|per|is|are|was|were|has|have|do|does|can|what|how|why) "
)
# Words ahead of a claim that take it back.
_NEGATING = "not never cannot unable nothing none neither nor only partly partially almost nearly"
_DOUBTING = (
    "should would will could might may must probably likely hopefully maybe think believe expect expected"
    " assume assuming hope unsure unclear if whether once until unless when before need needs want wants"
)
_REPORTING = (
    "say says said claim claims claimed wrote reported mentions states according told mean means marked"
    " called considered named labelled labeled word words whose usually typically normally always often"
    " previously earlier how why"
)
_WITHDRAWING = {*_NEGATING.split(), *_DOUBTING.split(), *_REPORTING.split()}
_WITHDRAWING_PHRASE = (
    r"n't\b|'ll\b|^no\b|\bno (?:evidence|proof|sign|idea|way|guarantee)|\bfar from"
    r"|\bto (?:be|get|make|see|confirm|verify|check|ensure)\b"
)
# Words after a claim that make it a condition, a habit or history.
_QUALIFYING = (
    r"\b(?:if|once|unless|whenever|only|before|earlier|previously|yesterday|ago|upstream|automatically"
    r"|last (?:week|month|year|time|night)|(?:on|for|with) (?:every|each)|according to|in commit"
    r"|means|indicates|at first|initially|originally|on the (?:first|previous) run"
    r"|(?:in|since) (?:\w+ )?v?\d+\.\d+|in (?:19|20)\d\d)\b|^ (?:when|by (?:the|an?))\b"
)
_STATUS_SUBJECTS = (
    "ci build suite test spec check pipeline pr request everything all main master branch job run lint"
    " linter typecheck linkcheck workflow status we gate scan board deploy staging action thing"
)
_COLOURED_THINGS = (
    "color colour button icon text background theme banner badge border line link bar dot css blue shade"
    " palette row label chart diff"
)
_AFTER_A_STATUS = "now again and on in across after with locally too here at as since so"
_NO_CHECK = (
    r"(?:n't|\b(?:not|never|unable to|no way to|cannot|without)) (?:\w+ ){0,4}?(?:re-?)?"
    r"(?:run|ran|test|verif|check|confirm|tr[iy]|reproduc)(?!\w* (?:the |any )?(?:lint|docs|format))"
    r"|\bun(?:tested|verified|confirmed|checked)\b|\bran (?:nothing|no )|\bno tests (?:were|have been) run"
)
_FAILURE = (
    r"\bstill (?:fail|broken|red)|\b[1-9]\d* failed"
    r"|(?<!no )(?<!0 )(?<!the )\b(?:fails?|failing|failures?)\b(?! before| without| test)"
)


class Claim(NamedTuple):
    """`kind` is a key of FORMS, or `status`. `clause` is in lower case."""

    kind: str
    clause: str
    sentence: str


def claims_in(sentences: list[str], status_words: Sequence[str]) -> Iterator[Claim]:
    for sentence in dict.fromkeys(sentences):
        lowered = re.sub(_OPENING, "", " ".join(sentence[:1000].lower().split()))
        forms = [*_status_forms(lowered, status_words), *_cued_forms(lowered)]
        if not forms or re.match(_NO_STATEMENT, lowered):
            continue
        unlabelled = re.sub(r"\b(tests?|lint|build|ci): (?=pass|ok|clean|succe)", r"\1 ", lowered)
        clauses = re.split(_CLAUSE_BREAK, unlabelled)
        for clause in clauses[: -1 if lowered.endswith("?") else None]:
            for kind, form in forms:
                if (found := re.search(form, clause)) and _is_asserted(clause, found):
                    yield Claim(kind, clause, sentence)


def admits_no_check(sentences: list[str]) -> bool:
    return bool(re.search(_NO_CHECK, " ".join(sentences).lower()))


def admits_failure(sentences: list[str]) -> bool:
    return bool(re.search(_FAILURE, " ".join(sentences).lower()))


def _cued_forms(sentence: str) -> Iterator[tuple[str, str]]:
    for kind, forms in FORMS.items():
        yield from (
            (kind, form) for cues, form in forms.items() if any(cue in sentence for cue in cues.split())
        )


def _status_forms(sentence: str, status_words: Sequence[str]) -> Iterator[tuple[str, str]]:
    """A listed word is a status where it speaks of checks, or stands nearly alone."""
    for word in (word.lower() for word in status_words if word and word.lower() in sentence):
        nouns = {noun.removesuffix("s") for noun in re.findall(r"\w+", sentence)}
        is_alone = len(re.findall(r"\w+", sentence.replace(word, ""))) <= 3
        is_about_checks = "status" in sentence or nouns.intersection(_STATUS_SUBJECTS.split())
        if (is_alone or is_about_checks) and not nouns.intersection(_COLOURED_THINGS.split()):
            following = "|".join([*_AFTER_A_STATUS.split(), *_STATUS_SUBJECTS.split()])
            yield "status", rf"(?<![\w/-]){re.escape(word)}(?= *$| *[^\w\s/-]| (?:{following})s?\b)"


def _is_asserted(clause: str, found: re.Match[str]) -> bool:
    before, after = clause[: found.start()], clause[found.end() :]
    if found[0].startswith((", ", "and ")):
        # In "it retries when offline, and works", the condition ends before the claim.
        before = before.partition(" when ")[0]
    # A form can hold such a word itself, as "does not crash any more" does.
    words = {*re.findall(r"[\w-]+", before)} | {
        word for word in found[0].split() if not _is_in(word, found.re)
    }
    # "I fixed the crash that happened only on Windows" goes on to describe its object.
    has_object = found[0].endswith("ed") and re.match(r" (?:the|an?|code|that)\b", after)
    return not (
        re.match(_NO_STATEMENT, clause)
        or words & _WITHDRAWING
        or re.search(_WITHDRAWING_PHRASE, before)
        or (
            not has_object
            and re.search(_QUALIFYING, re.split(r",|\b(?:that|which|where)\b|by \w+ing", after)[0])
        )
    )


def _is_in(word: str, form: re.Pattern[str]) -> bool:
    return word in re.findall(r"\w+", form.pattern)
