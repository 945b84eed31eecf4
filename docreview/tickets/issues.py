"""GitHub issues as tickets."""

from collections.abc import Callable
from functools import cache

from docreview.core.errors import DocreviewError
from docreview.core.text import unify_newlines
from docreview.evidence.tickets import Ticket
from docreview.forge.interface import ForgeError, ForgeReader, Issue, PullRequest
from docreview.forge.location import Location, default_host
from docreview.tickets.references import IssueRef


class Issues:
    """Reads each issue once, with its sub-issues."""

    def __init__(self, home: Location | None, connect: Callable[[Location], ForgeReader]) -> None:
        self._home = home
        self._connect = cache(connect)
        self._seen: set[str] = set()

    def closed_by(self, home: Location, pull: PullRequest) -> list[Ticket]:
        try:
            closing = self._connect(home).closing_issues(pull.number)
        except ForgeError as error:
            return [_blocked("linked-issues", error)]
        refs = [IssueRef(Location(home.host, repo), number) for repo, number in closing]
        return [ticket for ref in refs for ticket in self.read(ref)]

    def read(self, ref: IssueRef, *, is_named: bool = False) -> list[Ticket]:
        name = self._name(ref)
        if name.lower() in self._seen:
            return []
        self._seen.add(name.lower())
        is_at_home = self._home is not None and ref.location.host == self._home.host
        if not (is_named or is_at_home or ref.location.is_cloud or ref.location.host == default_host()):
            # Anyone can write a description, so a link alone never makes us call a server.
            reason = (
                f"{ref.location.host} is not this repository's host; to read it, give its URL with --ticket"
            )
            return [Ticket(ref=name, source="github", status="blocked", reason=reason)]
        forge = self._connect(self._home if self._home and is_at_home else ref.location)
        try:
            issue = forge.issue(ref.location.name, ref.number)
        except ForgeError as error:
            return [_blocked(name, error)]
        if issue.is_pull_request and is_named:
            raise DocreviewError(f"--ticket {name}: this is a pull request; name an issue")
        return [] if issue.is_pull_request else self._with_sub_issues(forge, issue)

    def _with_sub_issues(self, forge: ForgeReader, issue: Issue) -> list[Ticket]:
        name = self._name_of(forge, issue)
        self._seen.add(name.lower())
        body = unify_newlines(issue.body)
        tickets = [Ticket(ref=name, source="github", url=issue.url, title=issue.title, body=body)]
        try:
            children = forge.sub_issues(issue)
        except ForgeError as error:
            return [*tickets, _blocked(f"{name}/sub-issues", error)]
        for child in children:
            if self._name_of(forge, child).lower() not in self._seen:
                tickets += self._with_sub_issues(forge, child)
        return tickets

    def _name_of(self, forge: ForgeReader, issue: Issue) -> str:
        return self._name(IssueRef(Location(forge.location.host, issue.repo), issue.number))

    def _name(self, ref: IssueRef) -> str:
        if self._home and ref.location.same_as(self._home):
            return f"#{ref.number}"
        usual_host = self._home.host if self._home else default_host()
        host = "" if ref.location.host == usual_host else f"{ref.location.host}/"
        return f"{host}{ref.location.name}#{ref.number}"


def _blocked(name: str, error: ForgeError) -> Ticket:
    """A rate limit or an outage passes with time, so it stops the run and blocks no ticket."""
    if error.status in (429, None):
        raise error
    advice = "; set GH_TOKEN to a token that can read issues" if error.status in (403, 404) else ""
    reason = str(error) + ("" if "gh auth login" in str(error) else advice)
    return Ticket(ref=name, source="github", status="blocked", reason=reason)
