"""Where a link leads. An outcome with a `doubt` is likely, and is reported as not checked."""

from typing import Literal

from msgspec import Struct

VARIABLE = "the target has a variable in it"
OUTSIDE = "the target is in another repository or a submodule"
BUILT_PAGE = "the site's build may generate the target"
BUILT_ANCHOR = "the site's build may generate the anchor"
SITE_URL = "the target depends on the site's build and its host"
REDIRECT = "a redirect covers the target"
PARTIAL = "the target depends on the page that includes this one"
TEST_DATA = "the page is test data"
UNREADABLE = "the target page is unreadable"


class Found(Struct, frozen=True):
    """A file or folder of the tree, and the anchor that it must have, if any."""

    path: str
    anchor: str = ""
    doubt: str = ""


class Missing(Struct, frozen=True):
    """`name` is a path in the tree, a label, or an anchor of `page`. A page's path may lack its extension."""

    noun: Literal["file", "page", "anchor", "label"]
    name: str
    page: str = ""
    doubt: str = ""


class Unknown(Struct, frozen=True):
    doubt: str


# None is for a link that is out of scope, such as a URL on another site.
Outcome = Found | Missing | Unknown | None


def is_broken(outcome: Outcome) -> bool:
    return isinstance(outcome, Missing) and not outcome.doubt
