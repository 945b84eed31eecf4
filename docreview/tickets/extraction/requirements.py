"""The requirements of a ticket, from its body and its title."""

import re

from docreview.core.text import straighten
from docreview.evidence.tickets import LeftOut, Ticket
from docreview.tickets.extraction import titles
from docreview.tickets.extraction.outline import outline
from docreview.tickets.extraction.pages import named_pages
from docreview.tickets.extraction.sorter import Sorter
from docreview.tickets.jira import wiki


def fill_in(ticket: Ticket) -> None:
    ticket.requirements, ticket.left_out = extract(ticket.title, ticket.body)
    ticket.pages = named_pages(ticket.left_out)


def extract(title: str, body: str) -> tuple[list[str], list[LeftOut]]:
    body = straighten(body)
    parts = outline(wiki.blocks_to_markdown(body) if wiki.looks_like_wiki(body) else body)
    sorter = Sorter(has_scenario=any(re.match(r"\W{0,2}(?:Given|GIVEN)\b", part.text) for part in parts))
    for part, following in zip(parts, [*parts[1:], None], strict=False):
        sorter.sort(part, following)
    requirements, left_out = list(dict.fromkeys(sorter.requirements)), sorter.left_out
    title = titles.without_tags(title)
    if title and (not requirements or titles.asks_for_more(title, requirements)):
        return [title, *requirements], left_out
    if title:
        return requirements, [LeftOut(title, "the title; the body says what is wanted"), *left_out]
    # A ticket that has any text asks for something.
    if not requirements and (first := next((part for part in left_out if part.reason == "background"), None)):
        return [first.text], [part for part in left_out if part is not first]
    return requirements, left_out
