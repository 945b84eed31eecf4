"""Calls `load_tickets` as a review does."""

from docreview.config.sections.tickets import TicketSettings
from docreview.config.settings import Settings
from docreview.forge.github.client import GitHub
from docreview.forge.interface import PullRequest
from docreview.tickets.load import load_tickets


def pull_with(body="", title="Edit docs", branch="topic"):
    unused = dict.fromkeys(
        "url author updated_at head_oid base_oid base_branch clone_url head_ref".split(), ""
    )
    return PullRequest(
        number=1,
        title=title,
        body=body,
        head_branch=branch,
        is_open=True,
        merged_at=None,
        from_fork=False,
        **unused,
    )


def load(*named, pull=None, branch=None, location=None, **settings):
    return load_tickets(
        [str(name) for name in named],
        settings=Settings(tickets=TicketSettings(**settings)),
        pull=pull,
        branch=branch,
        location=location,
        connect=GitHub,
    )
