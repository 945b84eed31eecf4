"""Where a link leads."""

from typing import Literal

from msgspec import Struct


class Found(Struct, frozen=True):
    """A file or folder of the tree, and the anchor that it must have, if any."""

    path: str
    anchor: str = ""


class Broken(Struct, frozen=True):
    """`name` is the path, anchor or label that is missing. A missing anchor belongs to `page`."""

    noun: Literal["file", "page", "anchor", "label"]
    name: str
    page: str = ""


class Unsure(Struct, frozen=True):
    reason: str


# None is for a link that is out of scope, such as a URL on another site.
Outcome = Found | Broken | Unsure | None

VARIABLE = Unsure("the target has a variable in it")
OUTSIDE = Unsure("the target is outside this repository or in a submodule")
BUILT_PAGE = Unsure("the site's build may generate the target")
BUILT_ANCHOR = Unsure("the site's build may generate the anchor")
SITE_URL = Unsure("the target depends on how the site is built and served")
