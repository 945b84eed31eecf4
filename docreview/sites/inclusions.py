"""Which pages include a file."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator

from docreview.markup.document import Document
from docreview.markup.site import Site
from docreview.sites.address import Address, stem
from docreview.sites.detect import Generators
from docreview.sites.files import document_of, is_page, searchable_paths, text_of
from docreview.sites.outcomes import OUTSIDE, Found, Outcome, Unknown

# How includes are written in each format. A line that matches is only a reason to parse its page.
_INCLUDE = (
    r"(?:include(?:::|\}|(?:[-_]\w+)? +[\"'\w./-]+\.)|8<-+(?:\n(?:.+\n){1,50}?-)?|from [\"']|conref=).*"
)


class Inclusions:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._mentions: defaultdict[str, set[str]] = defaultdict(set)
        for path in filter(is_page, searchable_paths(site.tree)):
            for line in re.findall(_INCLUDE, text_of(site.tree, path)):
                for name in re.findall(r"(?<![\w-])[\w-]++(?=\.\w)", line):
                    self._mentions[name].add(path)
        self._included: dict[str, set[str]] = {}
        self._hosts: dict[str, list[str]] = {}

    def hosts(self, path: str) -> list[str]:
        """The pages that include the file, directly or through others."""
        if path not in self._hosts:
            found = [path]
            for included in found:
                last_word = re.split(r"[^\w-]", stem(included))[-1]
                mentioning = sorted(self._mentions[last_word].difference(found))
                found += [host for host in mentioning if included in self._included_by(host)]
            self._hosts[path] = found[1:]
        return self._hosts[path]

    def with_parts(self, pages: list[str]) -> set[str]:
        """The pages and all that they include."""
        found, waiting = set(pages), list(pages)
        for page in waiting:
            parts = self._included_by(page) - found
            found |= parts
            waiting += parts
        return found

    def _included_by(self, path: str) -> set[str]:
        if path not in self._included:
            document = document_of(self._site, path)
            outcomes = includes(self._site, document) if document else ()
            self._included[path] = {outcome.path for outcome in outcomes if isinstance(outcome, Found)}
        return self._included[path]


def includes(site: Site, document: Document, *, as_markup: bool = False) -> Iterator[Outcome]:
    """Where each include of the page leads. `as_markup` leaves out those that only show a file's text."""
    generator = site.shared(Generators).of(document.path)
    code = sorted((block.start, block.end) for block in document.code_blocks) if as_markup else []
    for link in document.links:
        if link.kind == "include":
            index = bisect_right(code, (link.start, len(document.source)))
            if not index or code[index - 1][1] <= link.start:
                yield generator.resolve(Address.of(document, link, document.path)) or Unknown(OUTSIDE)
