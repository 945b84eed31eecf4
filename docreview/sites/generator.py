"""What every site generator answers."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cached_property

from docreview.markup.document import OPAQUE, Document
from docreview.markup.site import Site
from docreview.sites import slugs
from docreview.sites.address import Address, parent
from docreview.sites.anchors import Anchors, titles
from docreview.sites.files import Ignored
from docreview.sites.navigation import Navigation
from docreview.sites.outcomes import BUILT_PAGE, OUTSIDE, VARIABLE, Found, Missing, Outcome, Unknown

_TEMPLATE = re.compile(rf"[{{}}{OPAQUE}]|<[%?]|\$[A-Z(]|%\w+%|^<|^@[\w@]+[(@]")
_PARTIALS = r"(?i)(?:^|/)_?(?:includes?|partials?|snippets?|fragments?|reusables?|layouts?|\w*templates?)[/.]"


class Generator(ABC):
    """One site. `config` is the path of its config file, if it has one."""

    def __init__(self, site: Site, config: str = "") -> None:
        self.site = site
        self.tree = site.tree
        self.config = config
        self.root = parent(config)

    @cached_property
    def has_includes(self) -> bool:
        """Whether one of the site's pages can include another file."""
        return True

    def owns(self, path: str) -> bool:
        """Whether the site renders this page."""
        return True

    def resolve(self, address: Address) -> Outcome:
        """The file that the link names. The caller checks its anchor."""
        if not address.target or self.is_external(address):
            return None
        if _TEMPLATE.search(address.path) or _TEMPLATE.search(address.anchor):
            return Unknown(VARIABLE)
        return self.locate(address) if address.path else self.locate_anchor(address)

    def is_external(self, address: Address) -> bool:
        return address.is_external

    @abstractmethod
    def locate(self, address: Address) -> Outcome: ...

    def locate_anchor(self, address: Address) -> Outcome:
        return Found(address.origin, address.anchor)

    def anchors(self, document: Document) -> Anchors:
        """The page's own anchors, without those of the files that it includes."""
        anchors = Anchors.written_in(document)
        anchors.names |= self.heading_ids(document)
        anchors.generated.update(self.generated_anchors(document))
        return anchors

    def heading_ids(self, document: Document) -> set[str]:
        return slugs.numbered(map(slugs.github, titles(document)))

    def generated_anchors(self, document: Document) -> Iterable[str]:
        """How the anchors start that the build may add to the page."""
        return ()

    def other_names(self, path: str) -> Iterable[str]:
        """What links may call the page, besides the name of its file."""
        return ()

    def labels(self) -> Iterable[str]:
        """The names that a link can use from any page."""
        return ()

    def labels_in(self, document: Document) -> Iterable[str]:
        return ()

    def is_partial(self, path: str) -> bool:
        """Whether readers see the file only as a part of other pages."""
        return False

    def may_hold_navigation(self, page: str) -> bool:
        """Whether entries of the navigation may stand in this page."""
        return False

    @cached_property
    def navigation(self) -> Navigation | None:
        """None if the site builds its navigation by itself."""
        return None

    def file(self, path: str, anchor: str = "", doubt: str = "") -> Found | Missing | Unknown:
        """The outcome for a link to this path. `doubt` holds if nothing is there."""
        if self.tree.is_file(path):
            return Found(path, anchor)
        return self.missing(Missing("file", path, doubt=doubt))

    def missing(self, missing: Missing) -> Missing | Unknown:
        """A path is missing only if it is where the tree can see."""
        path = missing.name
        if path == ".." or path.startswith("../") or self.tree.is_opaque(path):
            return Unknown(OUTSIDE)
        ignored = self.site.shared(Ignored)
        if path in ignored or (missing.noun == "page" and f"{path}.md" in ignored):
            return Unknown(BUILT_PAGE)
        return missing


def is_in_partials_folder(path: str) -> bool:
    return re.search(_PARTIALS, path) is not None
