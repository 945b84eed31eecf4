"""Sets one comment beside its text and the findings on that text."""

import re

from msgspec import Struct
from msgspec.structs import replace

from docreview.core.errors import NotDocumentationError, UnreadableError
from docreview.core.findings import Dimension, Finding
from docreview.core.secrets import redact
from docreview.core.text import one_line, shorten
from docreview.engine.ruleset import RuleSet
from docreview.forge.interface import Comment
from docreview.gaps.catching import Catcher, is_the_fault, on_the_spot
from docreview.gaps.classifier.classify import Reading, classify
from docreview.gaps.history import History
from docreview.gaps.passages import Passage
from docreview.gaps.quotes import find_phrase
from docreview.gaps.records import Sample
from docreview.gaps.samples import sample_of
from docreview.gaps.similarity import terms
from docreview.markup.formats import read_document

_TEXT_WIDTH = 200


class Observation(Struct, kw_only=True):
    """A comment that points out a fault. Without a `sample`, it is one that no check could catch."""

    comment: Comment
    text: str
    dimension: Dimension = "accuracy"
    sample: Sample | None = None
    # The rule that had flagged this fault, and all rules with a finding on its spot.
    flagged_by: str = ""
    rules_nearby: set[str] = set()


def observe(comment: Comment, history: History, catcher: Catcher) -> Observation | str:
    """A string is the reason to leave the comment out."""
    passage = history.passage_of(comment)
    if passage and history.site_of(comment) and not _is_documentation(passage):
        return "not-documentation"
    reading = classify(_without_secrets(comment.body), _without_secrets(passage.text) if passage else "")
    if reading.topic is None:
        is_fact = reading.kind == "one-off"
        return Observation(comment=comment, text=describe(reading)) if is_fact else reading.kind
    passage = passage or history.search(comment, reading.draft.phrase)
    sample = Sample(path=comment.path or "", draft=reading.draft)
    if passage:
        sample = sample_of(passage, reading.draft, reading.remark.suggestion)
        sample.text, sample.fixed = (
            _without_secrets(sample.text),
            sample.fixed and _without_secrets(sample.fixed),
        )
    # Today's rules count beside the pull request's: what they catch is no longer a gap.
    rule_sets = (history.change.rules, catcher.rules)
    nearby = [f for rules in rule_sets for f in _findings(history, rules, comment, passage, reading)]
    flagged_by = next((f.rule for f in nearby if is_the_fault(f, sample) or _is_meant(f, reading)), "")
    if sample.text and not flagged_by:
        sample = replace(sample, noise=sorted({f.fingerprint for f in catcher.findings(sample)}))
    return Observation(
        comment=comment,
        text=describe(reading, passage),
        dimension=reading.topic.dimension,
        sample=sample,
        flagged_by=flagged_by,
        rules_nearby={finding.rule for finding in nearby},
    )


def _findings(
    history: History, rules: RuleSet, comment: Comment, passage: Passage | None, reading: Reading
) -> list[Finding]:
    """The findings that the comment could be about."""
    topic = reading.topic
    assert topic
    found = (
        on_the_spot(history.page_findings(rules, comment, passage), passage, reading.draft) if passage else []
    )
    if not topic.rules or any(finding.rule in topic.rules for finding in found):
        return found
    of_change = [f for f in history.change_scan(rules, comment).findings if f.rule in topic.rules]
    if passage is None:
        return [] if reading.draft.phrase else of_change
    of_page = [finding for finding in of_change if finding.path == passage.path]
    if topic.whole_page or not history.site_of(comment):
        return found + (of_page if topic.whole_page else [])
    return found + on_the_spot(of_page, passage, reading.draft)


def _is_meant(finding: Finding, reading: Reading) -> bool:
    """Whether a comment that names only a dimension is about this finding on its line."""
    topic = reading.topic
    if not (topic and topic.is_general and finding.dimension == topic.dimension) or reading.draft.phrase:
        return False
    # These two dimensions hold many kinds of fault, so the comment must also speak of this one.
    is_broad = topic.dimension in ("clarity", "style")
    return not is_broad or bool(terms(reading.remark.prose) & terms(f"{finding.message} {finding.fix}"))


def _without_secrets(text: str) -> str:
    """Word by word, so that prose such as "a bearer token" stays as it is."""
    return text if redact(text) == text else re.sub(r"\S{8,}", lambda word: redact(word[0]), text)


def _is_documentation(passage: Passage) -> bool:
    """A YAML or JSON file is documentation only if it describes an API."""
    try:
        read_document(passage.path, passage.source)
    except UnreadableError as error:
        return not isinstance(error, NotDocumentationError)
    return True


def describe(reading: Reading, passage: Passage | None = None) -> str:
    """The gap's text in the log. Every machine makes the same text of one comment."""
    said = shorten(one_line(reading.remark.prose), _TEXT_WIDTH)
    phrase, replacement = reading.draft.phrase, reading.draft.replacement
    if phrase and not (find_phrase(said, phrase) and (not replacement or find_phrase(said, replacement))):
        edit = f'"{phrase}"' + {None: "", "": " should go"}.get(replacement, f' should be "{replacement}"')
        return f"{edit}: {said}" if said else edit
    if said or not (passage and reading.topic):
        return said or "a suggested change"
    before, after = (
        shorten(one_line(text), 90)
        for text in (_without_secrets(passage.text), reading.remark.suggestion or "")
    )
    return f"{reading.topic.name}: {before} → {after}"
