"""The tickets of a change."""

import re
from collections.abc import Callable, Sequence

from docreview.config.settings import Settings
from docreview.core.trees import read_named_file
from docreview.evidence.tickets import Ticket
from docreview.forge.interface import ForgeError, ForgeReader, PullRequest
from docreview.forge.location import Location


def load_tickets(
    named: Sequence[str],
    *,
    settings: Settings,
    pull: PullRequest | None,
    branch: str | None,
    location: Location | None,
    connect: Callable[[Location], ForgeReader],
) -> list[Ticket]:
    tickets = [
        Ticket(ref=name, source="file", body=read_named_file(name)) for name in named if name[0] != "#"
    ]
    numbers = [name[1:] for name in named if name[0] == "#"]
    numbers += re.findall(
        r"(?i)\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? #(\d+)", pull.body if pull else ""
    )
    for number in dict.fromkeys(numbers if location else []):
        assert location
        try:
            issue = connect(location).issue(location.name, int(number))
            tickets.append(Ticket(ref=f"#{number}", source="github", title=issue.title, body=issue.body))
        except ForgeError as error:
            if error.status in (429, None):
                raise
            tickets.append(Ticket(ref=f"#{number}", source="github", status="blocked", reason=str(error)))
    for ticket in tickets:
        ticket.requirements = re.findall(r"(?m)^\s*[-*] (?:\[.\] )?(.+)", ticket.body)
    return tickets
