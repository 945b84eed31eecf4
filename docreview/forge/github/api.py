"""Requests to GitHub through PyGithub, with each failure as one clear line."""

import logging
import re
import time
from collections.abc import Iterator
from typing import Any

from github import Auth, Github, GithubException
from requests import RequestException
from urllib3 import Retry

from docreview import __version__
from docreview.core.text import one_line, shorten
from docreview.forge.interface import ForgeError
from docreview.forge.location import Location

_API_VERSION = {"X-GitHub-Api-Version": "2022-11-28"}
# PyGithub's own policy repeats POSTs, and sleeps until a rate limit ends.
_RETRY = Retry(
    total=2,
    connect=0,
    allowed_methods={"GET"},
    status_forcelist=(500, 502, 503, 504),
    backoff_factor=0.2,
    raise_on_status=False,
    respect_retry_after_header=False,
)


class Api:
    def __init__(self, location: Location, token: str | None, token_variable: str | None) -> None:
        self.has_token = token is not None
        self._url = location.api_url
        login = f"run `gh auth login --hostname {location.host}`"
        self._how_to_sign_in = f"set {token_variable} or {login}" if token_variable else login
        logging.getLogger("github").setLevel(logging.WARNING)
        self._requester = Github(
            auth=Auth.Token(token) if token else None,
            base_url=self._url,
            user_agent=f"docreview/{__version__}",
            retry=_RETRY,
            seconds_between_requests=None,
            seconds_between_writes=None,
        ).requester

    def get(self, path: str, subject: str, **parameters: str | int) -> Any:
        """`subject` names what is asked for, in a failure's message."""
        return self._request("GET", path, subject, parameters)[1]

    def pages(self, path: str, subject: str, **parameters: str | int) -> Iterator[Any]:
        url: str | None = path
        query: dict[str, str | int] | None = {**parameters, "per_page": 100}
        while url:
            headers, items = self._request("GET", url, subject, query)
            yield from items
            following = re.search(r'<([^>]+)>; rel="next"', headers.get("link", ""))
            url, query = following and following[1], None

    def send(self, verb: str, path: str, subject: str, content: dict[str, Any]) -> Any:
        return self._request(verb, path, subject, content=content)[1]

    def graphql(self, query: str, subject: str, **variables: object) -> Any:
        """The reply as it came: it may hold `errors` beside partial `data`."""
        return self.send(
            "POST", self._requester.graphql_url, subject, {"query": query, "variables": variables}
        )

    def _request(
        self, verb: str, url: str, subject: str, parameters: Any = None, content: Any = None
    ) -> tuple[dict[str, Any], Any]:
        try:
            return self._requester.requestJsonAndCheck(verb, url, parameters, dict(_API_VERSION), content)
        except GithubException as error:
            raise self._explain(error, subject) from None
        except RequestException as error:
            cause = type(error).__name__
            raise ForgeError(f"can't reach {self._url} for {subject} ({cause}); check the network") from None
        except (RuntimeError, AssertionError, ValueError):
            # PyGithub's ways to refuse a redirect to another host, or a reply that isn't JSON.
            raise ForgeError(f"{self._url} didn't answer as GitHub does, for {subject}") from None

    def _explain(self, error: GithubException, subject: str) -> ForgeError:
        data = error.data if isinstance(error.data, dict) else {}
        details = [
            part.get("message", "") if isinstance(part, dict) else part for part in data.get("errors", [])
        ]
        said = shorten(one_line(" ".join(map(str, [data.get("message", ""), *details]))), 200)
        headers = error.headers or {}
        is_spent = headers.get("x-ratelimit-remaining") == "0"
        if error.status == 429 or (error.status == 403 and (is_spent or "rate limit" in said.lower())):
            more = "" if self.has_token else f", or {self._how_to_sign_in} for a higher limit"
            return ForgeError(f"GitHub's rate limit is reached; try again {_when(headers)}{more}", 429)
        if error.status == 401:
            message = (
                f"GitHub {'refused the' if self.has_token else 'needs a'} token (401); {self._how_to_sign_in}"
            )
        elif error.status == 404:
            advice = (
                "or the token can't see it" if self.has_token else f"or is private: {self._how_to_sign_in}"
            )
            message = f"{subject} was not found (404), {advice}"
        else:
            message = f"GitHub answered {error.status} for {subject}" + (f": {said}" if said else "")
        return ForgeError(message, error.status)


def _when(headers: dict[str, str]) -> str:
    if headers.get("retry-after", "").isdigit():
        return f"in {headers['retry-after']} seconds"
    if headers.get("x-ratelimit-remaining") == "0" and headers.get("x-ratelimit-reset", "").isdigit():
        return time.strftime("after %H:%M UTC", time.gmtime(int(headers["x-ratelimit-reset"])))
    return "in a minute"
