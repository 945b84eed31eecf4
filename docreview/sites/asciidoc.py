"""AsciiDoc as Asciidoctor converts it, outside Antora."""

import re
from functools import lru_cache, partial

from docreview.markup.document import Document
from docreview.markup.site import Site
from docreview.sites import slugs
from docreview.sites.address import Address, join, parent, without_extension
from docreview.sites.anchors import Anchors, titles
from docreview.sites.files import first_file, text_of
from docreview.sites.generator import Generator, is_in_partials_folder
from docreview.sites.nearest import Nearest
from docreview.sites.outcomes import BUILT_PAGE, SITE_URL, VARIABLE, Found, Missing, Outcome, Unknown

_PARTS_OF_A_PAGE = ("header", "toc", "preamble", "content", "footer")


class AsciiDoc(Generator):
    def __init__(self, site: Site, config: str = "") -> None:
        super().__init__(site, config)
        self._source = lru_cache(maxsize=8)(partial(text_of, self.tree))

    def resolve(self, address: Address) -> Outcome:
        if "{" in address.path:
            source = self._source(address.origin)
            address.path = re.sub(
                r"\{([\w-]+)\}", lambda name: self.attribute(source, name[1], name[0]), address.path
            )
            address.target = address.path + "".join(address.target.partition("#")[1:])
        # By convention, these attributes hold the URL of another site.
        return None if address.target.startswith(("{url-", "{uri-")) else super().resolve(address)

    def locate(self, address: Address) -> Outcome:
        if address.kind == "xref":
            return self.locate_xref(address)
        if address.is_absolute:
            return Unknown(SITE_URL)
        if address.kind == "image":
            return self._image(address)
        path = address.from_page()
        if address.kind == "include":
            return self.file(path)
        if self.tree.is_folder(path):
            return Found(path)
        if address.extension not in ("", ".html"):
            return self.file(path, address.anchor)
        source = first_file(self.tree, path, f"{without_extension(path)}.adoc")
        return Found(source, address.anchor) if source else self.file(path, doubt=BUILT_PAGE)

    def locate_xref(self, address: Address) -> Outcome:
        # An id can have a dot in it too.
        is_file = address.extension and ("/" in address.path or self.tree.is_file(address.from_page()))
        if "#" not in address.target and address.extension != ".adoc" and not is_file:
            return Found(address.origin, address.path)
        if address.extension not in ("", ".adoc", ".asciidoc"):
            return Unknown(SITE_URL)
        return self.page(address, address.path if address.extension else f"{address.path}.adoc")

    def page(self, address: Address, name: str) -> Outcome:
        # An Antora resource, in a component whose descriptor is elsewhere.
        return (
            Unknown(SITE_URL)
            if ":" in name
            else self.file(join(parent(address.origin), name), address.anchor)
        )

    def is_external(self, address: Address) -> bool:
        return address.kind != "xref" and address.is_external

    def anchors(self, document: Document) -> Anchors:
        anchors = super().anchors(document)
        # The build can set the attributes that shape a section's id.
        anchors.guess_from(document)
        return anchors

    def heading_ids(self, document: Document) -> set[str]:
        prefix = self.attribute(document.source, "idprefix", "_")
        separator = self.attribute(document.source, "idseparator", "_")[:1]
        ids = (slugs.asciidoctor(title, prefix, separator) for title in titles(document))
        # A cross reference can also name a section or a block by its title.
        named = [heading.title for heading in document.headings]
        named += re.findall(r"(?m)^\.([^\s.].*)", document.source)
        named += map(
            str.strip, re.findall(r"""(?:reftext=["']?|\[\[[\w:.-]+,)([^\]"'\n]+)""", document.source)
        )
        return slugs.numbered(ids, separator, first=2).union(named, _PARTS_OF_A_PAGE)

    def attribute(self, source: str, name: str, default: str) -> str:
        """The default stands for an attribute that is set more than once, too."""
        values = _attributes(source).get(name, [])
        return values[0].strip() if len(values) == 1 else default

    def is_partial(self, path: str) -> bool:
        return is_in_partials_folder(path) or path.rpartition("/")[2].startswith("_")

    def _image(self, address: Address) -> Outcome:
        folder = self.attribute(self._source(address.origin), "imagesdir", "")
        if "{" in folder or "://" in folder or folder.startswith("/"):
            return Unknown(VARIABLE)
        path = join(parent(address.origin), folder, address.path)
        if self.tree.is_file(path):
            return Found(path)
        # The build, or a file of attributes, can set `imagesdir` too.
        elsewhere = self.site.shared(Nearest).named(address.path.rpartition("/")[2])
        likely = next((other for other in elsewhere if other.endswith(f"/{join(address.path)}")), None)
        return Found(likely, doubt=SITE_URL) if likely and not folder else self.missing(Missing("file", path))


@lru_cache(maxsize=8)
def _attributes(source: str) -> dict[str, list[str]]:
    values: dict[str, list[str]] = {}
    for name, value in re.findall(r"(?m)^:([\w-]+):(.*)", source):
        values.setdefault(name, []).append(value)
    return values
