"""Lists everything in a review that can be answered, with the answer that holds for it."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from docreview.core.digests import digest
from docreview.core.findings import Finding
from docreview.core.text import one_line, straighten
from docreview.evidence.answers import Addition, Answer, Ledger
from docreview.evidence.artifacts import Gate, OpenGap
from docreview.evidence.review import Item
from docreview.evidence.tickets import Requirement, Ticket
from docreview.project.change import Change
from docreview.review.citations import find_added, find_line
from docreview.review.tickets import ADDED, ticket_key

ADDED_RULE = "reviewer"


def list_items(
    change: Change, gate: Gate, tickets: list[Ticket], gaps: list[OpenGap], ledger: Ledger
) -> list[Item]:
    adders = {addition.key: addition.by for addition in ledger.additions}
    items = [
        *_ticket_items(tickets),
        *(_requirement_item(row, adders) for row in gate.requirements),
        *(_unlinked_requirements(tickets, ledger) if change.pull else ()),
        *_finding_items(gate.findings),
        *_added_findings(change, ledger.standing_additions("finding")),
        *_unread_items(change, gate),
        *(
            Item(id=gap.id, key=f"gap:{gap.id}", kind="gap", text=gap.text, needs_answer=gap.required)
            for gap in gaps
        ),
    ]
    answers = {answer.key: answer for answer in ledger.answers if answer.kind != "withdraw"}
    for item in items:
        if item.key in answers:
            item.answer = _if_still_true(change, answers[item.key]) or item.answer
    _follow_renames(change, items, ledger)
    return items


def _follow_renames(change: Change, items: list[Item], ledger: Ledger) -> None:
    """An answer on a page that is gone passes to one finding with the same text."""
    is_there = change.comparison.head.tree.is_file
    spare = defaultdict(list)
    for answer in ledger.answers:
        if answer.fingerprint and not is_there(answer.path):
            spare[answer.fingerprint].append(answer)
    spoken_for = {answer.key for answer in ledger.answers}
    for item in items:
        if item.finding and item.key not in spoken_for and spare[item.finding.fingerprint]:
            item.answer = spare[item.finding.fingerprint].pop()


def requirement_key(ticket: str, text: str) -> str:
    return f"requirement:{digest(ticket, one_line(straighten(text)), size=8)}"


def finding_key(finding_id: str) -> str:
    return f"finding:{finding_id}"


def _ticket_items(tickets: list[Ticket]) -> Iterator[Item]:
    """Each ticket file stands in for one ticket that can't be read."""
    stand_ins = sum(ticket.source == "file" and ticket.ref != ADDED for ticket in tickets)
    for ticket in tickets:
        if ticket.status != "loaded":
            stand_ins -= ticket.status == "blocked"
            key = ticket_key(ticket)
            yield Item(
                id=f"T-{digest(key, size=2)}",
                key=key,
                kind="ticket",
                text=ticket.reason,
                place=ticket.ref,
                needs_answer=stand_ins < 0,
            )


def _requirement_item(row: Requirement, adders: dict[str, str]) -> Item:
    key = requirement_key(row.ticket, row.text)
    return Item(
        id=row.id,
        key=key,
        kind="requirement",
        text=row.text,
        place=row.ticket,
        needs_answer=row.verdict != "covered",
        added_by=adders.get(key, ""),
        requirement=row,
    )


def _unlinked_requirements(tickets: list[Ticket], ledger: Ledger) -> Iterator[Item]:
    """What a reviewer raised stays, even if the author then takes the ticket out of the description."""
    linked = {ticket.ref for ticket in tickets if ticket.status == "loaded"}
    for answer in ledger.answers:
        if answer.ticket and answer.ticket not in linked and answer.kind in ("raise", "suggest"):
            name = f"R-{digest(answer.key, size=2)}"
            row = Requirement(
                name, answer.ticket, answer.subject, "needs-look", "its ticket is no longer linked"
            )
            yield replace(_requirement_item(row, {}), key=answer.key)


def _finding_items(findings: list[Finding]) -> Iterator[Item]:
    for finding in findings:
        matters = finding.severity == "error" or finding.dimension == "style"
        yield _finding_item(finding, needs_answer=matters and finding.suggestion is None)


def _finding_item(finding: Finding, *, needs_answer: bool) -> Item:
    return Item(
        id=finding.id,
        key=finding_key(finding.id),
        kind="finding",
        text=finding.message,
        place=finding.place,
        needs_answer=needs_answer,
        finding=finding,
    )


def _added_findings(change: Change, additions: list[Addition]) -> Iterator[Item]:
    """A reviewer's own finding is raised already, and it counts as fixed once its line changes."""
    head = change.comparison.head
    for addition in additions:
        if line := find_line(head, addition.path, addition.quote, addition.line):
            text = head.tree.text(addition.path).split("\n")[line - 1]
            finding = Finding(
                rule=ADDED_RULE,
                dimension=addition.dimension,
                severity="warning",
                path=addition.path,
                line=line,
                col=len(text) - len(text.lstrip()) + 1,
                end_line=line,
                end_col=len(text) + 1,
                match=text.lstrip(),
                message=addition.text,
                fix="",
                suggestion=None,
                fingerprint=digest(addition.key, size=6),
                id=addition.key.removeprefix(finding_key("")),
            )
            yield replace(_finding_item(finding, needs_answer=False), added_by=addition.by)


def _unread_items(change: Change, gate: Gate) -> Iterator[Item]:
    changed = {file.path for file in change.comparison.files}
    for skip in gate.skipped:
        if skip.kind == "failed" and (skip.path in changed or not skip.path):
            name = f"U-{digest(skip.path, skip.rule or '', skip.reason, size=4)}"
            text = f"{skip.rule or 'it'} was not checked: {skip.reason}"
            yield Item(
                id=name, key=f"unread:{name}", kind="unread", text=text, place=skip.path, needs_answer=True
            )


def _if_still_true(change: Change, answer: Answer) -> Answer | None:
    """An answer that cites text lapses with that text."""
    if answer.kind == "quote":
        passage = find_added(change.comparison, answer.value)
        return replace(answer, path=passage.path, line=passage.line) if passage else None
    if answer.kind == "documented":
        line = find_line(change.comparison.head, answer.path, answer.quote, answer.line)
        return replace(answer, line=line) if line else None
    return answer
