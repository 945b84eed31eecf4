"""Asks the forge for a pull request's head, in one request. PyGithub takes too long to import."""

import json
from typing import Any, NamedTuple
from urllib.parse import urlencode, urlsplit

from docreview import __version__
from docreview.core.errors import DocreviewError
from docreview.forge.location import Location
from docreview.forge.tokens import find_token

_TIMEOUT_SECONDS = 5


class Head(NamedTuple):
    number: int
    oid: str


class Heads:
    def __init__(self, location: Location, *, is_remote: bool) -> None:
        self._location = location
        self._is_remote = is_remote
        self._replies: dict[str, Any] = {}

    def of_number(self, number: int) -> Head | None:
        pull = self._get(f"pulls/{number}")
        return Head(number, pull["head"]["sha"]) if pull is not None else None

    def of_branch(self, owner: str, branch: str) -> Head | None:
        pulls = self._get("pulls?" + urlencode({"head": f"{owner}:{branch}", "state": "open"})) or []
        heads = [Head(pull["number"], pull["head"]["sha"]) for pull in pulls if pull["head"]["ref"] == branch]
        return heads[0] if len(heads) == 1 else None

    def _get(self, route: str) -> Any:
        if route not in self._replies:
            url = f"{self._location.api_url}/repos/{self._location.name}/{route}"
            self._replies[route] = _fetch(url, find_token(self._location, is_remote=self._is_remote))
        return self._replies[route]


def _fetch(url: str, token: str | None, redirects: int = 2) -> Any:
    """None stands for 404."""
    from urllib import request

    # With no handler for errors or redirects, every reply comes back as it is.
    opener = request.OpenerDirector()
    transport = request.HTTPSHandler if url.startswith("https:") else request.HTTPHandler
    for handler in (request.ProxyHandler(), transport()):
        opener.add_handler(handler)
    headers = {"Accept": "application/vnd.github+json", "User-Agent": f"docreview/{__version__}"}
    headers |= {"Authorization": f"Bearer {token}"} if token else {}
    server = urlsplit(url)
    try:
        with opener.open(request.Request(url, headers=headers), timeout=_TIMEOUT_SECONDS) as reply:
            status, moved_to, body = reply.status, reply.headers.get("Location", ""), reply.read()
    except OSError as error:
        raise DocreviewError(f"can't reach {server.netloc} ({getattr(error, 'reason', error)})") from None
    # A renamed repository answers from a new address. The token never follows to another server.
    if status in (301, 302, 307, 308) and redirects and urlsplit(moved_to)[:2] == server[:2]:
        return _fetch(moved_to, token, redirects - 1)
    if status not in (200, 404):
        advice = "; check the token" if status in (401, 403) else ""
        raise DocreviewError(f"{server.netloc} answered {status}{advice}")
    return json.loads(body) if status == 200 else None
