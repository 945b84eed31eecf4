"""The tickets of a change. A change that has none loads no other module of this package."""

from collections.abc import Callable, Sequence

from docreview.config.settings import Settings
from docreview.evidence.tickets import Ticket
from docreview.forge.interface import ForgeReader, PullRequest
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
    """The `named` tickets, and those that the pull request or the branch links, each once."""
    if not (named or pull or (branch and settings.tickets.jira_projects)):
        return []
    from docreview.tickets.collector import Collector

    collector = Collector(settings.tickets, location, connect)
    for name in named:
        collector.add_named(name)
    if pull:
        collector.add_linked_issues(pull)
    collector.add_linked_keys(pull, branch)
    tickets = collector.tickets()
    for ticket in tickets:
        if ticket.status == "loaded":
            from docreview.tickets.extraction.requirements import fill_in

            fill_in(ticket)
    return tickets
