"""The content folders of a Hugo site, and the URL of each page in them."""

import re
from collections import defaultdict
from functools import cached_property

from docreview.core.trees import Tree
from docreview.sites import keys
from docreview.sites.address import (
    ancestors,
    below,
    extension,
    is_inside,
    join,
    join_url,
    parent,
    stem,
    without_extension,
)
from docreview.sites.files import text_of

PAGE_EXTENSIONS = (".md", ".html", ".markdown")


class Content:
    """The pages of one content folder. URLs are in lower case, with no slash at either end."""

    def __init__(self, tree: Tree, folder: str, languages: set[str]) -> None:
        self._tree = tree
        self.folder = folder
        self._languages = languages
        self._fronts: dict[str, str] = {}

    def front(self, path: str) -> str:
        if path not in self._fronts:
            self._fronts[path] = keys.front_matter(text_of(self._tree, path))
        return self._fronts[path]

    def name(self, path: str) -> str:
        """The page's path as `ref` knows it: no extension, no language and no `index`."""
        name = without_extension(below(path, self.folder))
        if extension(name)[1:] in self._languages:
            name = without_extension(name)
        return parent(name) if name.rpartition("/")[2] in ("index", "_index") else name

    def url(self, path: str) -> str:
        name = self.name(path)
        if url := keys.scalar(self.front(path), "url"):
            return url.strip("/").lower()
        slug = keys.scalar(self.front(path), "slug")
        return urlize(join(parent(name), slug) if slug and not stem(path).startswith("_index") else name)

    def aliases(self, path: str) -> list[str]:
        return [
            join_url(self.url(path), alias).lower() for alias in keys.strings(self.front(path), "aliases")
        ]

    def page_at(self, url: str) -> str | None:
        # Most pages lie where their URL says, which spares reading all the others.
        path = self._file_named(url)
        return path if path and self.url(path) == url else self._by_url.get(url)

    def resource_at(self, url: str) -> str | None:
        """A file of a bundle, at any depth in it. It moves with the URL of its page."""
        for folder in ancestors(url) if extension(url) not in ("", *PAGE_EXTENSIONS) else ():
            page = self.page_at(folder.lower())
            if page and stem(page).lstrip("_").startswith("index"):
                path = join(parent(page), below(url, folder))
                if self._tree.is_file(path):
                    return path
        return None

    def page_named(self, name: str) -> str | None:
        return self._file_named(name) or self._by_name.get(urlize(name))

    def pages_called(self, name: str) -> list[str]:
        """The pages of that name in any folder."""
        return self._by_last_part.get(urlize(name), [])

    def is_alias(self, url: str) -> bool:
        return url in self._aliases

    def may_be_adapted(self, url: str) -> bool:
        """Whether a content adapter, which is a template, may add a page at this URL."""
        return any(re.match(pattern, url) for pattern in self._adapted)

    def _file_named(self, name: str) -> str | None:
        paths = (join(self.folder, name + end) for end in (".md", "/_index.md", "/index.md"))
        return next(
            (path for path in paths if is_inside(path, self.folder) and self._tree.is_file(path)), None
        )

    @cached_property
    def _files(self) -> list[str]:
        return self._tree.under(self.folder)

    @cached_property
    def _by_name(self) -> dict[str, str]:
        return {urlize(self.name(path)): path for path in self._pages}

    @cached_property
    def _pages(self) -> list[str]:
        return [path for path in self._files if extension(path) in PAGE_EXTENSIONS]

    @cached_property
    def _by_url(self) -> dict[str, str]:
        return {self.url(path): path for path in self._pages}

    @cached_property
    def _by_last_part(self) -> dict[str, list[str]]:
        pages = defaultdict(list)
        for name, path in self._by_name.items():
            pages[name.rpartition("/")[2]].append(path)
        return pages

    @cached_property
    def _aliases(self) -> set[str]:
        return {alias for path in self._pages for alias in self.aliases(path)}

    @cached_property
    def _adapted(self) -> list[str]:
        patterns = []
        for path in self._files:
            if path.endswith(".gotmpl"):
                formats = re.findall(r'"path"\s+(?:(?:\(printf\s+)?"([^"]*)")?', text_of(self._tree, path))
                for written in formats or [""]:
                    url = join(parent(below(path, self.folder)), written).lower()
                    patterns.append(".*".join(map(re.escape, re.split(r"(?:%\w)+", url, maxsplit=3))))
        return patterns


def content_folders(settings: str) -> list[str]:
    """The site's own content comes first, and then what it mounts from beside itself."""
    sources = keys.nested(settings, "source")
    own = [*keys.nested(settings, "contentDir"), *(s for s in sources if s.startswith("content"))]
    mounts = zip(sources, keys.nested(settings, "target"), strict=False)
    beside = [
        source for source, target in mounts if source.startswith("../") and is_inside(target, "content")
    ]
    return list(dict.fromkeys([*(own or ["content"]), *beside]))


def urlize(path: str) -> str:
    return re.sub(r"[^\w./~+#@-]", "", path.lower().replace(" ", "-"))
