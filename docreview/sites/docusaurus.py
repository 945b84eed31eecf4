"""Docusaurus, which rewrites links to files and leaves any other link for its router."""

import re
from collections.abc import Iterable
from functools import cached_property

from docreview.markup.document import Document
from docreview.markup.site import Site
from docreview.sites.address import (
    MARKDOWN,
    Address,
    below,
    extension,
    is_inside,
    join,
    join_url,
)
from docreview.sites.anchors import Anchors, outside_code
from docreview.sites.docusaurus_content import Docs, docs_plugins
from docreview.sites.files import first_file, text_of
from docreview.sites.generator import Generator
from docreview.sites.javascript import literals
from docreview.sites.navigation import Navigation
from docreview.sites.outcomes import BUILT_PAGE, REDIRECT, SITE_URL, Found, Missing, Outcome, Unknown
from docreview.sites.redirects import Redirects

_WRITES_PAGES = r"(?i)typedoc|openapi|remote-content|graphql-markdown|redocusaurus|docgen|protobuffet"
_PAGE_FILES = [f"{name}.{suffix}" for name in ("", "/index") for suffix in "md mdx js jsx ts tsx".split()]


class Docusaurus(Generator):
    def __init__(self, site: Site, config: str) -> None:
        super().__init__(site, config)
        self._settings = text_of(self.tree, config)
        self._literals = literals(self._settings)
        self._base_url = next((item.text.strip("/") for item in self._literals if item.key == "baseUrl"), "")
        self._static = [
            join(self.root, item.text) for item in self._literals if item.scope.key == "staticDirectories"
        ]
        self._static.append(join(self.root, "static"))
        self.plugins = docs_plugins(self.tree, self.root, self._literals)
        self._versions: dict[str, Docs] = {}

    def owns(self, path: str) -> bool:
        others = (join(self.root, name) for name in ("blog", "src/pages", "i18n"))
        is_content = self.docs_of(path) is not None or any(is_inside(path, folder) for folder in others)
        return is_content and extension(path) in MARKDOWN

    def docs_of(self, path: str) -> Docs | None:
        version = re.match(r"(?:\w+_)?versioned_docs/version-[^/]+", below(path, self.root))
        if version and is_inside(path, self.root):
            docs = Docs(self.tree, join(self.root, version[0]), self.plugins[0].route)
            return self._versions.setdefault(version[0], docs)
        return next((docs for docs in self.plugins if is_inside(path, docs.folder)), None)

    def locate(self, address: Address) -> Outcome:
        if address.path.startswith("@site/"):
            return self.file(join(self.root, address.path.removeprefix("@site/")), address.anchor)
        if address.kind == "include":
            return self.file(address.from_page()) if address.path.startswith(".") else None
        docs = self.docs_of(address.origin)
        places = [] if address.is_raw else self._places(address, docs)
        if found := first_file(self.tree, *places):
            return Found(found, address.anchor)
        if address.path.endswith((".md/", ".mdx/")) or (docs and address.path.startswith("./")):
            # Earlier releases allow a slash after the file, and look in the content folder too.
            older = address.from_page(), join(docs.folder if docs else self.root, address.path)
            if (found := first_file(self.tree, *older)) and extension(found) in MARKDOWN:
                return Found(found, doubt=SITE_URL)
        if places and (address.extension in MARKDOWN or address.kind == "image"):
            # A translation falls back on the pages of the default language.
            is_translation = is_inside(address.origin, join(self.root, "i18n"))
            return self.file(places[0], doubt=SITE_URL if is_translation else self._doubt)
        if address.is_absolute:
            return self._at_url(join_url("", address.path), address, docs)
        if docs is None or docs.is_partial(address.origin):
            return Unknown(SITE_URL)
        return self._at_url(join_url(self._url(docs, address.origin), address.path), address, docs)

    def anchors(self, document: Document) -> Anchors:
        anchors = super().anchors(document)
        anchors.names.update(re.findall(r"(?m)^#.*(?:\{/\*|<!--) *#(\S+)", document.source))
        if "maintainCase" in self._settings:
            anchors.guess_from(document)
        return anchors

    def generated_anchors(self, document: Document) -> Iterable[str]:
        """A component of the site's own can render any anchor."""
        source = outside_code(document)
        imported = re.findall(r"""(?m)(?:^import .*|^\} )from ["'](?!@theme/|@docusaurus/)([^"']+)""", source)
        own = [name for name in imported if extension(name) not in (*MARKDOWN, ".png", ".svg", ".jpg")]
        return [""] if own or re.search(r"(?m)^export |<APITable|\sid=\{", source) else []

    def other_names(self, path: str) -> Iterable[str]:
        docs = self.docs_of(path)
        return [docs.slug(path), docs.id(path)] if docs else []

    def is_partial(self, path: str) -> bool:
        docs = self.docs_of(path)
        return docs is not None and docs.is_partial(path)

    @cached_property
    def navigation(self) -> Navigation | None:
        from docreview.sites.docusaurus_sidebars import Sidebars

        return Sidebars(self.tree, self.plugins, may_generate=bool(self._doubt))

    def _places(self, address: Address, docs: Docs | None) -> list[str]:
        """The files that the link may name, in the order that Docusaurus tries them."""
        if address.extension not in MARKDOWN:
            if address.extension in ("", ".html"):
                return []
            return (
                [join(f, address.path) for f in self._static]
                if address.is_absolute
                else [address.from_page()]
            )
        if address.path.startswith(("./", "../")):
            return [address.from_page()]
        content = docs.folder if docs else join(self.root, "blog")
        return [address.from_page(content), join(content, address.path), join(self.root, address.path)]

    def _url(self, docs: Docs, page: str) -> str:
        url = f"{join(self._base_url, docs.route)}/{docs.slug(page)}".replace("//", "/")
        slash = re.search(r"\btrailingSlash: *(true|false)", self._settings)
        return url.rstrip("/") + ("/" if slash[1] == "true" else "") if slash else url

    def _at_url(self, url: str, address: Address, own: Docs | None) -> Outcome:
        # A link may leave out the base URL, which Docusaurus then adds.
        url = below(url, self._base_url) if is_inside(url, self._base_url) else url
        # The page's own version takes the place of the current one.
        by_route = {docs.route: docs for docs in (*self.plugins, own) if docs}
        routed = [docs for route, docs in by_route.items() if is_inside(url, route)]
        for docs in routed:
            if page := docs.page_at(below(url, docs.route).removesuffix(".html")):
                is_certain = not address.is_absolute or not self._is_versioned
                return Found(page, address.anchor) if is_certain else Found(page, doubt=SITE_URL)
        pages = (join(self.root, "src/pages", url + name) for name in _PAGE_FILES)
        if found := first_file(self.tree, *(join(folder, url) for folder in self._static), *pages):
            return Found(found, address.anchor)
        if url in self._redirects or (address.is_absolute and "createRedirects" in self._settings):
            return Unknown(REDIRECT)
        if not routed or (address.is_absolute and self._is_versioned):
            return Unknown(SITE_URL)
        docs = max(routed, key=lambda docs: len(docs.route))
        slug = below(url, docs.route)
        doubt = BUILT_PAGE if self._is_generated_index(docs, slug) else self._doubt
        return self.missing(Missing("page", join(docs.folder, slug), doubt=doubt))

    def _is_generated_index(self, docs: Docs, slug: str) -> bool:
        if not slug or re.match(r"(?:category|tags|blog|search)(?:/|$)|sitemap\.xml|llms", slug):
            return True
        return slug.rpartition("/")[2] in docs.index_slugs

    @cached_property
    def _is_versioned(self) -> bool:
        return self.tree.is_file(join(self.root, "versions.json"))

    @cached_property
    def _doubt(self) -> str:
        plugins = " ".join(item.text for item in self._literals if not item.key)
        is_rerouted = re.search(r"parseFrontMatter|numberPrefixParser", self._settings)
        return BUILT_PAGE if is_rerouted or re.search(_WRITES_PAGES, plugins) else ""

    @cached_property
    def _redirects(self) -> Redirects:
        own = [item.text for item in self._literals if "from" in (item.key, item.scope.key)]
        return Redirects(self.tree, self.root, own)
