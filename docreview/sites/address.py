"""A link's target taken apart, and the path arithmetic that every generator needs."""

import posixpath
import re

from msgspec import Struct

from docreview.markup.document import Document, Link, LinkKind

_SCHEME = re.compile(r"[a-zA-Z][\w+.-]*:|//")
MARKDOWN = (".md", ".mdx", ".markdown")


class Address(Struct):
    """`origin` is the page that shows the link. `path` and `anchor` have lost their percent-encoding."""

    origin: str
    kind: LinkKind
    target: str
    path: str
    anchor: str
    # An HTML attribute, which most generators pass to the browser as it is.
    is_raw: bool = False

    @classmethod
    def of(cls, page: Document, link: Link, origin: str) -> "Address":
        target = link.target.strip()
        path, _, anchor = target.partition("#")
        if link.kind in ("link", "image"):
            path = path.partition("?")[0]
        is_raw = page.source[max(link.start - 2, 0) : link.start].rstrip("\"'").endswith("=")
        anchor = "" if link.kind == "image" else decoded(anchor.partition(":~:")[0])
        return cls(origin, link.kind, target, decoded(path), anchor, is_raw)

    @property
    def is_external(self) -> bool:
        return _SCHEME.match(self.target) is not None

    @property
    def is_absolute(self) -> bool:
        return self.path.startswith("/")

    @property
    def extension(self) -> str:
        return extension(self.path)

    def from_page(self, root: str = "") -> str:
        """The path in the tree: from the page's folder, or from `root` if it starts with a slash."""
        return join(root if self.is_absolute else parent(self.origin), self.path)


def decoded(text: str) -> str:
    if "%" not in text:
        return text
    from urllib.parse import unquote

    return unquote(text)


def join(*parts: str) -> str:
    """A path in the tree, whose root is the empty path. It starts with `..` if it leaves the tree."""
    path = posixpath.normpath("/".join(filter(None, parts)).lstrip("/"))
    return "" if path == "." else path


def join_url(base: str, path: str) -> str:
    """Resolve as a browser does. The result has no slash at either end."""
    return posixpath.normpath(posixpath.join("/" + parent(base).lstrip("/"), path)).strip("/")


def parent(path: str) -> str:
    return path.rpartition("/")[0]


def ancestors(path: str) -> list[str]:
    """The folders above a path, from the nearest to the root."""
    folders = []
    while path:
        path = parent(path)
        folders.append(path)
    return folders


def extension(path: str) -> str:
    return posixpath.splitext(path)[1].lower()


def without_extension(path: str) -> str:
    return posixpath.splitext(path)[0]


def stem(path: str) -> str:
    return without_extension(path.rpartition("/")[2])


def is_inside(path: str, folder: str) -> bool:
    return not folder or path == folder or path.startswith(f"{folder}/")


def below(path: str, folder: str) -> str:
    """The rest of a path that is inside the folder."""
    return path[len(folder) :].lstrip("/")
