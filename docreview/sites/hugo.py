"""Hugo, which resolves `ref` and `relref` and leaves any other link for the browser."""

import re
from collections.abc import Iterable
from functools import cached_property

from docreview.markup.document import Document
from docreview.markup.site import Site
from docreview.sites import keys
from docreview.sites.address import Address, below, extension, is_inside, join, join_url, parent, stem
from docreview.sites.anchors import Anchors
from docreview.sites.files import first_file, text_of
from docreview.sites.generator import Generator, is_in_partials_folder
from docreview.sites.hugo_content import PAGE_EXTENSIONS, Content, content_folders
from docreview.sites.outcomes import BUILT_PAGE, REDIRECT, SITE_URL, Found, Missing, Outcome, Unknown
from docreview.sites.redirects import Redirects

# Shortcodes of Hugo and of common themes that add no anchor.
_PLAIN_SHORTCODES = frozenset(
    "ref relref param figure highlight youtube vimeo details alert note warning caution tip hint notice"
    " callout admonition pageinfo tab tabs tabpane card cards cardpane mermaid imgproc badge icon".split()
)
_ADDS_CONTENT = r"\bid=|<h\d|readFile|\.(?:Raw)?Content|RenderShortcodes|partial|(?m:^#)"
_PERMALINK = r"""(?m)^[ \t]*["']?([\w/-]+)["']? *[:=] *["']?((?:[\w/-]*/)?:(?:[a-z]{3}|\d\d)[^\s"']*)"""
_HOOK_FOLDERS = ("layouts/_markup", "layouts/_default/_markup")


class Hugo(Generator):
    def __init__(self, site: Site, config: str) -> None:
        is_split = parent(config).endswith("config/_default")
        super().__init__(site, config)
        self.root = self.root.removesuffix("config/_default").rstrip("/")
        files = self.tree.under(parent(config)) if is_split else [config]
        self._settings = "\n".join(f"[{stem(path)}]\n{text_of(self.tree, path)}" for path in files)
        self._base_url = "/".join(keys.scalar(self._settings, "baseURL").split("/")[3:]).strip("/").lower()
        self._is_multilingual = re.search(r"(?m)^\[?languages\b", self._settings) is not None
        codes = re.findall(r"(?m)^ *(?:\[(?:languages\.)?)?([a-z]{2}(?:-\w+)?)[\]:]", self._settings)
        self._languages = set(codes if self._is_multilingual else ())
        self._contents = [
            Content(self.tree, join(self.root, folder), self._languages)
            for folder in content_folders(self._settings)
        ]

    @cached_property
    def has_includes(self) -> bool:
        return False

    def owns(self, path: str) -> bool:
        # `ignoreFiles` holds regular expressions, which are not run. Most name a README.
        if stem(path) in re.findall(r"[\w-]+(?=\\*\.md)", keys.block(self._settings, "ignoreFiles")):
            return False
        return extension(path) in PAGE_EXTENSIONS and any(is_inside(path, c.folder) for c in self._contents)

    def locate(self, address: Address) -> Outcome:
        if address.kind == "include":
            return Unknown(SITE_URL)
        content = self._content_of(address.origin)
        if address.kind == "relref":
            return self._ref(address, content)
        url = join_url(self._url(content, address.origin), address.path)
        outcome = self._at_url(url, address, content)
        if not isinstance(outcome, Found) and not address.is_raw and self._may_rewrite(address.kind):
            rewritten = self._ref(address, content)
            if isinstance(rewritten, Found):
                return rewritten
        return outcome

    def anchors(self, document: Document) -> Anchors:
        anchors = super().anchors(document)
        if re.search(r"(?i)auto(?:Heading)?IDType|blackfriday", self._settings) or self._hook("heading"):
            anchors.guess_from(document)
        return anchors

    def generated_anchors(self, document: Document) -> Iterable[str]:
        names = set(re.findall(r"\{\{[<%]\s*(\w[\w/-]*)", document.source))
        front = document.front_matter.text if document.front_matter else ""
        section = self._content_of(document.path).name(document.path).partition("/")[0]
        layouts = join(self.root, "layouts", keys.scalar(front, "type") or section)
        is_list = stem(document.path).startswith("_index")
        has_layout = keys.scalar(front, "layout") or (is_list and self.tree.is_folder(layouts))
        has_terms = "autoDefinitionTermID" in self._settings
        return [""] if has_layout or has_terms or any(map(self._adds_content, names)) else []

    def other_names(self, path: str) -> Iterable[str]:
        content = self._content_of(path)
        return [content.url(path), *content.aliases(path)]

    def is_partial(self, path: str) -> bool:
        return is_in_partials_folder(path) or keys.is_true(self._content_of(path).front(path), "headless")

    def _content_of(self, path: str) -> Content:
        holding = (content for content in self._contents if is_inside(path, content.folder))
        return max(holding, key=lambda content: len(content.folder), default=self._contents[0])

    def _url(self, content: Content, page: str) -> str:
        is_ugly = keys.is_true(self._settings, "uglyURLs") and not stem(page).startswith("_index")
        url = join(self._base_url, content.url(page))
        return url if is_ugly or url.endswith(".html") else f"{url}/"

    def _ref(self, address: Address, content: Content) -> Outcome:
        """A page or a resource, by its place in the content folder."""
        path = address.from_page(content.folder)
        if found := first_file(self.tree, path, join(self.root, "assets", address.path)):
            return Found(found, address.anchor)
        for place in (path, join(content.folder, address.path)):
            name = content.name(place if address.extension in PAGE_EXTENSIONS else f"{place}.md")
            if page := content.page_named(name):
                return Found(page, address.anchor)
        if "/" not in address.path and (pages := content.pages_called(name)):
            return Found(pages[0], address.anchor) if len(pages) == 1 else Unknown(SITE_URL)
        if "/" not in name and self.tree.is_folder(place):
            return Found(place)
        return self.missing(Missing("page", path, doubt=self._doubt(content, name)))

    def _at_url(self, url: str, address: Address, own: Content) -> Outcome:
        if not is_inside(url.lower(), self._base_url):
            return Unknown(SITE_URL)
        url = below(url, self._base_url).removesuffix("/index.html")
        if url.partition("/")[0] in self._languages:
            language, _, url = url.partition("/")
            own = next((content for content in self._contents if stem(content.folder) == language), own)
        contents = dict.fromkeys([own, self._contents[0]])
        static = [
            join(self.root, folder, url) for folder in ("static", *keys.strings(self._settings, "staticDir"))
        ]
        resources = [] if extension(url) in PAGE_EXTENSIONS else [join(c.folder, url) for c in contents]
        if found := first_file(self.tree, *resources, *static, join(static[0], "index.html")):
            return Found(found)
        for content in contents:
            if page := content.page_at(url.lower()) or content.page_at(url.lower().removesuffix(".html")):
                # Some hosts ignore the case of a URL, or its `.html`.
                return Found(page, address.anchor, "" if content.url(page) == url else SITE_URL)
        if "/" not in url and self.tree.is_folder(join(own.folder, url)):
            return Found(join(own.folder, url))
        return self._absent(url, address, own)

    def _absent(self, url: str, address: Address, content: Content) -> Outcome:
        if url in self._redirects or content.is_alias(url.lower()):
            return Unknown(REDIRECT)
        if resource := content.resource_at(url):
            return Found(resource)
        section = url.partition("/")[0]
        is_static = self.tree.is_folder(join(self.root, "static", section))
        doubt = self._doubt(content, url.lower())
        if not address.is_absolute and f"{content.url(address.origin)}/".startswith(self._permalinks):
            doubt = SITE_URL
        elif address.is_absolute and not is_static and not self.tree.is_folder(join(content.folder, section)):
            doubt = SITE_URL  # A theme, a taxonomy or another site on the host may serve it.
        elif extension(url) in (".xml", ".json") or "/_print" in url:
            doubt = BUILT_PAGE
        path = join(self.root, "static", url) if is_static else join(content.folder, url)
        return self.missing(Missing("file" if address.kind == "image" else "page", path, doubt=doubt))

    def _doubt(self, content: Content, url: str) -> str:
        mounts = [
            below(target, "content")
            for target in keys.nested(self._settings, "target")
            if "content/" in target
        ]
        if any(is_inside(url, mount) for mount in mounts) or content.may_be_adapted(url):
            return BUILT_PAGE
        # A translation may fall back on the pages of the default language.
        return SITE_URL if f"{url}/".startswith(self._permalinks) or content is not self._contents[0] else ""

    def _may_rewrite(self, kind: str) -> bool:
        """Whether a render hook may turn the path of a file into its URL."""
        if hook := self._hook(kind):
            return re.search(r"GetPage|(?i:\b(?:rel)?ref\b|resources)|partial|replace|\.md", hook) is not None
        return self._is_multilingual or bool(
            re.search(r"(?mi)^[\[]?(?:theme|module)\b|renderHooks", self._settings)
        )

    def _hook(self, kind: str) -> str:
        return "".join(
            text_of(self.tree, join(self.root, folder, f"render-{kind}.html")) for folder in _HOOK_FOLDERS
        )

    def _adds_content(self, shortcode: str) -> bool:
        paths = (
            f"layouts/{folder}shortcodes/{shortcode}.{end}" for folder in ("", "_") for end in ("html", "md")
        )
        template = "".join(text_of(self.tree, join(self.root, path)) for path in paths)
        return bool(re.search(_ADDS_CONTENT, template)) if template else shortcode not in _PLAIN_SHORTCODES

    @cached_property
    def _permalinks(self) -> tuple[str, ...]:
        """How the URLs start that a `permalinks` pattern moves pages from and to."""
        starts = set()
        for section, pattern in re.findall(_PERMALINK, self._settings):
            start = re.sub(r":sections?\b", section, pattern).partition(":")[0]
            starts |= {f"{section}/".lstrip("/"), start.lstrip("/")}
        return tuple(starts)

    @cached_property
    def _redirects(self) -> Redirects:
        return Redirects(self.tree, self.root)
