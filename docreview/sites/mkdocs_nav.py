"""The `nav` of a MkDocs site."""

import re
from collections.abc import Iterator

from docreview.core import globs
from docreview.sites import keys
from docreview.sites.address import MARKDOWN, below, decoded, extension, join
from docreview.sites.files import glob_lines, text_of
from docreview.sites.mkdocs import MkDocs
from docreview.sites.navigation import Entry, Navigation, yaml_values

# Plugins that add entries, or leave pages out.
_SHAPE_NAV = ("awesome-", "literate-nav", "include_dir_to_nav", "i18n", "exclude")


class Nav(Navigation):
    def __init__(self, mkdocs: MkDocs) -> None:
        self._mkdocs = mkdocs
        self.place = f"`nav` in {mkdocs.config}"
        blocks = (keys.block(mkdocs.settings, key) for key in ("not_in_nav", "exclude_docs", "draft_docs"))
        self._left_out = [".*", "/templates/", "/index.md", "/README.md", *glob_lines("\n".join(blocks))]
        if "blog" in mkdocs.plugins:
            self._left_out += ["posts/", *keys.nested(mkdocs.settings, "blog_dir")]

    def list_entries(self) -> Iterator[Entry]:
        mkdocs = self._mkdocs
        for start, name in yaml_values(text_of(mkdocs.tree, mkdocs.config), "nav"):
            if extension(name) in MARKDOWN and not re.search(r"://|[*|]|^[/!]", name):
                path = join(mkdocs.docs, decoded(name))
                yield Entry(mkdocs.config, start, name, mkdocs.page_file(path))

    def needs_entry(self, path: str) -> bool:
        mkdocs = self._mkdocs
        if any(name.startswith(_SHAPE_NAV) for name in mkdocs.plugins):
            return False
        return not globs.matches(below(path, mkdocs.docs), self._left_out)
