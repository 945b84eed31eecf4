"""Static HTML pages."""

import re
from functools import cache, cached_property

from docreview.markup.document import Document
from docreview.markup.site import Site
from docreview.sites.address import Address, join, without_extension
from docreview.sites.anchors import Anchors, explicit_ids
from docreview.sites.files import first_file, text_of
from docreview.sites.generator import Generator, is_in_partials_folder
from docreview.sites.outcomes import BUILT_PAGE, SITE_URL, Found, Missing, Outcome, Unknown

# A template or an application is served from somewhere other than its folder.
_SERVED_ELSEWHERE = r"(?i)\{[{%]|<%|<\?php|<base\s|\s(?:ng-|v-|th:)\w+=|\A---\n"
_SOURCES = (".md", ".rst", ".adoc", ".dita")


class Html(Generator):
    def __init__(self, site: Site) -> None:
        super().__init__(site)
        self._is_template = cache(lambda path: bool(re.search(_SERVED_ELSEWHERE, text_of(site.tree, path))))

    @cached_property
    def has_includes(self) -> bool:
        return False

    def locate(self, address: Address) -> Outcome:
        if address.is_absolute:
            return Unknown(SITE_URL)
        path = address.from_page()
        if found := first_file(self.tree, path, join(path, "index.html"), f"{path}.html"):
            return Found(found, address.anchor)
        if source := first_file(self.tree, *(without_extension(path) + suffix for suffix in _SOURCES)):
            return Found(source, doubt=BUILT_PAGE)
        in_doubt = not address.extension or self._is_template(address.origin)
        return self.missing(Missing("file", path, doubt=SITE_URL if in_doubt else ""))

    def anchors(self, document: Document) -> Anchors:
        is_scripted = re.search(rf"{_SERVED_ELSEWHERE}|<script|<!--#include", document.source)
        return Anchors(explicit_ids(document), generated={""} if is_scripted else {"/", "!"})

    def is_partial(self, path: str) -> bool:
        return is_in_partials_folder(path)
