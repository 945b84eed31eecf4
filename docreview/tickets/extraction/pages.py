"""The pages that a ticket names outside its requirements, as in a form's field for the page."""

import re

from docreview.evidence.tickets import LeftOut
from docreview.markup.formats import format_of

PATH = r"(?<![\w/.:~-])(?:[\w.-]+/)*[\w-][\w.-]*\.[A-Za-z]\w{1,7}(?![\w/])"


def named_pages(left_out: list[LeftOut]) -> list[str]:
    text = "\n".join(part.text for part in left_out if part.reason != "out of scope")
    return sorted(filter(format_of, set(re.findall(PATH, text))))
