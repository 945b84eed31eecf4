"""DITA topics and maps, whose links read `file#topic/element`."""

from docreview.markup.document import Document
from docreview.sites.address import Address
from docreview.sites.anchors import Anchors, explicit_ids
from docreview.sites.generator import Generator
from docreview.sites.outcomes import BUILT_PAGE, SITE_URL, Found, Outcome, Unknown


class Dita(Generator):
    def locate(self, address: Address) -> Outcome:
        if address.is_absolute:
            return Unknown(SITE_URL)
        is_output = address.extension in ("", ".html", ".pdf")
        return self.file(address.from_page(), _element(address), BUILT_PAGE if is_output else "")

    def locate_anchor(self, address: Address) -> Outcome:
        return Found(address.origin, _element(address))

    def anchors(self, document: Document) -> Anchors:
        return Anchors(explicit_ids(document) | {"."}, generated={""} if document.problems else set())


def _element(address: Address) -> str:
    return address.anchor.rpartition("/")[2]
