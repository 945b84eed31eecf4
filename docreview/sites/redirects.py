"""The URLs that a site's host sends elsewhere."""

import re
from collections.abc import Iterable

from docreview.core.trees import Tree
from docreview.sites.address import ancestors, join
from docreview.sites.files import text_of

_LISTS = (
    "_redirects",
    "static/_redirects",
    "static/_redirects.base",
    "layouts/index.redirects",
    "layouts/home.redirects",
)
_CONFIGS = ("netlify.toml", "vercel.json", "firebase.json")


class Redirects:
    """The rules of Netlify, Cloudflare, Vercel and Firebase, and the `own` ones of the generator."""

    def __init__(self, tree: Tree, root: str, own: Iterable[str] = ()) -> None:
        sources = list(own)
        for folder in (root, *ancestors(root)):
            for name in _LISTS:
                sources += re.findall(
                    r"(?m)^(/\S*)[ \t]+\S(?!.*\s404\s*$)", text_of(tree, join(folder, name))
                )
            for name in _CONFIGS:
                sources += re.findall(
                    r'(?:from|"source")\s*[:=]\s*"(/[^"]*)"', text_of(tree, join(folder, name))
                )
        starts = [re.split(r"[*:({]", source)[0] for source in sources]
        self._exact = {source.strip("/").lower() for source in sources}
        # A rule for every URL serves a "not found" page.
        self._prefixes = tuple({s.lstrip("/").lower() for s in set(starts) - set(sources) if s.strip("/")})

    def __contains__(self, url: str) -> bool:
        url = url.lower()
        return url in self._exact or f"{url}/".startswith(self._prefixes)
