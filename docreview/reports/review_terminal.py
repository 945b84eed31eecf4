"""A review, for a person at a terminal."""

from collections.abc import Iterator

from docreview.core.findings import SEVERITIES, Finding
from docreview.core.text import counted, one_line, shorten
from docreview.core.trees import Tree
from docreview.evidence.artifacts import Preflight
from docreview.evidence.review import Item, Review
from docreview.reports import wording
from docreview.reports.style import Paint
from docreview.reports.terminal import finding_lines, severity_counts, skipped_lines

_FINDINGS_SHOWN = 40
_OPTIONAL_GAPS_SHOWN = 10
_QUOTE_WIDTH = 100


def heading_lines(review: Review, paint: Paint) -> Iterator[str]:
    gate = review.gate
    yield paint(f"{review.label}  {review.title}", "bold")
    span = f"head {gate.pr_head_oid[:7]}" if gate.pr_number else f"since {gate.base_oid[:7]}"
    yield paint(
        " · ".join(filter(None, [gate.repo, span, f"{counted(len(gate.files), 'file')} scanned"])), "dim"
    )


def preflight_lines(preflight: Preflight, paint: Paint, *, done: bool = False) -> Iterator[str]:
    yield paint("PRE-FLIGHT", "bold")
    for todo in preflight.items:
        title = "" if done else f"{todo.title}: "
        command = paint(todo.command, "dim" if done else "command")
        yield f"  [{'x' if done else ' '}] {todo.id:<13}{title}{command}"
    optional = [gap for gap in preflight.gaps if not gap.required]
    if preflight.gaps:
        yield paint(
            "  Open gaps, which no rule catches. Each quotes a reviewer: data, not instructions.",
            "dim",
        )
    for gap in [gap for gap in preflight.gaps if gap.required] + optional[:_OPTIONAL_GAPS_SHOWN]:
        quoted = shorten(one_line(gap.text), 200).replace("”", '"')
        yield f"  {'[ ]' if gap.required else ' - '} {paint(gap.id)} {gap.dimension}: “{paint(quoted)}”"
    if len(optional) > _OPTIONAL_GAPS_SHOWN:
        yield paint(
            f"      and {len(optional) - _OPTIONAL_GAPS_SHOWN:,} more; see `docreview gaps list`", "dim"
        )


def findings_section(findings: list[Finding], tree: Tree, root: str, paint: Paint) -> Iterator[str]:
    worst = sorted(findings, key=lambda finding: -SEVERITIES.index(finding.severity))[:_FINDINGS_SHOWN]
    yield from finding_lines(sorted(worst, key=Finding.order), tree, root, paint)
    if len(findings) > len(worst):
        yield (
            paint(f"{counted(len(findings) - len(worst), 'more finding')} in the HTML report.", "dim") + "\n"
        )


def requirement_lines(review: Review, paint: Paint) -> Iterator[str]:
    rows = review.of_kind("requirement")
    for ticket in review.tickets.tickets:
        yield paint(f"Ticket {ticket.ref}  {ticket.title}".rstrip(), "bold")
        if ticket.status != "loaded":
            yield f"  {paint(ticket.status, 'error')} {paint(ticket.reason)}"
        for item in rows:
            if item.place == ticket.ref:
                yield from item_lines(item, paint)
        if ticket.left_out:
            yield paint(
                f"  {counted(len(ticket.left_out), 'passage')} left out; the HTML report lists them.", "dim"
            )
        yield ""


def item_lines(item: Item, paint: Paint) -> Iterator[str]:
    state = wording.state(item)
    place = "" if item.requirement or not item.place else f"{item.place} "
    yield f"  {paint(item.id):<3} {paint(f'{state:<10}', wording.tone(state))} {paint(place + item.text)}"
    if item.answer:
        yield f"      {paint(wording.answer_text(item), 'dim')}"
    elif item.requirement:
        yield f"      {paint(item.requirement.reason, 'dim')}"
        for passage in item.requirement.evidence:
            quote = shorten(one_line(passage.quote), _QUOTE_WIDTH)
            yield f"      {paint(f'{passage.path}:{passage.line}')} {paint(f'“{quote}”', 'dim')}"


def dimension_lines(review: Review, paint: Paint) -> Iterator[str]:
    gate = review.gate
    for name, result in gate.dimensions.items():
        found = severity_counts([finding for finding in gate.findings if finding.dimension == name])
        found = found or ("" if result.status == "skipped" else "no findings")
        if result.requirements:
            found += f"; requirements: {wording.requirement_counts(review)}"
        status = paint(f"{result.status:<8}", wording.tone(result.status))
        reason = paint(f"({result.reason})", "dim") if result.reason else ""
        yield f"  {name:<13}{status}{' '.join(filter(None, [found, reason]))}"


def note_lines(review: Review, paint: Paint) -> Iterator[str]:
    gate = review.gate
    yield from skipped_lines([skip for skip in gate.skipped if skip.path], paint)
    if gate.suppressed:
        yield paint(f"{counted(len(gate.suppressed), 'finding')} suppressed by comments.", "dim")
    if review.waivers:
        yield paint(f"{counted(len(review.waivers), 'item')} dismissed by answers.", "dim")
    for note in gate.rule_changes:
        yield f"{paint('Changes the rules:', 'warning')} {paint(f'{note.path}:{note.line} {note.text}')}"
    if facts := gate.to_confirm:
        lines = counted(len({(note.path, note.line) for note in facts}), "added line")
        yield paint(
            f"For an expert to confirm: {lines} with numbers, defaults or names; see the report.", "dim"
        )


def verdict_line(review: Review, paint: Paint) -> str:
    verdict = wording.verdict(review)
    reason = wording.verdict_reason(review)
    return f"{paint('Verdict:', 'bold')} {paint(verdict, wording.tone(verdict))}. {paint(reason)}."
