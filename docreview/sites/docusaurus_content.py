"""The folders of a Docusaurus site, and the id and URL of each page in them."""

import re
from functools import cached_property

from docreview.core.trees import Tree
from docreview.sites import keys
from docreview.sites.address import MARKDOWN, below, extension, join, join_url, parent, stem
from docreview.sites.files import text_of
from docreview.sites.javascript import Literal, Scope

_OPTIONS = ("id", "path", "routeBasePath")
_NUMBER_PREFIX = r"^(?!\d+[-_.]\d)\d+\s*[-_.]+\s*(?=[^-_.\s])"


class Docs:
    """One version of one docs plugin. `route` is where its URLs start."""

    def __init__(self, tree: Tree, folder: str, route: str, sidebars: str | None = None) -> None:
        self._tree = tree
        self.folder = folder
        self.route = route
        self.sidebars = sidebars
        self._names: dict[str, tuple[str, str]] = {}

    def id(self, path: str) -> str:
        return self._id_and_slug(path)[0]

    def slug(self, path: str) -> str:
        """The URL below the route. That of an index page ends in a slash."""
        return self._id_and_slug(path)[1]

    def page_at(self, slug: str) -> str | None:
        # Most pages lie where their URL says, which spares reading all the others.
        for suffix in (".md", ".mdx", "/index.md", "/index.mdx"):
            path = join(self.folder, slug + suffix)
            if self._tree.is_file(path) and self.slug(path).strip("/") == slug:
                return path
        return self._by_slug.get(slug)

    @cached_property
    def pages(self) -> list[str]:
        paths = (path for path in self._tree.under(self.folder) if extension(path) in MARKDOWN)
        return [path for path in paths if not self.is_partial(path)]

    @cached_property
    def categories(self) -> str:
        """The text of the files that describe categories, each of which can have a generated page."""
        paths = [path for path in self._tree.under(self.folder) if stem(path) == "_category_"]
        return "\n".join(text_of(self._tree, path) for path in [*paths, self.sidebars or ""])

    @cached_property
    def index_slugs(self) -> set[str]:
        """The last part of the URL of each generated page."""
        slugs = re.findall(r"""slug["']?: *["']?([^\s"',]+)""", self.categories)
        return {slug.strip("/").rpartition("/")[2] for slug in slugs}

    def is_partial(self, path: str) -> bool:
        return "/_" in f"/{below(path, self.folder)}"

    @cached_property
    def _by_slug(self) -> dict[str, str]:
        return {self.slug(path).strip("/"): path for path in self.pages}

    def _id_and_slug(self, path: str) -> tuple[str, str]:
        if path not in self._names:
            self._names[path] = _id_and_slug(
                below(path, self.folder), keys.front_matter(text_of(self._tree, path))
            )
        return self._names[path]


def docs_plugins(tree: Tree, root: str, config: list[Literal]) -> list[Docs]:
    """A plugin's options are the preset's `docs`, or follow the plugin's name, or name a sidebar."""
    named = {item.scope for item in config if item.text.endswith("content-docs")}
    options: dict[Scope, dict[str, str]] = {}
    for item in config:
        scope, key = item.scope, item.key
        if scope.bracket == "(" and scope.parent:  # As in `require.resolve("./sidebars.js")`.
            scope, key = scope.parent, scope.key
        if key == "sidebarPath" or (key in _OPTIONS and (scope.key == "docs" or scope.parent in named)):
            options.setdefault(scope, {k: v for k, v in scope.strings.items() if k in _OPTIONS})[key] = (
                item.text
            )
    plugins = list(options.values())
    if all("id" in plugin for plugin in plugins):
        plugins.append({})
    return [
        Docs(
            tree,
            join(root, plugin.get("path", "docs")),
            join(plugin.get("routeBasePath", "docs")),
            join(root, plugin["sidebarPath"]) if "sidebarPath" in plugin else None,
        )
        for plugin in sorted(plugins, key=lambda plugin: "id" in plugin)
    ]


def _id_and_slug(path: str, front: str) -> tuple[str, str]:
    *folders, name = parts = [*parent(path).split("/"), stem(path)]
    is_index = name.lower() in ("index", "readme", folders[-1].lower())
    if keys.scalar(front, "parse_number_prefixes") != "false":
        *folders, name = (re.sub(_NUMBER_PREFIX, "", part) for part in parts)
    folder = "/".join(folders)
    name = keys.scalar(front, "id") or name
    slug = keys.scalar(front, "slug") or ("./" if is_index else name)
    return join(folder, name), join_url(f"{folder}/", slug) + ("/" if slug.endswith("/") else "")
