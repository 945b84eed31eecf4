"""The toctrees of a Sphinx project."""

import re
from collections.abc import Iterator

from docreview.core import globs
from docreview.sites.address import Address, below, without_extension
from docreview.sites.files import document_of, text_of
from docreview.sites.generator import Generator
from docreview.sites.navigation import Entry, Navigation
from docreview.sites.sphinx_conf import Conf


class Toctrees(Navigation):
    place = "a toctree"

    def __init__(self, sphinx: Generator, conf: Conf, sources: list[str]) -> None:
        self._sphinx = sphinx
        self._conf = conf
        self._links = [
            (link.start, Address.of(document, link, path))
            for path in sources
            if sphinx.may_hold_navigation(path) and (document := document_of(sphinx.site, path))
            for link in document.links
            if link.kind == "toctree"
        ]
        patterns = [address for _, address in self._links if "*" in address.target]
        self._globs = [f"/{address.from_page(sphinx.root)}.*" for address in patterns]

    def list_entries(self) -> Iterator[Entry]:
        for start, address in self._links:
            yield Entry(address.origin, start, address.target, self._sphinx.resolve(address))

    def needs_entry(self, path: str) -> bool:
        name = below(path, self._sphinx.root)
        if without_extension(name) == self._conf.root_doc or globs.matches(path, self._globs):
            return False
        if globs.matches(name, [*self._conf.excluded, ".*", "_templates"]):
            return False
        return not re.search(r"(?mi)^:orphan:|^orphan: *true|\"orphan\"", text_of(self._sphinx.tree, path))
