"""Which generator renders a page."""

import re
from importlib import import_module

from docreview.markup.formats import format_of
from docreview.markup.site import Site
from docreview.sites.address import extension, join, parent
from docreview.sites.files import first_file, text_of
from docreview.sites.generator import Generator

_HUGO = ("hugo.toml", "hugo.yaml", "hugo.yml", "hugo.json", "config.toml", "config.yaml", "config.yml")
_DOCUSAURUS = tuple(f"docusaurus.config.{suffix}" for suffix in ("js", "ts", "mjs", "cjs"))
# A generator's class, and the names of its config file.
_CONFIGS = {
    "MkDocs": ("mkdocs.yml", "mkdocs.yaml"),
    "Docusaurus": _DOCUSAURUS,
    "Antora": ("antora.yml",),
    "Sphinx": ("conf.py",),
    "Hugo": _HUGO,
}
# Folders whose config can govern pages beside them.
_SIDE_FOLDERS = {
    "website": {"Docusaurus": _DOCUSAURUS, "Hugo": _HUGO},
    "site": {"Docusaurus": _DOCUSAURUS, "Hugo": _HUGO},
    "config": {"Hugo": tuple(f"_default/{name}" for name in _HUGO)},
}
_OTHER_SITES = (
    "_config.yml _config.toml book.toml book.json .gitbook.yaml SUMMARY.md _sidebar.md docfx.json"
    " docs.json mint.json astro.config.mjs astro.config.ts next.config.js next.config.mjs next.config.ts"
    " gatsby-config.js .eleventy.js eleventy.config.js zensical.toml .vitepress/config.ts"
    " .vitepress/config.mts .vitepress/config.js .vuepress/config.js website/siteConfig.js _quarto.yml"
).split()
_BY_FORMAT = {"asciidoc": ("asciidoc", "AsciiDoc"), "html": ("html", "Html"), "dita": ("dita", "Dita")}


class Generators:
    """Looks only in the folders above a page, so a large site costs no more than a small one."""

    def __init__(self, site: Site) -> None:
        self._site = site
        self._above: dict[str, list[Generator]] = {}
        self._has_other_site: dict[str, bool] = {}
        self._built: dict[tuple[str, ...], Generator] = {}
        self._by_path: dict[str, Generator] = {}

    def of(self, path: str) -> Generator:
        if path not in self._by_path:
            owners = (generator for generator in self.around(parent(path)) if generator.owns(path))
            self._by_path[path] = next(owners, None) or self._unconfigured(path)
        return self._by_path[path]

    def around(self, folder: str) -> list[Generator]:
        """The sites that are configured in the folder or above it, the nearest first."""
        if folder not in self._above:
            self._above[folder] = self._configured_in(folder) + (
                self.around(parent(folder)) if folder else []
            )
        return self._above[folder]

    def github(self) -> Generator:
        return self._build("plain", "GitHub")

    def _configured_in(self, folder: str) -> list[Generator]:
        tree = self._site.tree
        prefix = f"{folder}/" if folder else ""
        places = [(name, [prefix + file for file in files]) for name, files in _CONFIGS.items()]
        for side, configs in _SIDE_FOLDERS.items():
            if tree.is_folder(prefix + side):
                places += [(name, [f"{prefix}{side}/{file}" for file in configs[name]]) for name in configs]
        found = ((name, first_file(tree, *paths)) for name, paths in places)
        return [
            self._build(name.lower(), name, path) for name, path in found if path and self._is_config(path)
        ]

    def _is_config(self, path: str) -> bool:
        """Other tools use the names conf.py and config.* too."""
        tree = self._site.tree
        folder, _, name = path.rpartition("/")
        if name == "conf.py":
            has_index = first_file(tree, join(folder, "index.rst"), join(folder, "index.md"))
            return bool(
                has_index or re.search(r"(?m)^(?:project|extensions|html_theme)\b", text_of(tree, path))
            )
        return not name.startswith("config.") or bool(re.search(r"(?mi)^baseURL\b", text_of(tree, path)))

    def _unconfigured(self, path: str) -> Generator:
        format = format_of(path) or ""
        if format == "rst":
            return self._build("sphinx", "Sphinx")
        if format in _BY_FORMAT:
            return self._build(*_BY_FORMAT[format])
        is_other = extension(path) == ".mdx" or format == "openapi" or self._is_in_other_site(parent(path))
        return self._build("plain", "OtherSite") if is_other else self.github()

    def _is_in_other_site(self, folder: str) -> bool:
        if folder not in self._has_other_site:
            prefix = f"{folder}/" if folder else ""
            is_here = any(self._site.tree.is_file(prefix + name) for name in _OTHER_SITES)
            self._has_other_site[folder] = is_here or (
                bool(folder) and self._is_in_other_site(parent(folder))
            )
        return self._has_other_site[folder]

    def _build(self, module: str, name: str, *config: str) -> Generator:
        """A generator's module loads only for a site that uses it."""
        key = (name, *config)
        if key not in self._built:
            self._built[key] = getattr(import_module(f"docreview.sites.{module}"), name)(self._site, *config)
        return self._built[key]
