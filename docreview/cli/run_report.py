"""What `docreview run` prints."""

from collections.abc import Iterator

from docreview.core.text import counted
from docreview.evidence.review import Review
from docreview.project.change import Change
from docreview.reports import review_terminal as sections
from docreview.reports.style import Paint
from docreview.reports.terminal import shown_path


def run_report(change: Change, review: Review, post_review: list[str], paint: Paint) -> Iterator[str]:
    yield from sections.heading_lines(review, paint)
    yield ""
    yield from sections.preflight_lines(review.preflight, paint, done=True)
    yield ""
    tree = change.comparison.head.tree
    yield from sections.findings_section(review.standing_findings, tree, change.workspace.root, paint)
    yield from sections.requirement_lines(review, paint)
    if post_review:
        yield from [*post_review, ""]
    yield paint("Summary", "bold")
    yield from sections.dimension_lines(review, paint)
    yield from sections.note_lines(review, paint)
    yield ""
    yield f"{paint('Report:', 'bold')} {paint(shown_path(change.artifacts.path('report.html')))}"
    for step in _next_steps(change, review):
        yield f"{paint('Next:', 'bold')} {paint(step)}"


def blocked_ticket_advice(change: Change, review: Review) -> Iterator[str]:
    for item in review.of_kind("ticket"):
        if item.is_open:
            yield (
                f"{item.place} can't be read: {item.text.rstrip('.')}. Or save it to a file and run"
                f" `{change.command('run', '--ticket', 'FILE')}`, or go on without it:"
                f" `{change.command('answer', '--item', item.id, '--dismiss', 'REASON')}`."
            )


def _next_steps(change: Change, review: Review) -> Iterator[str]:
    yield from blocked_ticket_advice(change, review)
    if not change.comparison.files:
        yield "nothing has changed. Edit a page, name another base with --base, or try `docreview scan`."
        return
    if not change.pull and any(finding.suggestion is not None for finding in review.standing_findings):
        base = [] if change.base_ref else ["--base", change.base_oid[:12]]
        yield f"apply the safe fixes with `{change.command('scan', '--fix', *base)}`."
    if review.open_items:
        waiting = counted(len(review.open_items), "open item")
        yield f"fix or answer {waiting}; `{change.command('complete')}` lists each with its command."
    elif review.errors:
        yield f"fix {counted(review.errors, 'error')}{', push,' if change.pull else ''} and run this again."
    elif not review.gate.has_documentation:
        yield "nothing: the change has no documentation, and breaks none."
    else:
        yield f"write the review with `{change.command('complete')}`."
