"""What the readers of tags, templates and dialects share while they work through one page."""

import re
from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from docreview.markup.builder import DocumentBuilder
from docreview.markup.document import OPAQUE, CodeBlock, Link, LinkKind, Snippet
from docreview.markup.web.search import Finder

# How an island behaves on a line of its own. `inline` stays in its paragraph and `block` ends it.
# After a `wrapper`, an indented line is also prose and not code.
Shape = Literal["inline", "block", "wrapper"]

_ENTITY = r"&#?[\w.-]{1,64};"
_RELREF = r"""\{\{[<%]\s*(?:rel)?ref\s+(?:path=)?["`]?([^"`\s]*)[^}]*[>%]\}\}(#\S*)?"""


class Island(Struct, gc=False):
    """Markup amid the text. `read` adds what it holds to the document, if it turns out not to be in code."""

    start: int
    end: int
    shape: Shape
    read: Callable[[], object] = lambda: None


class Page:
    def __init__(self, builder: DocumentBuilder) -> None:
        self.builder = builder
        self.document = builder.document
        self.source = builder.source
        self.find = Finder(builder.source).find

    def word(self, start: int, end: int) -> Island:
        """Markup that renders as something the reader can't know."""
        return Island(start, end, "inline", lambda: self.builder.opaque(start, end))

    def comment(self, start: int, end: int, text: str) -> Island:
        return Island(start, end, "wrapper", lambda: self.document.comments.append(Snippet(text, start, end)))

    def comment_between(self, start: int, opener: str, closer: str) -> Island | None:
        at = self.find(closer, start + len(opener))
        if at == len(self.source):
            return None
        return self.comment(start, at + len(closer), self.source[start + len(opener) : at])

    def code_block(self, language: str, start: int, end: int, info: str = "") -> None:
        """Record the source between two tags as code."""
        from textwrap import dedent

        self.builder.close()
        start += self.source.startswith("\n", start, end)
        text = dedent(self.source[start:end]).rstrip(" \t")
        self.document.code_blocks.append(CodeBlock(language.lower(), text, start, end, info))

    def link(self, kind: LinkKind, target: Snippet, text: str | None = None) -> Link:
        """Record a link. A target that is one of Hugo's `ref` shortcodes gives way to its argument."""
        link = Link(kind, target.text, target.start, target.end, text)
        if target.text.startswith("{{") and (found := re.fullmatch(_RELREF, target.text)):
            start, end = found.span(1)
            link = Link("relref", found[1] + (found[2] or ""), target.start + start, target.start + end, text)
        self.document.links.append(link)
        return link

    def image(self, target: Snippet, alt: Snippet | None) -> None:
        self.link("image", target, alt.text if alt else None)
        if self.builder.in_block:
            self.builder.opaque(target.start, target.end)
        if alt and "{" not in alt.text:
            self.builder.aside(lambda: self.text(alt.start, alt.end))

    def text(self, start: int, end: int) -> None:
        """Copy prose in which entities stand for characters, or for a word if they are unknown."""
        if self.source.find("&", start, end) >= 0:
            for found in re.compile(_ENTITY).finditer(self.source, start, end):
                self.builder.text(start, found.start())
                character = unescape(found[0])
                self.builder.replace(character if len(character) <= 2 else OPAQUE, *found.span())
                start = found.end()
        self.builder.text(start, end)


def unescape(text: str) -> str:
    """Only entities that end in a semicolon count, so `?a=1&copy=2` stays as it is."""
    if "&" not in text:
        return text
    import html

    return re.sub(_ENTITY, lambda found: html.unescape(found[0]), text).replace("\xad", "")
