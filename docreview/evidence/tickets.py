"""Tickets, and the verdict on each of their requirements."""

from typing import Literal

from msgspec import Struct

Verdict = Literal["covered", "missing", "needs-look"]


class LeftOut(Struct):
    text: str
    reason: str


class Ticket(Struct, kw_only=True):
    # How people name it: "#88", "acme/api#12", "DOCS-7" or a file's name.
    ref: str
    source: Literal["github", "jira", "file"]
    status: Literal["loaded", "blocked", "dismissed"] = "loaded"
    # Why it is blocked or dismissed.
    reason: str = ""
    url: str = ""
    title: str = ""
    # As Markdown, whatever the tracker's own markup is.
    body: str = ""
    # In the ticket's own words.
    requirements: list[str] = []
    left_out: list[LeftOut] = []
    # The paths of pages in what is left out. Verdicts rest on these, the title and the requirements alone.
    pages: list[str] = []


class Passage(Struct):
    path: str
    line: int
    quote: str


class Requirement(Struct):
    id: str
    ticket: str
    text: str
    verdict: Verdict
    reason: str
    evidence: list[Passage] = []
