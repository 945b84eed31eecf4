"""Decides, against the log as it is now, what each comment adds to it."""

from docreview.forge.interface import Comment
from docreview.gaps.audience import key_of
from docreview.gaps.classifier.lexicon import Topic, topics
from docreview.gaps.entries import Entry, comparable, today
from docreview.gaps.ledger import Gap, Ledger
from docreview.gaps.observing import Observation
from docreview.gaps.records import SCHEMA, CommentRead, Draft, PullReviewed
from docreview.gaps.similarity import are_alike, phrase_of, terms


def record_comment(ledger: Ledger, ref: str, seen: Observation, *, mined: bool) -> CommentRead:
    record = CommentRead(
        schema=SCHEMA,
        date=date_of(seen.comment),
        comment=key_of(seen.comment),
        ref=ref,
        url=seen.comment.url,
        verdict="flagged" if seen.flagged_by else "one-off",
        dimension=seen.dimension,
        read_on=today(),
        rule=seen.flagged_by,
        mined=mined,
    )
    if seen.sample:
        _link_to_gap(ledger, record, seen, seen.sample.draft)
    ledger.note(record)
    return record


def record_pull(ledger: Ledger, reviewed: PullReviewed) -> None:
    """Each count keeps its highest value: a finding that the author has fixed since was still a catch."""
    known = ledger.pulls.get(reviewed.ref)
    if known:
        reviewed.date = known.date
        for new, old in ((reviewed.catches, known.catches), (reviewed.dismissals, known.dismissals)):
            new.update({rule: count for rule, count in old.items() if count > new.get(rule, 0)})
    if reviewed != known:
        ledger.note(reviewed)


def date_of(comment: Comment) -> str:
    """The comment's own date, so that five machines write the same line."""
    return comment.created_at[:10] or today()


def _link_to_gap(ledger: Ledger, record: CommentRead, seen: Observation, draft: Draft) -> None:
    entry = Entry(record.date, record.ref, seen.dimension, seen.text, "open")
    own = ledger.gaps.get(entry.gap_id)
    gap = own or _known_gap(ledger, entry, draft)
    if gap and gap.proof and not record.rule:
        record.rule = min(seen.rules_nearby.intersection(gap.proof.rules), default="")
    if record.rule and not (gap and gap.status == "mechanized"):
        record.verdict = "flagged"
        return
    record.sample = seen.sample
    # A line without evidence is this very comment, from a run that was killed or a partial merge.
    if gap is None or (own and not own.comments):
        record.verdict, record.gap = "gap", (gap or ledger.append(entry)).id
        return
    record.verdict, record.gap = "repeat", gap.id
    if not record.rule and _is_back(gap, record):
        record.reopened = True
        ledger.set_status(gap, "open")


def _is_back(gap: Gap, record: CommentRead) -> bool:
    """A comment from before a gap was closed reopens it only if it shows text that the rule misses."""
    if gap.status == "mechanized" and record.sample and (record.sample.text or record.sample.draft.phrase):
        return bool(record.sample.text)
    return gap.status != "open" and record.date >= gap.changed


def _known_gap(ledger: Ledger, entry: Entry, draft: Draft) -> Gap | None:
    gaps = sorted(ledger.gaps.values(), key=lambda gap: gap.status != "open")
    if phrase := comparable(draft.phrase):
        # The cheap test first: a gap's phrase always stands in its text or its draft.
        candidates = (gap for gap in gaps if gap.draft or phrase in comparable(gap.text))
        return next((gap for gap in candidates if comparable(phrase_of(gap)) == phrase), None)
    own_terms, topic = terms(entry.text), topics()[draft.topic]
    for gap in gaps:
        is_comparable = gap.dimension == entry.dimension and not phrase_of(gap)
        if is_comparable and (
            are_alike(own_terms, terms(gap.text)) or (topic.narrow and _is_about(gap, topic))
        ):
            return gap
    return None


def _is_about(gap: Gap, topic: Topic) -> bool:
    return gap.draft.topic == topic.name if gap.draft else bool(topic.cue.search(comparable(gap.text)))
