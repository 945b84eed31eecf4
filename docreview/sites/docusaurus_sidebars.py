"""The sidebars of a Docusaurus site."""

import re
from collections.abc import Iterator

from docreview.core.trees import Tree
from docreview.sites import keys
from docreview.sites.address import is_inside, join
from docreview.sites.docusaurus_content import Docs
from docreview.sites.files import first_file, text_of
from docreview.sites.javascript import Literal, literals
from docreview.sites.navigation import Entry, Navigation
from docreview.sites.outcomes import BUILT_PAGE, Found, Missing

# Code that adds entries which the file doesn't spell out.
_COMPUTED = r"""require\(['"]\.|from ['"]\.|\.map\(|=>|\bfunction\b|\$\{"""
_SUFFIXES = ("", ".js", ".ts", ".json")


class Sidebars(Navigation):
    def __init__(self, tree: Tree, plugins: list[Docs], may_generate: bool) -> None:
        self._tree = tree
        self._may_generate = may_generate
        files = {docs: first_file(tree, *(f"{docs.sidebars}{end}" for end in _SUFFIXES)) for docs in plugins}
        self._files = {docs: path for docs, path in files.items() if path}
        self._literals = {docs: literals(text_of(tree, path)) for docs, path in self._files.items()}
        self._computed = {
            docs for docs, path in self._files.items() if re.search(_COMPUTED, text_of(tree, path))
        }
        self._automatic = [
            join(docs.folder, item.text)
            for docs, items in self._literals.items()
            for item in items
            if item.key == "dirName"
        ]
        self.place = " or ".join(self._files.values())

    def list_entries(self) -> Iterator[Entry]:
        for docs, path in self._files.items():
            pages = {docs.id(page): page for page in docs.pages}
            doubt = BUILT_PAGE if self._may_generate or docs in self._computed else ""
            for item in filter(_names_a_doc, self._literals[docs]):
                missing = Missing("page", join(docs.folder, item.text), doubt=doubt)
                yield Entry(
                    path, item.start, item.text, Found(pages[item.text]) if item.text in pages else missing
                )

    def needs_entry(self, path: str) -> bool:
        docs = next((docs for docs in self._files if is_inside(path, docs.folder)), None)
        if docs is None or docs.is_partial(path):
            return docs is not None
        if docs in self._computed or any(is_inside(path, folder) for folder in self._automatic):
            return False
        front = keys.front_matter(text_of(self._tree, path))
        is_hidden = keys.is_true(front, "draft") or keys.is_true(front, "unlisted")
        return not is_hidden and not keys.scalar(front, "displayed_sidebar") and docs.slug(path) != "/"


def _names_a_doc(item: Literal) -> bool:
    scope = item.scope
    if scope.is_in_call or "customProps" in (scope.key, scope.parent and scope.parent.key):
        return False
    if scope.bracket == "[":
        return scope.key != "keywords"
    return item.key == "id" and scope.strings.get("type") in ("doc", "ref")
