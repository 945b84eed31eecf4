"""The `:::note` lines of Docusaurus, VitePress, Starlight and Pandoc."""

import re

from docreview.markup.markdown.masks import Masks

_OPENING = re.compile(
    r":{3,}+[ \t]*+(?P<name>[\w.-]*+)(?:\[(?P<bracketed>.*)\]|[ \t]++(?P<bare>[^{\s](?:(?! :::).)*+))?"
)


def colon_fence(masks: Masks, start: int, end: int) -> int:
    found = _OPENING.match(masks.page.source, start, end)
    assert found
    # `::: package.module` is mkdocstrings, and what is indented below it are options.
    if "." not in found["name"] and found["name"]:
        masks.expect_prose(end, re.compile(r"\n[ \t>]*"))
    return masks.line(start, end, found.span("bracketed" if found["bracketed"] else "bare"))
