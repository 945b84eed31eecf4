"""Gathers a change's tickets: those it links, those people named, and the requirements they added."""

import os
from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from docreview.core.clock import now
from docreview.evidence.answers import Ledger, NamedTickets, TicketFile
from docreview.evidence.tickets import Ticket
from docreview.forge.interface import ForgeReader
from docreview.forge.location import Location
from docreview.project.change import Change
from docreview.tickets.load import load_tickets

ADDED = "added by hand"


def name_tickets(change: Change, names: Sequence[str]) -> NamedTickets:
    """What `--ticket` gave. It takes the place of what was given before."""
    files = [name for name in dict.fromkeys(names) if os.path.isfile(name)]
    return NamedTickets(
        now("microseconds"),
        [name for name in names if name not in files],
        [
            TicketFile(os.path.realpath(name), _read_file(change, name, _shown(change, name)))
            for name in files
        ],
    )


def gather_tickets(change: Change, ledger: Ledger) -> list[Ticket]:
    named = ledger.tickets or NamedTickets()
    tickets = [
        _read_file(change, file.location, file.copy.ref) if os.path.isfile(file.location) else file.copy
        for file in named.files
    ]
    return tickets + _load(change, named.references, linked=True)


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
    relative = os.path.relpath(os.path.realpath(name), change.workspace.root)
    return os.path.basename(name) if relative.startswith("..") else relative.replace(os.sep, "/")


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
