"""Reads an HTML page."""

import re

from docreview.core.errors import NotDocumentationError
from docreview.markup.builder import DocumentBuilder
from docreview.markup.document import Document
from docreview.markup.frontmatter import read_front_matter
from docreview.markup.web.angles import AngleBrackets
from docreview.markup.web.page import Page
from docreview.markup.web.templates import Templates

_TEMPLATE_FOLDERS = frozenset(
    [
        "layouts",
        "_layouts",
        "_includes",
        "templates",
        "_templates",
        "overrides",
        "partials",
        "theme",
        "themes",
    ]
)
_APP_MOUNT = r"""<script\b|<div id=["'](?:root|app)["']"""


def read(path: str, source: str) -> Document:
    if _has_templates(source) and not _TEMPLATE_FOLDERS.isdisjoint(path.split("/")):
        raise NotDocumentationError("a site generator's template")
    builder = DocumentBuilder(path, "html", source)
    _read_body(Page(builder), read_front_matter(builder.document))
    document = builder.finish()
    if all(block.kind == "label" for block in document.blocks) and re.search(_APP_MOUNT, source):
        raise NotDocumentationError("an application's shell, with no prose")
    return document


def _has_templates(source: str) -> bool:
    return "{{" in source or "{%" in source


def _read_body(page: Page, done: int) -> None:
    source = page.source
    angles, templates = AngleBrackets(page, in_markdown=False), Templates(page)
    opener = re.compile(r"<|\{[{%#]" if _has_templates(source) else "<")
    position = done
    while found := opener.search(source, position):
        start = found.start()
        island = angles.island_at(start) if found[0] == "<" else templates.island_at(start)
        if island is None:
            position = start + 1
            continue
        if start > done:
            page.text(done, start)
        island.read()
        position = done = island.end
    page.text(done, len(source))
    angles.elements.end_all(len(source))
