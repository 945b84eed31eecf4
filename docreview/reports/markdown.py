"""The review file, and what is posted to a pull request."""

from collections.abc import Callable, Sequence

from docreview.core.findings import SEVERITIES, Finding
from docreview.evidence.review import Item, Review
from docreview.forge.interface import NewComment
from docreview.reports import wording
from docreview.reports.templating import render
from docreview.reports.terminal import fix_text

# GitHub's limit for a comment, in characters.
MAX_BODY = 65_536
_ROWS_TO_TRY = (500, 200, 100, 50, 20, 5, 0)
_OTHERS_LISTED = 15
_LONGEST_SUGGESTION = 20_000


def review_document(review: Review) -> str:
    return _summary(review, "review.md.j2", rows=None)


def summary_comment(review: Review, room: int) -> str:
    return _fit(lambda rows: _summary(review, "summary.md.j2", rows), room)


def review_body(review: Review, refused: Sequence[NewComment] = (), room: int = MAX_BODY) -> str:
    """`refused` are comments that the forge would not anchor."""
    return _fit(lambda rows: render("review-body.md.j2", review=review, refused=refused[:rows]), room)


def inline_comment(item: Item, rewrite: str | None, others: list[Finding]) -> str:
    return render(
        "comment.md.j2",
        item=item,
        finding=item.finding,
        rewrite=rewrite if len(rewrite or "") <= _LONGEST_SUGGESTION else None,
        others=others,
        rows=_OTHERS_LISTED,
        wording=wording,
    )


def _summary(review: Review, template: str, rows: int | None) -> str:
    findings = sorted(
        review.standing, key=lambda item: -SEVERITIES.index(item.finding.severity) if item.finding else 0
    )
    return render(
        template,
        review=review,
        gate=review.gate,
        findings=findings,
        rows=rows,
        wording=wording,
        fix_text=fix_text,
    )


def _fit(write: Callable[[int], str], room: int) -> str:
    """Shorten every list until the text fits. Each list says how many rows it leaves out."""
    texts = map(write, _ROWS_TO_TRY)
    return next((text for text in texts if len(text) <= room), None) or write(0)[:room]
