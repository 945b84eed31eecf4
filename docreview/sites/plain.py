"""Markdown outside the sites that docreview knows: as GitHub renders it, or as another generator may."""

import re
from collections.abc import Iterable
from functools import cache, cached_property

from docreview.markup.document import Document
from docreview.markup.site import Site
from docreview.sites import keys
from docreview.sites.address import MARKDOWN, Address, ancestors, join, parent, without_extension
from docreview.sites.anchors import Anchors, outside_code
from docreview.sites.files import first_file, text_of
from docreview.sites.generator import Generator, is_in_partials_folder
from docreview.sites.outcomes import BUILT_PAGE, SITE_URL, Found, Missing, Outcome, Unknown

_PAGE_SUFFIXES = (".md", ".mdx", "/index.md", "/index.mdx", "/README.md", "/_index.md")
# Templates, components, and the include syntax of mdBook, DocFX, VitePress and mkdocstrings.
_GENERATES = r"(?m)\{%|\{\{[<%#]|^[ \t]*<[A-Z][a-z]|\[!(?i:include)|<!-- ?@include|^::: \w+\."

# From a comment or a page of the repository, these lead to GitHub's own views.
_GITHUB_VIEW = r"(?:\.\./)+(?:blob|tree|raw|edit|wiki|issues|pulls?|releases|actions|discussions)(?:/|$)"


class GitHub(Generator):
    def __init__(self, site: Site) -> None:
        super().__init__(site)
        self._has_front_matter = cache(lambda path: bool(keys.front_matter(text_of(site.tree, path))))

    @cached_property
    def has_includes(self) -> bool:
        return False

    def locate(self, address: Address) -> Outcome:
        if address.kind not in ("link", "image", "include"):
            return Unknown(SITE_URL)
        path = address.from_page()
        if self.tree.is_file(path):
            return Found(path, address.anchor)
        if self.tree.is_folder(path):
            readme = first_file(self.tree, join(path, "README.md"))
            return Found(readme, address.anchor) if readme else Found(path)
        if likely := self._as_a_site_may(address):
            return Found(likely, doubt=SITE_URL)
        return self.missing(Missing("file", path, doubt=self.doubt(address)))

    def locate_anchor(self, address: Address) -> Outcome:
        # A single-page site keeps its routes after the `#`.
        return Unknown(SITE_URL) if address.anchor[:1] in ("/", "!") else super().locate_anchor(address)

    def doubt(self, address: Address) -> str:
        """Why a link that names no file may still work."""
        if address.extension in (".html", ".htm"):
            return BUILT_PAGE
        if re.match(_GITHUB_VIEW, address.path) and not self.tree.is_folder(parent(address.from_page())):
            return SITE_URL
        if address.extension in MARKDOWN:
            return ""
        is_url = address.is_absolute or address.kind == "include"
        return SITE_URL if is_url or (not address.extension and self._is_site_page(address.origin)) else ""

    def bases(self, address: Address) -> list[str]:
        """The folders that a site may resolve the link from."""
        # GitHub also shows the files of `.github` away from their folder.
        if address.is_absolute or address.kind == "include" or address.origin.startswith(".github/"):
            return ancestors(address.origin)
        from_url = [without_extension(address.origin)] if self._is_site_page(address.origin) else []
        # A page that is a symbolic link was written for the folder of its target.
        return [parent(address.origin), parent(self.tree.real_path(address.origin)), *from_url]

    def anchors(self, document: Document) -> Anchors:
        anchors = super().anchors(document)
        anchors.names |= {f"user-content-{name}" for name in anchors.names} | {"readme"}
        anchors.names |= {name.lower() for name in anchors.names}
        anchors.ignores_case = True
        if document.front_matter or document.format != "markdown":
            anchors.guess_from(document)
        return anchors

    def generated_anchors(self, document: Document) -> Iterable[str]:
        return [""] if re.search(_GENERATES, outside_code(document)) else []

    def is_partial(self, path: str) -> bool:
        return is_in_partials_folder(path)

    def _as_a_site_may(self, address: Address) -> str | None:
        paths = [join(base, address.path) for base in self.bases(address)]
        pages = [path.removesuffix(".html") + suffix for path in paths for suffix in _PAGE_SUFFIXES]
        return first_file(self.tree, *paths, *pages)

    def _is_site_page(self, path: str) -> bool:
        return path.lower().endswith(".mdx") or self._has_front_matter(path)


class OtherSite(GitHub):
    """Jekyll, mdBook, VitePress and the like. They agree only on relative links to Markdown files."""

    def doubt(self, address: Address) -> str:
        is_certain = address.extension in MARKDOWN and address.kind == "link" and not address.is_absolute
        return "" if is_certain else SITE_URL

    def bases(self, address: Address) -> list[str]:
        return [without_extension(address.origin), *ancestors(address.origin)]

    def anchors(self, document: Document) -> Anchors:
        anchors = super().anchors(document)
        anchors.guess_from(document)
        return anchors
