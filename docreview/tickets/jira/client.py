"""Reads a Jira issue as a ticket."""

import os
import re
from base64 import b64encode
from typing import Any

import requests

from docreview.config.sections.tickets import TicketSettings
from docreview.core.errors import UnreadableError
from docreview.core.secrets import redact
from docreview.core.text import unify_newlines
from docreview.evidence.tickets import Ticket
from docreview.tickets.jira import adf, wiki

_TIMEOUT_SECONDS = 15
_CREDENTIALS = "JIRA_EMAIL and JIRA_API_TOKEN (Cloud) or JIRA_PAT (Data Center)"
_GATEWAY = "https://api.atlassian.com/ex/jira/"


class Jira:
    """A token goes to the site in JIRA_URL alone: a config or a link may be a stranger's work."""

    def __init__(self, settings: TicketSettings) -> None:
        self._settings = settings
        self._own_site = _variable("JIRA_URL").rstrip("/")

    def read(self, key: str, site: str = "") -> Ticket:
        site = self._site_for(site)
        try:
            return self._ticket(site, self._issue(site, key))
        except UnreadableError as error:
            return Ticket(
                ref=key, source="jira", status="blocked", reason=redact(str(error)), url=self._page(site, key)
            )

    def _site_for(self, named: str) -> str:
        configured = self._settings.jira_url.rstrip("/")
        # A scoped token works only through the gateway, whose address differs from the site's.
        is_behind_gateway = named == configured and self._own_site.startswith(_GATEWAY)
        if named and named.lower() != self._own_site.lower() and not is_behind_gateway:
            return named
        return self._own_site or configured

    def _page(self, site: str, key: str) -> str:
        site = self._settings.jira_url.rstrip("/") if site.startswith(_GATEWAY) else site
        return redact(f"{site}/browse/{key}") if site else ""

    def _issue(self, site: str, key: str) -> Any:
        if not site:
            raise UnreadableError(f"no Jira site is set up; set JIRA_URL, with {_CREDENTIALS}")
        reply = self._get(site, f"issue/{key}?expand=names")
        if reply.status_code != 200:
            raise UnreadableError(self._explain(site, key, reply.status_code))
        try:
            issue = reply.json()
            if isinstance(issue["fields"], dict) and issue["key"]:
                return issue
        except (ValueError, LookupError, TypeError, RecursionError):
            pass
        raise UnreadableError(f"{site} didn't answer as Jira does; check JIRA_URL")

    def _get(self, site: str, path: str) -> requests.Response:
        def sign(request: requests.PreparedRequest) -> requests.PreparedRequest:
            if authorization := self._authorization(site):
                request.headers["Authorization"] = authorization
            return request

        url = f"{api_root(site)}/{path}"
        try:
            # Passing `auth` keeps requests from reading .netrc.
            return requests.get(url, auth=sign, allow_redirects=False, timeout=_TIMEOUT_SECONDS)
        except (requests.RequestException, ValueError) as error:
            raise UnreadableError(
                f"can't reach {site} ({type(error).__name__}); check the network and JIRA_URL"
            ) from None

    def _authorization(self, site: str) -> str | None:
        if site != self._own_site:
            return None
        email, token = _variable("JIRA_EMAIL"), _variable("JIRA_API_TOKEN")
        if email and token:
            return "Basic " + b64encode(f"{email}:{token}".encode()).decode()
        return f"Bearer {personal}" if (personal := _variable("JIRA_PAT")) else None

    def _explain(self, site: str, key: str, status: int) -> str:
        if status == 429:
            return "Jira's rate limit is reached; try again in a minute"
        if status >= 500:
            return f"Jira answered {status} for {key}; try again later"
        if not self._authorization(site):
            missing = (
                _CREDENTIALS if site == self._own_site else f"JIRA_URL to that site, with {_CREDENTIALS}"
            )
            return f"{site} doesn't show {key} without signing in ({status}); set {missing}"
        if 300 <= status < 400:
            return f"{site} redirects ({status}); set JIRA_URL to the site's own address"
        # Jira can treat a bad token as no token, and then answers 404.
        if status == 401 or self._get(site, "myself").status_code in (401, 403):
            return f"Jira refused the credentials; check {_CREDENTIALS}"
        return f"{key} was not found ({status}), or the account of the Jira token can't see it"

    def _ticket(self, site: str, issue: Any) -> Ticket:
        fields, key = issue["fields"], str(issue["key"])
        wanted = self._settings.jira_criteria_field.casefold()
        names = issue.get("names") or {}
        criteria = [
            _markdown(value)
            for field, value in fields.items()
            if value and wanted in (field.casefold(), str(names.get(field)).casefold())
        ]
        parts = [_markdown(fields.get("description")), *(f"# Acceptance criteria\n\n{c}" for c in criteria)]
        title = str(fields.get("summary") or "")
        return Ticket(ref=key, source="jira", url=self._page(site, key), title=title, body="\n\n".join(parts))


def _markdown(value: Any) -> str:
    if isinstance(value, list):
        # A checklist or a multiple-choice field.
        items = [item.get("name") or item.get("value") if isinstance(item, dict) else item for item in value]
        return "\n".join(f"- {item}" for item in items)
    if isinstance(value, dict):
        return adf.to_markdown(value)
    return wiki.inline_to_markdown(wiki.blocks_to_markdown(unify_newlines(str(value or ""))))


def api_root(site: str) -> str:
    """Cloud has version 3, with ADF. Data Center has only version 2, with wiki markup."""
    is_cloud = site.startswith(_GATEWAY) or re.match(r"https://[\w.-]+\.atlassian\.net(?:/|$)", site)
    return f"{site}/rest/api/{3 if is_cloud else 2}"


def _variable(name: str) -> str:
    return os.environ.get(name, "").strip()
