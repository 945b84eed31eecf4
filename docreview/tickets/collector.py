"""Sends each name or link to the tracker that holds it."""

import os
import re
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from docreview.config.sections.tickets import TicketSettings
from docreview.core.errors import DocreviewError
from docreview.evidence.tickets import Ticket
from docreview.forge.interface import ForgeReader, PullRequest
from docreview.forge.location import Location
from docreview.tickets import references
from docreview.tickets.files import read_ticket_file
from docreview.tickets.issues import Issues

if TYPE_CHECKING:
    from docreview.tickets.jira.client import Jira


class Collector:
    def __init__(
        self, settings: TicketSettings, home: Location | None, connect: Callable[[Location], ForgeReader]
    ) -> None:
        self._settings = settings
        self._home = home
        self._issues = Issues(home, connect)
        self._found: list[Ticket] = []

    def tickets(self) -> list[Ticket]:
        """Two names can lead to one ticket, as when it has moved."""
        unique: dict[str, Ticket] = {}
        for ticket in self._found:
            unique.setdefault(os.path.realpath(ticket.ref) if ticket.source == "file" else ticket.ref, ticket)
        return list(unique.values())

    def add_named(self, name: str) -> None:
        if os.path.isfile(name):
            self._found.append(read_ticket_file(name))
        elif issue := references.named_issue(name, self._home):
            self._found += self._issues.read(issue, is_named=True)
        elif key := references.named_key(name):
            self._found.append(self._jira.read(key.key, key.site))
        elif re.match(r"https?://", name):
            raise DocreviewError(
                f"--ticket {name}: not the address of a GitHub or Jira issue;"
                " save the ticket's text in a file, and give that"
            )
        else:
            self._found.append(read_ticket_file(name))

    def add_linked_issues(self, pull: PullRequest) -> None:
        if self._home:
            self._found += self._issues.closed_by(self._home, pull)
            for issue in references.linked_issues(pull, self._home):
                self._found += self._issues.read(issue)

    def add_linked_keys(self, pull: PullRequest | None, branch: str | None) -> None:
        for key in references.linked_keys(self._settings.jira_projects, pull, branch):
            if all(ticket.ref != key for ticket in self._found):
                self._found.append(self._jira.read(key))

    @cached_property
    def _jira(self) -> "Jira":
        from docreview.tickets.jira.client import Jira

        return Jira(self._settings)
