"""TeX between dollar signs or escaped brackets. Prices and shell variables are left as prose."""

import re

from docreview.markup.markdown.masks import Masks
from docreview.markup.web.page import Island
from docreview.markup.web.search import ends_line, starts_line

# Pandoc's rule: no space inside the signs, and no digit or name after the second.
_INLINE = re.compile(r"\$(?:`[^`\n]++`|(?!\s)[^$`|\n]++(?:\|(?! )[^$`|\n]*+)*+(?<![\s(/]))\$(?![\w{(])")
_ENVIRONMENT = re.compile(r"\\begin(\{[a-z]{1,20}\*?\})")
_BRACKETS = {"\\(": "\\)", "\\[": "\\]"}
_LONGEST_ENVIRONMENT = 2000


def dollars(masks: Masks, start: int) -> int | None:
    page = masks.page
    if page.source.startswith("$$", start):
        return _formula(masks, start, "$$") or start + 2
    found = _INLINE.match(page.source, start)
    return masks.add(page.word(*found.span())) if found else None


def backslash(masks: Masks, start: int) -> int | None:
    """Any other backslash escapes the next character."""
    page = masks.page
    pair = page.source[start : start + 2]
    if closer := _BRACKETS.get(pair):
        # Markdown also writes plain brackets this way.
        stop = page.find(closer, start)
        if stop < page.find(pair, start + 2) and re.compile(r"\\[a-zA-Z]|[=^]|[^\\]_").search(
            page.source, start + 1, stop
        ):
            return _formula(masks, start, closer) or start + 2
    elif found := _ENVIRONMENT.match(page.source, start):
        closer = rf"\end{found[1]}"
        if page.source.find(closer, start, start + _LONGEST_ENVIRONMENT) >= 0:
            return _formula(masks, start, closer)
    return None if pair.endswith("\n") else start + 2


def _formula(masks: Masks, start: int, closer: str) -> int | None:
    page = masks.page
    end = page.find(closer, start + 2) + len(closer)
    if end > len(page.source):
        return None
    if starts_line(page.source, start) and ends_line(page.source, end):
        return masks.add(Island(start, end, "block", lambda: page.builder.opaque(start, end)))
    is_displayed = starts_line(page.source, start) and ends_line(page.source, start + 2)
    return masks.add(page.word(start, end)) if is_displayed or end <= page.find("\n\n", start) else None
