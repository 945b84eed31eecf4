"""Gathers a change's tickets: those it links, those people named, and the requirements they added."""

import os
from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from docreview.core.clock import now
from docreview.evidence.answers import Ledger, NamedTicket
from docreview.evidence.tickets import Ticket
from docreview.forge.interface import ForgeReader
from docreview.forge.location import Location
from docreview.project.change import Change
from docreview.tickets.load import load_tickets

ADDED = "added by hand"


def name_tickets(change: Change, ledger: Ledger, names: Sequence[str]) -> Ledger:
    """What `--ticket` gave takes the place of what this user gave before. Colleagues' tickets stay."""
    at = now("microseconds")
    named = []
    for name in dict.fromkeys(names):
        is_file = os.path.isfile(name)
        ref = _shown(change, name) if is_file else name
        ticket = NamedTicket(key=f"{change.user}:{ref}", by=change.user, at=at, reference=ref)
        if is_file:
            ticket.location, ticket.copy = os.path.realpath(name), _read_file(change, name, ref)
        named.append(ticket)
    earlier = [replace(one, at=at, is_dropped=True) for one in ledger.named_tickets if one.by == change.user]
    return Ledger(tickets=named).merged(Ledger(tickets=earlier)).merged(ledger)


def reread_ticket_files(change: Change, ledger: Ledger) -> Ledger:
    """Keeps each copy current, since the copy is what colleagues and CI see."""
    edited = [
        replace(one, at=now("microseconds"), copy=ticket)
        for one in ledger.named_tickets
        if os.path.isfile(one.location)
        and (ticket := _read_file(change, one.location, one.reference)) != one.copy
    ]
    return Ledger(tickets=edited).merged(ledger)


def set_ticket_files_aside(change: Change, ledger: Ledger) -> list[str]:
    """Take ticket files that lie untracked in the checkout out of the change. Return their paths."""
    paths = {change.workspace.relative(one.location) for one in ledger.named_tickets if one.location}
    inside = [file.path for file in change.comparison.files if file.path and file.path in paths]
    untracked = [path for path in inside if not change.repo.ask("ls-files", "--", f":(literal){path}")]
    change.comparison.files = [file for file in change.comparison.files if file.path not in untracked]
    return untracked


def gather_tickets(change: Change, ledger: Ledger) -> list[Ticket]:
    copies = {one.reference: one.copy for one in ledger.named_tickets if one.copy}
    references = [one.reference for one in ledger.named_tickets if not one.copy]
    return [copies[name] for name in sorted(copies)] + _load(change, references, linked=True)


def with_answers(tickets: list[Ticket], ledger: Ledger) -> list[Ticket]:
    dismissed = {answer.key: answer.value for answer in ledger.answers if answer.kind == "dismiss"}
    answered = [
        replace(
            ticket, status="dismissed", reason=f"{ticket.reason} Dismissed: {dismissed[ticket_key(ticket)]}"
        )
        if ticket.status == "blocked" and ticket_key(ticket) in dismissed
        else ticket
        for ticket in tickets
    ]
    added = [addition.text for addition in ledger.standing_additions("requirement")]
    return answered + ([Ticket(ref=ADDED, source="file", requirements=added)] if added else [])


def ticket_key(ticket: Ticket) -> str:
    return f"ticket:{ticket.ref}"


def tickets_status(tickets: list[Ticket]) -> Literal["loaded", "partial_blocked", "blocked"]:
    statuses = {ticket.status for ticket in tickets if ticket.ref != ADDED}
    if statuses <= {"loaded"}:
        return "loaded"
    return "blocked" if statuses == {"blocked"} else "partial_blocked"


def _shown(change: Change, name: str) -> str:
    """The file's name in a posted review, which must not give away the user's folders."""
    relative = change.workspace.relative(name)
    return os.path.basename(name) if relative.startswith("../") else relative


def _read_file(change: Change, location: str, ref: str) -> Ticket:
    return replace(_load(change, [location], linked=False)[0], ref=ref)


def _load(change: Change, names: Sequence[str], *, linked: bool) -> list[Ticket]:
    def connect(location: Location) -> ForgeReader:
        from docreview.project import pulls

        is_same = change.forge and change.forge.location.same_as(location)
        return change.forge if change.forge and is_same else pulls.connect(change.workspace, location)

    return load_tickets(
        names,
        settings=change.config.settings,
        pull=change.pull if linked else None,
        branch=change.branch if linked else None,
        location=change.location,
        connect=connect,
    )
