"""Says what a broken link lacks, and where it should lead."""

import posixpath

from msgspec.structs import replace

from docreview.markup.document import Document, Link
from docreview.markup.site import Site
from docreview.sites.address import extension, parent, stem, without_extension
from docreview.sites.files import is_page
from docreview.sites.links import Links
from docreview.sites.nearest import Names, Nearest
from docreview.sites.outcomes import Found, Missing


def problem(missing: Missing) -> str:
    if missing.noun == "anchor":
        return f"{missing.page} has no heading or anchor “{missing.name}”"
    return (
        f"no page has the label “{missing.name}”"
        if missing.noun == "label"
        else f"there is no {missing.noun} {missing.name}"
    )


class Advice:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._links = site.shared(Links)
        self._names: dict[object, Names] = {}

    def target(self, page: Document, link: Link, missing: Missing, moved_to: str | None = None) -> str | None:
        """The nearest target that exists, written as the link would write it if there is a way."""
        if missing.noun == "label":
            generator = self._links.generators.of(page.path)
            if generator not in self._names:
                self._names[generator] = Names(generator.labels())
            return self._names[generator].nearest(missing.name)
        if missing.noun == "anchor":
            anchor = self._anchor(missing)
            written, mark, _ = link.target.rpartition("#")
            return anchor and f"{written}{mark}{anchor}"
        wants_page = is_page(missing.name) or (missing.noun == "page" and link.kind != "image")
        path = moved_to or self._site.shared(Nearest).file(
            missing.name, wants_page or not extension(missing.name)
        )
        return path and self._spelled(page, link, path)

    def _anchor(self, missing: Missing) -> str | None:
        if missing.page not in self._names:
            anchors = self._links.anchors(missing.page)
            names = (anchors.names if anchors else set()) - {"", "readme"}
            written = (name for name in names if " " not in name and not name.startswith("user-content-"))
            self._names[missing.page] = Names(written, cutoff=0.5)
        return self._names[missing.page].nearest(missing.name)

    def _spelled(self, page: Document, link: Link, path: str) -> str:
        written, mark, anchor = link.target.partition("#")
        relative = posixpath.relpath(f"/{path}", f"/{parent(page.path)}")
        before, _, after = written.rpartition(
            stem(written.rstrip("/")).rpartition(":")[2].rpartition("$")[2] or "/"
        )
        bare = without_extension(relative)
        spellings = [
            before + stem(path) + after,
            *([] if extension(written) else [bare, f"../{bare}/"]),
            relative,
        ]
        for spelling in spellings:
            outcome = self._links.follow(page, replace(link, target=spelling))
            if isinstance(outcome, Found) and outcome.path == path and not outcome.doubt:
                return (
                    (spelling.replace(" ", "%20") if link.kind in ("link", "image") else spelling)
                    + mark
                    + anchor
                )
        return path
