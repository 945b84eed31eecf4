"""Links as GitHub renders them."""

import posixpath
import re
from urllib.parse import unquote

from docreview.core.errors import UnreadableError
from docreview.markup.document import Document, Link
from docreview.markup.formats import format_of
from docreview.markup.site import Site
from docreview.sites.outcomes import OUTSIDE, SITE_URL, VARIABLE, Broken, Found, Outcome


def resolve(site: Site, page: Document, link: Link) -> Outcome:
    if link.kind not in ("link", "image") or re.match(r"[a-zA-Z][\w+.-]*:|//", link.target):
        return None
    if "{" in link.target:
        return VARIABLE
    address, _, anchor = link.target.partition("#")
    address = unquote(address.partition("?")[0])
    if address.startswith("/"):
        return SITE_URL
    path = posixpath.normpath(posixpath.join(posixpath.dirname(page.path), address)) if address else page.path
    if path.startswith("..") or site.tree.is_opaque(path):
        return OUTSIDE
    if path != page.path and not site.tree.is_file(path):
        return Found(path) if path == "." or site.tree.is_folder(path) else Broken("file", path)
    if anchor and format_of(path):
        try:
            target = page if path == page.path else site.document(path)
        except UnreadableError:
            return Found(path)
        names = {
            h.explicit_id or re.sub(r"[^\w -]", "", h.title.lower()).replace(" ", "-")
            for h in target.headings
        }
        if unquote(anchor) not in names | {found.text for found in target.anchors}:
            return Broken("anchor", anchor, path)
    return Found(path)
