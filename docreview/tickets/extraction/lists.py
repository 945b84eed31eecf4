"""What the line that introduces a list means for its items."""

from docreview.tickets.extraction import cues
from docreview.tickets.extraction.clauses import plain
from docreview.tickets.extraction.sections import role_of

_LONGEST_PLACE = 8


def is_declined(lead_in: str) -> bool:
    words = plain(lead_in)
    is_aside = not cues.is_request(words) and role_of(words) == "out of scope"
    return is_aside or cues.reason_to_drop(words) == "out of scope"


def stands_alone(lead_in: str) -> bool:
    """ "Add a section on proxies" asks for something even without its items."""
    words = plain(lead_in)
    is_sentence = len(words.split()) > 4 and not words.endswith(":")
    return (is_sentence or cues.has("imperative", words)) and not cues.has("points-ahead", words)


def with_lead_in(item: str, lead_in: str) -> str:
    """Under "Remove these options:" or "In the README:", an item alone doesn't say what is wanted."""
    lead, words = plain(lead_in), plain(item)
    names_page = len(lead.split()) <= _LONGEST_PLACE and cues.has("names-a-page", lead_in.lower())
    gives_verb = cues.is_request(lead) and not cues.has("imperative", words)
    is_needed = names_page or (gives_verb and (cues.has("takes-away", lead) or len(words.split()) == 1))
    return f"{lead_in.rstrip(':')}: {item}" if is_needed else item
