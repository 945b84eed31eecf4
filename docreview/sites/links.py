"""Follows a link to its page and its anchor."""

from msgspec.structs import replace

from docreview.markup.document import Document, Link
from docreview.markup.site import Site
from docreview.sites.address import MARKDOWN, Address, extension, parent
from docreview.sites.anchors import Anchors
from docreview.sites.detect import Generators
from docreview.sites.files import document_of, is_page
from docreview.sites.fixtures import is_test_data
from docreview.sites.generator import Generator
from docreview.sites.inclusions import Inclusions, includes
from docreview.sites.outcomes import PARTIAL, TEST_DATA, UNREADABLE, Found, Missing, Outcome, is_broken

# Files with no format of their own that pages include as markup.
_FRAGMENTS = (".inc", ".txt", ".tmpl", ".j2", ".partial")


class Links:
    def __init__(self, site: Site) -> None:
        self._site = site
        self.generators = site.shared(Generators)
        self._own: dict[tuple[Generator, str], tuple[Anchors, list[Outcome]] | None] = {}
        self._whole: dict[tuple[Generator, str], Anchors | None] = {}

    def follow(self, page: Document, link: Link) -> Outcome:
        outcome = self._follow(page, link, page.path)
        if not isinstance(outcome, Missing) or outcome.doubt:
            return outcome
        if is_test_data(page.path):
            return replace(outcome, doubt=TEST_DATA)
        # A link in an included file is read as a part of the page that includes it.
        hosts = self.hosts(page.path)
        for host in hosts:
            if not is_broken(from_host := self._follow(page, link, host)):
                return from_host
        if not hosts and self.generators.of(page.path).is_partial(page.path):
            return replace(outcome, doubt=PARTIAL)
        return outcome

    def hosts(self, path: str) -> list[str]:
        return self._site.shared(Inclusions).hosts(path) if self.may_be_included(path) else []

    def may_be_included(self, path: str) -> bool:
        """Finding out for certain takes reading every page."""
        return any(g.has_includes for g in (self.generators.of(path), *self.generators.around(parent(path))))

    def anchors(
        self, path: str, generator: Generator | None = None, page: Document | None = None
    ) -> Anchors | None:
        """With those of the files that it includes. None if the page can't be read."""
        generator = generator or self.generators.of(path)
        if (generator, path) not in self._whole:
            own = self._own_anchors(generator, path, page)
            self._whole[generator, path] = own and self._with_included(generator, *own)
        return self._whole[generator, path]

    def _follow(self, page: Document, link: Link, origin: str) -> Outcome:
        generator = self.generators.of(origin)
        outcome = generator.resolve(Address.of(page, link, origin))
        if not isinstance(outcome, Found) or not outcome.anchor or not is_page(outcome.path):
            return outcome
        # A reader who follows a link on GitHub stays there.
        stays = generator is self.generators.github() and extension(outcome.path) in MARKDOWN
        anchors = self.anchors(outcome.path, generator if stays else None, page)
        if anchors is None:
            return replace(outcome, doubt=UNREADABLE)
        found = anchors.find(outcome.path, outcome.anchor)
        return replace(found, doubt=outcome.doubt or found.doubt)

    def _own_anchors(
        self, generator: Generator, path: str, page: Document | None = None
    ) -> tuple[Anchors, list[Outcome]] | None:
        if (generator, path) not in self._own:
            document = page if page and page.path == path else document_of(self._site, path)
            own = (
                (generator.anchors(document), [*includes(self._site, document, as_markup=True)])
                if document
                else None
            )
            self._own[generator, path] = own
        return self._own[generator, path]

    def _with_included(self, generator: Generator, own: Anchors, included: list[Outcome]) -> Anchors:
        whole = Anchors()
        whole.add(own)
        waiting, seen = list(included), set(included)
        for outcome in waiting:
            if not isinstance(outcome, Found) or extension(outcome.path) in _FRAGMENTS:
                whole.generated.add("")
            elif is_page(outcome.path) and (part := self._own_anchors(generator, outcome.path)):
                # A repeated title is numbered across the whole page.
                whole.generated.update(name for name in whole.names & part[0].names if name)
                whole.add(part[0])
                waiting += set(part[1]) - seen
                seen.update(part[1])
        return whole
