"""Flags images whose alt text is missing or says nothing."""

import posixpath
import re
from collections.abc import Iterator

from docreview.engine.check import Check, Hit
from docreview.markup.document import Document, Link
from docreview.markup.site import Site

_REACH = 500


class Kind(Check, kw_only=True):
    # Alt texts that describe nothing.
    vague: list[str] = []

    def page(self, document: Document, site: Site) -> Iterator[Hit]:
        for link in document.links:
            if link.kind == "image" and (problem := self._problem(document, link)):
                yield Hit(link.start, link.end, values={"problem": problem}, context=link.target)

    def _problem(self, document: Document, image: Link) -> str | None:
        text = (image.text or "").strip()
        if not text:
            return None if _is_marked_decorative(document, image) else "has no alt text"
        name = posixpath.basename(image.target)
        if text.lower() in self.vague or (text == name and "." in name):
            return f"has the alt text “{text}”, which doesn't describe it"
        return None


def _is_marked_decorative(document: Document, image: Link) -> bool:
    """An empty `alt` attribute is the way to say that an image has no meaning."""
    before = document.source[max(image.start - _REACH, 0) : image.start]
    tag = re.split("[<>]", before)[-1] + document.source[image.end : image.end + _REACH].partition(">")[0]
    return before.rfind("<") > before.rfind(">") and re.search(r"\salt\b", tag) is not None
