"""Sphinx, with reStructuredText and MyST."""

import re
from collections.abc import Iterable
from functools import cached_property

from docreview.core.text import one_line
from docreview.markup.document import Document
from docreview.markup.site import Site
from docreview.sites import slugs
from docreview.sites.address import (
    MARKDOWN,
    Address,
    below,
    extension,
    is_inside,
    join,
    parent,
    without_extension,
)
from docreview.sites.anchors import Anchors, explicit_ids
from docreview.sites.files import document_of, first_file, searchable_paths, text_of
from docreview.sites.generator import Generator
from docreview.sites.navigation import Navigation
from docreview.sites.outcomes import (
    BUILT_ANCHOR,
    BUILT_PAGE,
    OUTSIDE,
    SITE_URL,
    Found,
    Missing,
    Outcome,
    Unknown,
)
from docreview.sites.sphinx_conf import Conf

_BUILT_IN = ("genindex", "modindex", "py-modindex", "search", "self")
_LABEL = (
    r"(?m)\.\. +_`?([^\n`]{1,200}?)`?:(?:\s|$)"
    r"|^[ \t>]*(?::?(?:name|label): +(.+)|\((.+)\)= *$)|\{[^{}\n]*?#([\w:.-]+)"
)
_INCLUDE = r"(?:\binclude::|\{include\}) +(\S+)"
_DEFINES_OBJECTS = (
    r"(?:\.\. +|[`:]{3}\{)(?:auto|\w+:\w|function|class|module|method|data|option|click|argparse|raw)"
)


class Sphinx(Generator):
    def __init__(self, site: Site, config: str = "") -> None:
        super().__init__(site, config)
        # Without a conf.py, the root of the project and its extensions are unknown.
        self._has_conf = bool(config)
        self.conf = Conf(text_of(self.tree, config))

    def owns(self, path: str) -> bool:
        return is_inside(path, self.root) and extension(path) in self.conf.suffixes

    def is_external(self, address: Address) -> bool:
        is_url = address.is_external and not address.target.startswith(("project:", "path:"))
        return (is_url and address.kind not in ("ref", "doc")) or address.target.startswith(("<", "!"))

    def locate(self, address: Address) -> Outcome:
        if address.kind == "ref":
            return self._label(address.target)
        if address.is_absolute and not self._has_conf:
            return Unknown(SITE_URL)
        if address.kind in ("doc", "toctree"):
            return self._doc(address)
        path = address.from_page(self.root)
        if address.kind == "link":
            is_myst = extension(address.origin) in (*MARKDOWN, ".ipynb") and not address.is_raw
            return self._myst_link(address) if is_myst else self._url(path, address)
        if path.endswith(".*"):
            images = (path[:-1] + suffix for suffix in ("svg", "png", "gif", "jpg", "jpeg", "pdf", "webp"))
            path = first_file(self.tree, *images) or path
        is_output = address.is_raw or "_images/" in path or "|" in path
        return self.file(path, doubt=SITE_URL if is_output else self._doubt(path))

    def locate_anchor(self, address: Address) -> Outcome:
        """In MyST, an anchor that the page lacks can be a label of any other."""
        label = self._labels.get(_normal(address.anchor)) if extension(address.origin) in MARKDOWN else None
        return Found(label) if label else super().locate_anchor(address)

    def anchors(self, document: Document) -> Anchors:
        anchors = super().anchors(document)
        anchors.names |= set(map(slugs.docutils, [*anchors.names, *(h.title for h in document.headings)]))
        if self.conf.uses("slug_func") or not self._has_conf:
            anchors.guess_from(document)
        return anchors

    def generated_anchors(self, document: Document) -> Iterable[str]:
        is_open = extension(document.path) in MARKDOWN and self.conf.uses("autodoc", "intersphinx", "autoapi")
        return [""] if is_open or re.search(_DEFINES_OBJECTS, document.source) else []

    def labels(self) -> Iterable[str]:
        return self._labels

    def labels_in(self, document: Document) -> Iterable[str]:
        headings = document.headings if self.conf.uses("autosectionlabel") else []
        return [*explicit_ids(document), *(heading.title for heading in headings)]

    def may_hold_navigation(self, page: str) -> bool:
        return "toctree" in text_of(self.tree, page)

    @cached_property
    def navigation(self) -> Navigation | None:
        from docreview.sites.sphinx_toctrees import Toctrees

        return (
            Toctrees(self, self.conf, self.sources)
            if self._has_conf and not self.conf.uses("external_toc")
            else None
        )

    @cached_property
    def sources(self) -> list[str]:
        paths = self.tree.under(self.root) if self._has_conf else sorted(searchable_paths(self.tree))
        return [path for path in paths if self.owns(path)]

    def _doc(self, address: Address) -> Outcome:
        if address.target in _BUILT_IN or "*" in address.target:
            return None
        path = address.from_page(self.root)
        as_written = [path] if address.kind == "toctree" else []
        if found := first_file(self.tree, *(path + suffix for suffix in self.conf.suffixes), *as_written):
            return Found(found)
        if not self._has_conf and (
            found := first_file(self.tree, f"{path}.md", f"{path}.txt", f"{path}.ipynb")
        ):
            return Found(found)
        if ":" in address.target or self.conf.uses("intersphinx_disabled_reftypes"):
            return Missing("page", path, doubt=OUTSIDE)
        return self.missing(Missing("page", path, doubt=self._doubt(path)))

    def _label(self, written: str) -> Outcome:
        name = _normal(written)
        if name in _BUILT_IN:
            return None
        if page := self._labels.get(name) or (self.conf.uses("autosectionlabel") and self._titles.get(name)):
            return Found(page)
        if self.conf.uses("intersphinx") or not self._has_conf:
            return Missing("label", name, doubt=OUTSIDE)
        in_doubt = self.conf.may_generate or self.conf.uses("autodoc", "rst_epilog", "rst_prolog")
        return Missing("label", name, doubt=BUILT_ANCHOR if in_doubt else "")

    def _myst_link(self, address: Address) -> Outcome:
        """It names a file, a page without its extension, a label or an object."""
        address.path = re.sub("^(?:project|path):", "", address.path)
        if not address.path:
            return self._label(address.anchor)
        path = address.from_page(self.root)
        if found := first_file(self.tree, path, *(path + suffix for suffix in self.conf.suffixes)):
            return Found(found, address.anchor)
        if address.extension in self.conf.suffixes:
            return self.file(path, doubt=self._doubt(path))
        if address.extension == ".html" or self.tree.is_folder(path) or self.conf.uses("all_links_external"):
            return self._url(path, address)
        return self.file(path, doubt=self._doubt(path)) if "/" in address.path else self._label(address.path)

    def _url(self, path: str, address: Address) -> Outcome:
        """A URL that the browser resolves in the built site, or on GitHub."""
        page = path.removesuffix(".html")
        found = first_file(self.tree, path, *(page + suffix for suffix in self.conf.suffixes))
        if found or self.tree.is_folder(path):
            return Found(found, address.anchor) if found else Found(path)
        is_source = address.extension in (".rst", ".md") and not address.is_absolute
        return self.file(path, doubt="" if is_source else SITE_URL)

    def _doubt(self, path: str) -> str:
        # sphinx-apidoc runs before the build, and writes `modules` and dotted names, or a folder of its own.
        is_api = path.endswith("modules") or not self.tree.is_folder(parent(path))
        return BUILT_PAGE if self.conf.may_generate or (is_api and self.conf.uses("autodoc")) else ""

    @cached_property
    def _labels(self) -> dict[str, str]:
        """Each label and its file. They are searched for, since parsing every page takes far longer."""
        labels = {}
        waiting = list(self.sources)
        seen = set(waiting)
        for path in waiting:
            text = text_of(self.tree, path)
            labels.update({_normal("".join(groups)): path for groups in re.findall(_LABEL, text)})
            for name in re.findall(_INCLUDE, text) if "include" in text else ():
                included = join(self.root if name.startswith("/") else parent(path), name)
                if included not in seen:
                    seen.add(included)
                    waiting.append(included)
        return labels

    @cached_property
    def _titles(self) -> dict[str, str]:
        """The labels that `autosectionlabel` makes, with and without the page's name."""
        titles = {}
        for path in self.sources:
            document = document_of(self.site, path)
            for heading in document.headings if document else ():
                titles[_normal(heading.title)] = path
                titles[_normal(f"{without_extension(below(path, self.root))}:{heading.title}")] = path
        return titles


def _normal(label: str) -> str:
    return one_line(label).lower()
