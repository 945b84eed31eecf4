"""Proposes the active form of a parsed passive that names its agent."""

from typing import TYPE_CHECKING

from docreview.core.text import one_line
from docreview.english.passive.words import NOT_AGENTS
from docreview.english.present import third_person
from docreview.english.words import word_set
from docreview.markup.document import OPAQUE, Document

if TYPE_CHECKING:
    from spacy.tokens import Span, Token

_AS_OBJECT = {"i": "me", "he": "him", "she": "her", "we": "us", "they": "them"}
_AS_SUBJECT = {"me": "I", "him": "he", "her": "she", "us": "we", "them": "they"}
_PLAIN_VERB_AFTER = word_set("i you we they these those both")
# With these, swapping subject and object changes what the sentence claims.
_QUANTIFIERS = word_set("no none nothing nobody neither any anything anyone")
# Irregular verbs, each as its participle and then its past tense where that differs.
_PAST = {
    forms.partition("/")[0]: forms.rpartition("/")[2]
    for forms in word_set(
        "bound bought brought built caught cut found held kept left made paid put read rebuilt reset sent"
        " set sold split told broken/broke chosen/chose done/did drawn/drew driven/drove given/gave"
        " hidden/hid overridden/overrode overwritten/overwrote rewritten/rewrote run/ran seen/saw"
        " shown/showed taken/took thrown/threw written/wrote"
    )
}


def active_rewrite(verb: "Token", document: Document, offset: int) -> str | None:
    """The clause from its subject to its agent, turned round. `offset` is where the sentence starts."""
    subject = _child(verb, "nsubjpass")
    by = _child(verb, "agent")
    actor = by and _child(by, "pobj")
    if not (subject and by and actor) or not _can_swap(subject, verb, by, actor):
        return None
    before, after = _phrase(subject), _phrase(actor)
    verbs = _active_verbs(verb.doc[before.end : verb.i], verb, _is_plural(actor))
    if verbs is None:
        return None
    new_subject, new_object = (_as_written(phrase, document, offset) for phrase in (after, before))
    new_subject = _AS_SUBJECT.get(new_subject, new_subject)
    new_object = _AS_OBJECT.get(new_object.lower(), new_object)
    if before.start == 0:
        if before[0].is_title and before[0].tag_ != "NNP":
            new_object = new_object[0].lower() + new_object[1:]
        # A singular noun with no article is a name, such as "systemd", and keeps its case.
        if after[0].tag_ not in ("NN", "NNP") and after[0].is_lower:
            new_subject = new_subject[0].upper() + new_subject[1:]
    between = verb.doc[verb.i + 1 : by.i].text
    return one_line(f"{new_subject} {verbs} {new_object} {between}")


def _child(token: "Token", relation: str) -> "Token | None":
    return next((child for child in token.children if child.dep_ == relation), None)


def _phrase(head: "Token") -> "Span":
    return head.doc[head.left_edge.i : head.right_edge.i + 1]


def _can_swap(subject: "Token", verb: "Token", by: "Token", actor: "Token") -> bool:
    """Only a plain clause: no question, relative clause or second verb that shares the subject."""
    words = [*_phrase(subject), *_phrase(actor)]
    return (
        subject.i < verb.i < by.i
        and all(token.dep_ in ("prt", "advmod") for token in verb.doc[verb.i + 1 : by.i])
        and not any(child.dep_ == "conj" and child.tag_ == "VBN" for child in verb.rights)
        and not any(word.tag_[0] == "W" or word.tag_ == "," or word.lower_ in _QUANTIFIERS for word in words)
        and _phrase(actor)[0].lower_ not in ("its", "their", "his", "her")
        and actor.lower_ not in NOT_AGENTS
        and not actor.like_num
    )


def _is_plural(actor: "Token") -> bool:
    if joiner := _child(actor, "cc"):
        return joiner.lower_ == "and"
    return (
        actor.tag_ in ("NNS", "NNPS")
        or _AS_SUBJECT.get(actor.lower_, actor.lower_).lower() in _PLAIN_VERB_AFTER
    )


def _active_verbs(group: "Span", verb: "Token", is_plural: bool) -> str | None:
    """`group` holds the words between the subject and the participle, such as "has not been"."""
    auxiliaries = [token.norm_ for token in group if token.dep_ in ("aux", "auxpass")]
    adverbs = [token.norm_ for token in group if token.dep_ in ("advmod", "neg")]
    if len(auxiliaries) + len(adverbs) != len(group):
        return None
    base = verb.lemma_
    match auxiliaries:
        case [modal, "be"] if group[0].tag_ == "MD":
            words = [modal, *adverbs, base]
        case [modal, "have", "been"] if group[0].tag_ == "MD":
            words = [modal, *adverbs, "have", verb.lower_]
        case ["has" | "have", "been"]:
            words = ["have" if is_plural else "has", *adverbs, verb.lower_]
        case ["had", "been"]:
            words = ["had", *adverbs, verb.lower_]
        case ["am" | "is" | "are" | "gets" | "get"] if "not" in adverbs:
            words = ["do" if is_plural else "does", *adverbs, base]
        case ["am" | "is" | "are" | "gets" | "get"]:
            words = [*adverbs, base if is_plural else third_person(base)]
        case ["was" | "were"] if "not" in adverbs:
            words = ["did", *adverbs, base]
        case ["was" | "were" | "got"] if past := _past_tense(verb.lower_):
            words = [*adverbs, past]
        case _:
            return None
    return " ".join(words).replace("can not", "cannot")


def _past_tense(participle: str) -> str | None:
    return participle if participle.endswith("ed") else _PAST.get(participle)


def _as_written(phrase: "Span", document: Document, offset: int) -> str:
    """The phrase, with its inline code put back."""
    return "".join(
        document.source[slice(*document.source_range(at, at + 1))] if character == OPAQUE else character
        for at, character in enumerate(
            document.prose[offset + phrase.start_char : offset + phrase.end_char], offset + phrase.start_char
        )
    )
