"""Top-level keys of YAML, TOML and JSON, read without a parser, which is slow to load."""

import re
from functools import lru_cache

from docreview.markup.document import Document
from docreview.markup.frontmatter import read_front_matter
from docreview.markup.offsets import OffsetMap

_STRING = r"""(?m)"([^"\n]*)"|'([^'\n]*)'|(?<!\S)#.*|([^\s,\[\]"'-][^\n,\[\]#]*)"""


def front_matter(text: str) -> str:
    """It is found without parsing the rest of the page."""
    document = Document("", "", text, "", OffsetMap())
    read_front_matter(document)
    return document.front_matter.text if document.front_matter else ""


# A config is asked for the same few keys at each link.
@lru_cache(maxsize=256)
def block(text: str, key: str) -> str:
    """The value as it is written, with the lines that continue it."""
    if text.startswith("{\n"):
        indent = text[2:].partition('"')[0]
        text = text.replace(f"\n{indent}", "\n")
    found = re.search(rf"""(?mi)^["']?{key}["']?[ \t]*[:=](.*(?:\n(?:[ \t#\]-].*)?)*)""", text)
    return found[1] if found else ""


@lru_cache(maxsize=256)
def strings(text: str, key: str) -> list[str]:
    """The items of a list, or a lone value."""
    items = ("".join(groups).strip() for groups in re.findall(_STRING, block(text, key)))
    return [item for item in items if item and item not in ("|", ">", ">-")]


def scalar(text: str, key: str) -> str:
    return next(iter(strings(text, key)), "")


def is_true(text: str, key: str) -> bool:
    return scalar(text, key).lower() in ("true", "yes")


@lru_cache(maxsize=64)
def nested(text: str, key: str) -> list[str]:
    """Each plain value of the key, at any depth."""
    return re.findall(rf"""(?mi)^[ \t-]*["']?{key}["']?[ \t]*[:=][ \t]*["']?([^\s"',]*)""", text)
