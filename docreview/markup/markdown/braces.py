"""Markdown extensions that open with one brace: attribute lists, roles and includes."""

import re

from docreview.markup.document import Snippet
from docreview.markup.markdown.masks import Masks
from docreview.markup.web.page import Island

_ATTRIBUTE = r"""(?:[#.][^\s{}]++|[\w-]++=(?:"[^"\n]{0,500}+"|'[^'\n]{0,500}+'|[^\s{}]++))"""
_EXTENSION = re.compile(
    rf"""\{{(?:(?P<attributes>(?::[^{{}}\n]*+|(?: *+{_ATTRIBUTE})++ *+|/\* #[^\s{{}}*]++ \*/)\}})"""
    r"""|(?P<role>[\w:+-]++)\}(?=`)|(?:!>? *+|\* )(?P<path>[^\s{}!]++)[^{}\n]*+(?<=[!*])\})"""
)


def extension(masks: Masks, start: int) -> int | None:
    source = masks.page.source
    found = _EXTENSION.match(source, start)
    if not found:
        return None
    if found["role"]:
        from docreview.markup.markdown import myst

        return None if masks.is_mdx else myst.role(masks, found["role"], start, found.end())
    if found["path"]:
        # These paths start at a folder that the site's settings name, so they give no link.
        return masks.add(Island(start, found.end(), "block"))
    name = re.compile(r"(?<=[{:\s])#([^\s}\\]+)").search(source, start, found.end())

    def read() -> None:
        if name:
            masks.anchor(Snippet(name[1], *name.span(1)))

    return masks.add(Island(start - source.endswith("\\", 0, start), found.end(), "block", read))
