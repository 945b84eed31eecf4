"""A ticket that is saved in a file."""

import re

from docreview.core.errors import DocreviewError
from docreview.core.trees import read_named_file
from docreview.evidence.tickets import Ticket

_FRONT_MATTER = re.compile(r"---\n((?:[\w-]+:.*\n|[ \t-].*\n)+?)---[ \t]*(?:\n|\Z)")
_HEADING = re.compile(r"(?:#{1,6} |h1\. |(?i:title|summary): )(.+)|(.+)\n={3,}[ \t]*$", re.MULTILINE)
# A title has no full stop, and introduces nothing.
_BARE_LINE = re.compile(r"(?![-*+>|<`{]|h\d\. |\d+[.)] )(.{1,120})(?<![.:;,])\n[ \t]*\n")


def read_ticket_file(path: str) -> Ticket:
    text = read_named_file(path).strip()
    if not text:
        raise DocreviewError(f"{path}: the ticket file is empty; save the ticket's text in it")
    title, body = split_title(text)
    return Ticket(ref=path, source="file", title=title, body=body.strip("\n"))


def split_title(text: str) -> tuple[str, str]:
    if front := _FRONT_MATTER.match(text):
        text = text[front.end() :].lstrip()
        if title := re.search(r"(?m)^title:(.+)", front[1]):
            return title[1].strip(" \"'"), text
    if found := _HEADING.match(text) or _BARE_LINE.match(text):
        from docreview.tickets.extraction.sections import is_section_name, role_of

        written = found[found.lastindex or 0].strip()
        # As the top heading, "Background jobs" is a title, and must not make all that follows background.
        is_top = text.startswith("# ") and role_of(written) not in ("asks", "open")
        if is_top or not is_section_name(written):
            return written, text[found.end() :]
    return "", text
