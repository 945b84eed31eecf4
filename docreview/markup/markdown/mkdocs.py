"""The line markup of MkDocs and Python-Markdown, and comments written as link definitions."""

import re

from docreview.markup.document import Snippet
from docreview.markup.markdown.masks import Masks
from docreview.markup.web.page import Island, Page

_ADMONITION = re.compile(
    r"""(?:(?:!!!|\?\?\?\+?) *+(?=[\w"])[\w -]*+|===[+!]{0,2} ++(?=["']))(?:["'](?P<title>.*)["'])?[ \t]*+$"""
    r"""|!!! *+[\w-]++:? ++(?P<text>.*)"""
)
_BLOCK = re.compile(r"/{3,}+ *+(?:[\w-]++ *+(?:\| *+(?P<title>.*))?)?$")
_SNIPPET = re.compile(r"""-+8<-+(?:[ \t]++["'](?P<path>[^"'\n]++)["']|[ \t]++\[(?:start|end):.*)?[ \t]*+$""")
_ABBREVIATION = re.compile(r"\*\[[^\]\n]++\] ?:")
_COMMENT = re.compile(r"""\[[^\]]++\]: *+(?:#|<>) *+[("'](?P<text>.*)[)"'][ \t]*+$""")


def line(masks: Masks, start: int, end: int) -> int | None:
    source = masks.page.source
    if found := _ADMONITION.match(source, start, end):
        masks.expect_prose(end)
        return masks.line(start, end, found.span("text" if found["text"] else "title"))
    if _ABBREVIATION.match(source, start, end):
        return masks.line(start, end)
    if found := _BLOCK.match(source, start, end):
        return masks.line(start, end, found.span("title"))
    if found := _SNIPPET.match(source, start, end):
        return _snippet(masks, found)
    if found := _COMMENT.match(source, start, end):
        return masks.add(masks.page.comment(start, end, found["text"]))
    return None


def _snippet(masks: Masks, found: re.Match[str]) -> int:
    page = masks.page
    start, end = found.span()
    paths = [found.span("path")] if found["path"] else []
    marker = found[0].rstrip()
    if marker.endswith("-") and (closer := page.find(marker, end)) < len(page.source):
        listed = re.compile(r"(?m)^[ \t]*+([^;\s](?:.*\S)?)").finditer(page.source, end, closer)
        paths, end = [path.span(1) for path in listed], closer + len(marker)

    return masks.add(Island(start, end, "block", lambda: _include(page, paths)))


def snippets_in_code(page: Page, start: int, end: int) -> None:
    found = re.compile(r"""(?m)^[ \t>]*+-+8<-+[ \t]++["']([^"'\n]++)["']""").finditer(page.source, start, end)
    _include(page, [each.span(1) for each in found])


def _include(page: Page, paths: list[tuple[int, int]]) -> None:
    for start, end in paths:
        # A colon starts a range of lines or the name of a section.
        path = re.sub(r":(?!//).*", "", page.source[start:end])
        page.link("include", Snippet(path, start, start + len(path)))
