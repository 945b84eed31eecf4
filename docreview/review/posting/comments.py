"""Chooses the inline comments of a review."""

from collections.abc import Collection, Iterable

from msgspec import Struct

from docreview.core.digests import digest
from docreview.core.findings import SEVERITIES, Finding
from docreview.evidence.review import Item, Review
from docreview.forge.interface import MARKER, Comment, NewComment
from docreview.markup.site import Site
from docreview.reports.markdown import inline_comment
from docreview.review.rewrites import rewrite_of

FINDINGS_MARKER = f"{MARKER}:findings"
# The review's body names each finding that it dealt with, and a body has a size limit.
_MOST_REMEMBERED = 2000


class InlinePlan(Struct):
    comments: list[NewComment]
    # Every finding that this review deals with, inline or by leaving it to the summary.
    marks: list[str]


def posted_marks(comments: Iterable[Comment]) -> set[str]:
    headers = (comment.body.partition("-->")[0] for comment in comments)
    return {mark for header in headers if header.startswith(FINDINGS_MARKER) for mark in header.split()[2:]}


def findings_header(marks: Iterable[str]) -> str:
    return f"{FINDINGS_MARKER} {' '.join(dict.fromkeys(marks))} -->"


def plan_comments(
    review: Review, site: Site, hunks: dict[str, list[range]], posted: Collection[str], limit: int
) -> InlinePlan:
    """One comment for each rule, and one for each finding that a person spoke to. Errors come first."""
    ranked = sorted(review.standing, key=_rank)[:_MOST_REMEMBERED]
    fresh = [item for item in ranked if _mark(item) not in posted]
    groups: dict[str, list[Item]] = {}
    for item in fresh:
        is_personal = item.added_by or (item.answer and item.answer.value)
        groups.setdefault(item.key if is_personal else _finding(item).rule, []).append(item)
    comments: list[NewComment] = []
    for group in groups.values():
        if len(comments) < limit and (comment := _comment(group, site, hunks)):
            comments.append(comment)
    return InlinePlan(comments, [_mark(item) for item in fresh])


def _comment(group: list[Item], site: Site, hunks: dict[str, list[range]]) -> NewComment | None:
    """Anchored on a finding that the forge's diff shows: the first with a suggestion, else the first."""
    for item in sorted(group, key=lambda item: _finding(item).suggestion is None):
        finding = _finding(item)
        shown = hunks.get(finding.path, [])
        line = next(
            (n for n in range(finding.line, finding.end_line + 1) if any(n in h for h in shown)), None
        )
        if line is None:
            continue
        rewrite = rewrite_of(item, site)
        if rewrite and not any(rewrite.first_line in hunk and rewrite.last_line in hunk for hunk in shown):
            rewrite = None
        others = [_finding(other) for other in group if other is not item]
        body = inline_comment(item, rewrite.text if rewrite else None, others)
        first, last = (rewrite.first_line, rewrite.last_line) if rewrite else (line, line)
        return NewComment(finding.path, first, last, f"{findings_header([_mark(item)])}\n{body}")
    return None


def _finding(item: Item) -> Finding:
    assert item.finding
    return item.finding


def _rank(item: Item) -> tuple[int, bool]:
    return -SEVERITIES.index(_finding(item).severity), not (item.answer or item.added_by)


def _mark(item: Item) -> str:
    """It holds no position or commit, so it survives a force-push. A person's new words get a new one."""
    words = item.answer.value if item.answer else ""
    return digest(item.id, words, size=5)
