"""MyST's comments, targets and roles."""

import re

from docreview.markup.document import LinkKind, Snippet
from docreview.markup.markdown.masks import Masks
from docreview.markup.web.page import Island, Page
from docreview.markup.web.search import line_before, starts_line

_TARGET = re.compile(r"\(([^()\n]++)\)=[ \t]*+$")
_ROLE_CONTENT = re.compile(r"(`{1,3}+)((?:(?!\1|\n\n)[\s\S]){1,1000}+)\1")
_LINK_ROLES: dict[str, LinkKind] = {"doc": "doc", "ref": "ref", "numref": "ref", "download": "link"}
_PROSE_ROLES = frozenset(["abbr", "dfn", "emphasis", "strong", "term"])
_CODE_ROLES = frozenset(["code", "command", "envvar", "file", "literal", "option", "samp"])


def comment(masks: Masks, start: int, end: int) -> int | None:
    source = masks.page.source
    # A hard wrap can part a number from its percent sign.
    if not starts_line(source, start) or line_before(source, max(start - 1, 0)).rstrip()[-1:].isdigit():
        return None
    if end - start < 3:
        masks.overwrite(start, " " * (end - start))
        return end
    island = masks.page.comment(start, end, source[start + 1 : end])
    island.shape = "block"
    return masks.add(island)


def target(masks: Masks, start: int, end: int) -> int | None:
    found = _TARGET.match(masks.page.source, start, end)
    if not found:
        return None
    name = Snippet(found[1], *found.span(1))
    return masks.add(Island(start, end, "block", lambda: masks.page.document.anchors.append(name)))


def role(masks: Masks, name: str, start: int, backtick: int) -> int | None:
    page = masks.page
    found = _ROLE_CONTENT.match(page.source, backtick)
    if not found:
        return None
    name, end = name.removeprefix("std:"), found.end()

    def read() -> None:
        title, named = titled_target(page.source, *found.span(2))
        mark = page.builder.mark()
        if name in _CODE_ROLES:
            page.builder.code(found[2], start, end)
        elif name in _PROSE_ROLES or (title and name in _LINK_ROLES):
            page.builder.text(*(title or found.span(2)))
        else:
            page.builder.opaque(start, end)
        if name in _LINK_ROLES:
            _link(page, _LINK_ROLES[name], named, mark if title else None)

    return masks.add(Island(start, end, "inline", read))


def titled_target(source: str, start: int, end: int) -> tuple[tuple[int, int] | None, Snippet]:
    """Splits `Title <target>`. The title is optional."""
    bracket = source.rfind("<", start, end)
    if bracket < 0 or source[end - 1] != ">":
        return None, Snippet(source[start:end], start, end)
    title = source[start:bracket].rstrip()
    named = Snippet(source[bracket + 1 : end - 1], bracket + 1, end - 1)
    return ((start, start + len(title)) if title else None), named


def _link(page: Page, kind: LinkKind, named: Snippet, title_mark: tuple[int, int] | None) -> None:
    if title_mark:
        page.builder.span("link-text", title_mark)
    page.link(kind, named, page.builder.text_since(title_mark) if title_mark else None)
