"""Antora, whose links read `version@component:module:family$path`."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from docreview.markup.site import Site
from docreview.sites import keys
from docreview.sites.address import Address, below, is_inside, join, parent
from docreview.sites.asciidoc import AsciiDoc
from docreview.sites.files import document_of, first_file, text_of
from docreview.sites.navigation import Entry, Navigation, yaml_values
from docreview.sites.outcomes import (
    BUILT_PAGE,
    OUTSIDE,
    SITE_URL,
    Found,
    Missing,
    Outcome,
    Unknown,
)

_RESOURCE = r"(?:([^@:$]+)@)?(?:(?:([^@:$]+):)?([^@:$]*):)?(?:([a-z]+)\$)?(.*)"
_FAMILY_ATTRIBUTES = {"partialsdir": "partial$", "examplesdir": "example$"}
_PLAYBOOKS = ("antora-playbook.yml", "local-antora-playbook.yml", "antora-playbook-local.yml", "site.yml")


class Antora(AsciiDoc):
    def __init__(self, site: Site, config: str) -> None:
        super().__init__(site, config)
        self.descriptor = text_of(self.tree, config)
        self.modules = join(self.root, "modules")

    def owns(self, path: str) -> bool:
        return is_inside(path, self.modules) and path.lower().endswith(".adoc")

    def is_external(self, address: Address) -> bool:
        # Here a colon ends a module's name.
        return (
            address.is_external if address.kind == "link" else bool(re.search("://|^data:", address.target))
        )

    def locate(self, address: Address) -> Outcome:
        if self.family(address.origin) == "examples":
            return None
        if address.kind == "xref":
            return self.locate_xref(address)
        if address.kind == "link" or address.is_absolute:
            return Unknown(SITE_URL)
        if address.kind == "image":
            return self._resource(address.origin, address.path, "image")
        if re.search("[$:@]", address.path):
            return self._resource(address.origin, address.path, "page")
        return self.file(address.from_page(), doubt=self._doubt)

    def locate_anchor(self, address: Address) -> Outcome:
        return None if self.family(address.origin) == "examples" else super().locate_anchor(address)

    def locate_xref(self, address: Address) -> Outcome:
        if "$" in address.path or ("#" in address.target and "." in address.path):
            return self.page(address, address.path)
        return super().locate_xref(address)

    def page(self, address: Address, name: str) -> Outcome:
        outcome = self._resource(address.origin, name, "page")
        if isinstance(outcome, Missing) and outcome.name in self._aliases:
            outcome = Found(self._aliases[outcome.name])
        return Found(outcome.path, address.anchor) if isinstance(outcome, Found) else outcome

    def attribute(self, source: str, name: str, default: str) -> str:
        values = keys.nested(self._attributes, name)
        default = values[0].removesuffix("@") if values else _FAMILY_ATTRIBUTES.get(name, default)
        return super().attribute(source, name, default)

    def other_names(self, path: str) -> Iterable[str]:
        found = re.search(r"(?m)^:page-aliases:((?:.*\\\n)*.*)", text_of(self.tree, path))
        return re.findall(r"[^\s,\\]+", found[1]) if found else []

    def is_partial(self, path: str) -> bool:
        return self.family(path) == "partials" or "/_" in below(path, self.modules)

    def may_hold_navigation(self, page: str) -> bool:
        return self.family(page) != "pages" or "nav" in page or below(page, self.root) in self.descriptor

    @cached_property
    def navigation(self) -> Navigation | None:
        return _NavFiles(self) if keys.strings(self.descriptor, "nav") else None

    def family(self, path: str) -> str:
        """The folder of the module that holds the file, such as `pages`."""
        return "".join(below(path, self.modules).split("/")[1:2])

    def resource_path(self, origin: str, name: str, default_family: str) -> str | None:
        """None for a resource of another component or version."""
        found = re.fullmatch(_RESOURCE, name, re.DOTALL)
        assert found
        version, component, module, family, path = found.groups()
        if version or component not in (None, keys.scalar(self.descriptor, "name")):
            return None
        own_module, *rest = below(origin, self.modules).split("/")
        if path.startswith("./"):
            path = join(*rest[1:-1], path)
        module = module or ("ROOT" if component else own_module)
        return join(self.modules, module, f"{family or default_family}s", path)

    def _resource(self, origin: str, name: str, default_family: str) -> Outcome:
        path = self.resource_path(origin, name, default_family)
        if path is None:
            return Unknown(OUTSIDE)
        module, _, rest = below(path, self.modules).partition("/")
        module = join(self.modules, module)
        older = join(module, "assets", rest), join(module, "pages", f"_{rest}")
        if found := first_file(self.tree, path, *older):
            return Found(found)
        # Other repositories can add modules to a component.
        return self.file(path, doubt=self._doubt if self.tree.is_folder(module) else OUTSIDE)

    @cached_property
    def _doubt(self) -> str:
        return BUILT_PAGE if keys.block(self.descriptor, "ext") else ""

    @cached_property
    def _attributes(self) -> str:
        playbooks = [join(folder, name) for folder in (self.root, parent(self.root)) for name in _PLAYBOOKS]
        return "\n".join([self.descriptor, *(text_of(self.tree, path) for path in playbooks)])

    @cached_property
    def _aliases(self) -> dict[str | None, str]:
        pages = [path for path in self.tree.under(self.modules) if self.family(path) == "pages"]
        return {
            self.resource_path(page, f"{alias.removesuffix('.adoc')}.adoc", "page"): page
            for page in pages
            for alias in self.other_names(page)
        }


class _NavFiles(Navigation):
    def __init__(self, antora: Antora) -> None:
        self._antora = antora
        self.place = f"a nav file that {antora.config} lists"

    def list_entries(self) -> Iterator[Entry]:
        antora = self._antora
        waiting = []
        for start, name in yaml_values(antora.descriptor, "nav"):
            waiting.append(path := join(antora.root, name))
            yield Entry(antora.config, start, name, antora.file(path))
        seen = set(waiting)
        for path in waiting:
            document = document_of(antora.site, path)
            if document is None:
                continue
            for link in document.links:
                outcome = antora.resolve(Address.of(document, link, path))
                yield Entry(path, link.start, link.target, outcome)
                if link.kind == "include" and isinstance(outcome, Found) and outcome.path not in seen:
                    seen.add(outcome.path)
                    waiting.append(outcome.path)

    def needs_entry(self, path: str) -> bool:
        antora = self._antora
        start = keys.scalar(antora.descriptor, "start_page") or "index.adoc"
        start_page = antora.resource_path(join(antora.modules, "ROOT"), start, "page")
        return antora.family(path) in ("pages", "partials") and path != start_page
