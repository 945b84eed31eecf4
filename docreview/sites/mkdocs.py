"""MkDocs, which rewrites links to files and leaves any other link for the browser."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import Literal

from msgspec.structs import replace

from docreview.markup.document import Document
from docreview.markup.site import Site
from docreview.sites import keys, slugs
from docreview.sites.address import (
    MARKDOWN,
    Address,
    below,
    extension,
    is_inside,
    join,
    join_url,
    parent,
    stem,
    without_extension,
)
from docreview.sites.anchors import Anchors, outside_code, titles
from docreview.sites.files import first_file, text_of
from docreview.sites.generator import Generator
from docreview.sites.navigation import Navigation
from docreview.sites.outcomes import (
    BUILT_PAGE,
    REDIRECT,
    SITE_URL,
    Found,
    Missing,
    Outcome,
    Unknown,
)

# Any other plugin may add pages or rewrite links.
_ADDS_NO_PAGES = (
    "search social tags meta minify redirects mkdocstrings autorefs macros git- glightbox mike privacy"
    " optimize typeset info group section-index awesome- literate-nav include-markdown markdown-exec"
    " rss exclude htmlproofer table-reader open-in-new-tab print-site with-pdf llmstxt markdownextradata"
    " offline mermaid"
).split()
_ADDS_CONTENT = ("{%", "{!", "\n{{", "::: mkdocs-", "\ntemplate:", "<swagger", "<redoc")


class MkDocs(Generator):
    def __init__(self, site: Site, config: str) -> None:
        super().__init__(site, config)
        own = text_of(self.tree, config)
        self.settings = f"{own}\n{text_of(self.tree, join(self.root, keys.scalar(own, 'INHERIT')))}"
        self.docs = join(self.root, keys.scalar(self.settings, "docs_dir") or "docs")

    def owns(self, path: str) -> bool:
        return is_inside(path, self.docs) and extension(path) in MARKDOWN

    def locate(self, address: Address) -> Outcome:
        if address.kind == "include":
            return self._include(address)
        path = address.from_page(self.docs)
        if address.is_absolute and "relative_to_docs" not in keys.block(self.settings, "validation"):
            return self._absolute(address)
        if not address.is_raw and self.tree.is_file(path):
            # The link works on GitHub, and in a build that copies the file in.
            return Found(path, address.anchor) if is_inside(path, self.docs) else Found(path, doubt=SITE_URL)
        if not address.is_raw and address.extension in MARKDOWN:
            return self.file(path, doubt=self._doubt)
        url = self._url(address.origin)
        outcome = self._at_url(join_url(url, address.path), address)
        if not isinstance(outcome, Missing):
            return outcome
        if not is_inside(join(self.docs, parent(url), address.path), self.docs):
            # Above the site's root, where the server may have something else.
            return self.file(path, doubt=SITE_URL) if not self.tree.is_file(path) else Unknown(SITE_URL)
        return outcome if address.is_raw or not address.extension else self.file(path, doubt=outcome.doubt)

    def anchors(self, document: Document) -> Anchors:
        anchors = super().anchors(document)
        if self._has_own_slugs:
            anchors.names |= super().heading_ids(document)
            anchors.guess_from(document)
        return anchors

    def heading_ids(self, document: Document) -> set[str]:
        # Python-Markdown needs no space after the `#`, and numbers even the first empty slug.
        cramped = re.findall(r"\n#{1,6}+(\S.*)", f"\n{document.source}")
        return slugs.numbered(["", *map(slugs.python_markdown, titles(document) + cramped)], "_")

    def generated_anchors(self, document: Document) -> Iterable[str]:
        source = f"\n{outside_code(document)}"
        if any(mark in source for mark in _ADDS_CONTENT):
            yield ""
        if self._hooks or "markdown-exec" in self.plugins or ("tags" in self.plugins and "tags" in source):
            yield ""
        yield from re.findall(r"::: ?([\w.]+)", source)
        if self._has_own_slugs and '=== "' in source:
            yield ""

    @cached_property
    def has_includes(self) -> bool:
        return re.search("snippets|include|macros|pymdownx.extra", self.settings) is not None

    @cached_property
    def navigation(self) -> Navigation | None:
        from docreview.sites.mkdocs_nav import Nav

        has_nav = keys.block(text_of(self.tree, self.config), "nav").strip()
        return Nav(self) if has_nav else None

    @cached_property
    def plugins(self) -> list[str]:
        written = keys.block(self.settings, "plugins")
        items = re.findall(r"(?m)^([ \t]*)(?:- +)?['\"]?(?:material/)?([a-z][\w-]*)", written)
        if written.lstrip().startswith("["):
            return keys.strings(self.settings, "plugins")
        return [name for indent, name in items if indent == items[0][0]]

    @cached_property
    def _has_own_slugs(self) -> bool:
        extensions = keys.block(self.settings, "markdown_extensions")
        return re.search(r"(?m)^[^#\n]*(?:slugify|separator:)", extensions) is not None

    @cached_property
    def _hooks(self) -> str:
        return "".join(
            text_of(self.tree, join(self.root, path)) for path in keys.strings(self.settings, "hooks")
        )

    @cached_property
    def _doubt(self) -> str:
        is_plain = all(name.startswith(tuple(_ADDS_NO_PAGES)) for name in self.plugins)
        return "" if is_plain and not re.search("on_files|on_pre_build", self._hooks) else BUILT_PAGE

    def page_file(self, path: str) -> Outcome:
        return self.file(path, doubt=self._doubt)

    def _url(self, page: str) -> str:
        """The page's URL, as far as it matters to a relative link."""
        path = below(page, self.docs)
        is_flat = keys.scalar(self.settings, "use_directory_urls").lower() in ("false", "no")
        return path if is_flat or stem(path) in ("index", "README") else f"{without_extension(path)}/"

    def _at_url(self, url: str, address: Address) -> Outcome:
        path = join(self.docs, url)
        page = path.removesuffix("/index.html").removesuffix(".html")
        pages = f"{page}.md", join(page, "index.md"), join(page, "README.md"), join(page, "index.html")
        themed = [join(self.root, folder, url) for folder in keys.nested(self.settings, "custom_dir")]
        if found := first_file(self.tree, path, *pages, *themed):
            return Found(found, address.anchor)
        if any(below(old, self.docs) in self._redirected for old in pages):
            return Unknown(REDIRECT)
        is_built = re.match(r"sitemap\.xml|objects\.inv|llms.*\.txt|feed_|assets/(?:javascripts|styles)", url)
        noun: Literal["file", "page"] = "file" if address.extension else "page"
        return self.missing(Missing(noun, path, doubt=BUILT_PAGE if is_built else self._doubt))

    def _absolute(self, address: Address) -> Outcome:
        """It is the site's own only if it starts with the path of `site_url`."""
        site_url = keys.scalar(self.settings, "site_url")
        prefix = "/".join(site_url.split("/")[3:]).strip("/")
        url = join_url("", address.path)
        if not is_inside(url, prefix):
            return Unknown(SITE_URL)
        outcome = self._at_url(below(url, prefix), address)
        if isinstance(outcome, Missing) and not (site_url and self.tree.is_folder(parent(outcome.name))):
            return replace(outcome, doubt=SITE_URL)
        return outcome

    def _include(self, address: Address) -> Outcome:
        name = address.path.partition(":")[0]  # Lines or a section can follow.
        bases = [*keys.strings(self._snippet_options, "base_path"), ""]
        places = [join(self.root, base, name) for base in bases] + [join(name), address.from_page()]
        if found := first_file(self.tree, *places, join(self.docs, name)):
            return Found(found)
        return self.file(places[0], doubt=SITE_URL if "!" in "".join(bases) else "")

    @cached_property
    def _snippet_options(self) -> str:
        found = re.search(r"(?m)^([ \t]*)base_path:.*(?:\n\1[ \t-].*)*", self.settings)
        return found[0].strip() if found else ""

    @cached_property
    def _redirected(self) -> set[str]:
        return set(re.findall(r"""(?m)^[ \t]+["']?([^\s"']+\.md)["']?:""", self.settings))
