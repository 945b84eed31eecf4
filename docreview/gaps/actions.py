"""What a person does to the log by hand."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from docreview.core.errors import DocreviewError
from docreview.core.findings import Dimension
from docreview.core.text import unify_newlines
from docreview.gaps.classifier.classify import classify
from docreview.gaps.classifier.swaps import swap_in_prose
from docreview.gaps.entries import Entry, Status, today
from docreview.gaps.ledger import Gap, Ledger
from docreview.gaps.listing import GapList, view
from docreview.gaps.log import editing
from docreview.gaps.passages import corrected
from docreview.gaps.quotes import find_phrase
from docreview.gaps.records import SCHEMA, Draft, KeptOpen, Sample, SampleGiven
from docreview.project.workspace import Workspace


class Example(Struct):
    """What a person adds to a gap's evidence. With neither text nor files, it amends the last example."""

    text: str = ""
    files: dict[str, str] = {}
    phrase: str | None = None
    replacement: str | None = None


def add_gap(
    workspace: Workspace, ref: str, dimension: Dimension, text: str, example: Example | None = None
) -> GapList:
    """A gap that the log has already keeps its status, and takes the example."""
    if not text.strip():
        raise DocreviewError("the gap's text is empty; say what the scans missed")
    entry = Entry(today(), ref, dimension, text, "open")
    with editing(workspace) as ledger:
        gap = ledger.gaps.get(entry.gap_id) or ledger.append(entry)
        if example:
            attach_example(ledger, gap, example)
    return _listed(ledger, [gap])


def add_example(workspace: Workspace, name: str, example: Example) -> GapList:
    with editing(workspace) as ledger:
        gap = ledger.find(name)
        attach_example(ledger, gap, example)
    return _listed(ledger, [gap])


def set_status(workspace: Workspace, names: Sequence[str], status: Status) -> GapList:
    """Setting a gap to open, even one that is, marks it as triaged."""
    with editing(workspace) as ledger:
        gaps = [ledger.find(name) for name in names]
        for gap in gaps:
            if status == "open" and gap.comments and not gap.is_triaged:
                ledger.note(KeptOpen(schema=SCHEMA, date=today(), gap=gap.id))
            ledger.set_status(gap, status)
    return _listed(ledger, gaps)


def attach_example(ledger: Ledger, gap: Gap, example: Example) -> None:
    sample = Sample(unify_newlines(example.text), files=example.files)
    if not (example.text.strip() or example.files):
        if not gap.samples:
            raise DocreviewError(f"{gap.id} has no example yet; give the offending text with --example")
        sample = gap.samples[-1]
    shown = "\n".join([sample.text, *sample.files.values()])
    draft = _draft_for(gap, shown)
    if example.phrase is not None:
        if not find_phrase(shown, example.phrase):
            raise DocreviewError(f"--phrase: “{example.phrase}” is not in the example")
        draft = Draft(phrase=example.phrase)
    if example.replacement is not None:
        draft = replace(draft, replacement=example.replacement)
    fixed = corrected(sample.text, draft) if sample.text and draft.phrase else None
    sample = replace(sample, draft=draft, fixed=fixed)
    if gap.samples != [sample]:
        ledger.note(SampleGiven(schema=SCHEMA, date=today(), gap=gap.id, sample=sample))


def _draft_for(gap: Gap, shown: str) -> Draft:
    """The gap's own draft if it fits the example, else what the gap's text says of the example."""
    if gap.draft and find_phrase(shown, gap.draft.phrase):
        return gap.draft
    draft = classify(gap.text, shown).draft
    # A person who quotes words in a gap means them, whatever the classifier makes of the sentence.
    if not draft.phrase and (swap := swap_in_prose(gap.text, shown)):
        return Draft(draft.topic, swap.old, swap.new)
    return draft


def _listed(ledger: Ledger, gaps: list[Gap]) -> GapList:
    return GapList(gaps=list(map(view, gaps)), warnings=ledger.problems)
