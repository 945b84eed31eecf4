"""Top-level keys of YAML and TOML, read without a parser: loading one takes longer than checking a page."""

import re

_FRONT_MATTER = r"(?ms)\A\s*(---|\+\+\+)[ \t]*\n(.*?)^\1"
_STRING = r"""(?m)"([^"\n]*)"|'([^'\n]*)'|(?<!\S)#.*|([^\s,\[\]"'-][^\n,\[\]#]*)"""


def front_matter(text: str) -> str:
    found = re.match(_FRONT_MATTER, text)
    return found[2] if found else ""


def block(text: str, key: str) -> str:
    """The value as it is written, with the lines that continue it."""
    found = re.search(rf"""(?mi)^["']?{key}["']?[ \t]*[:=](.*(?:\n(?:[ \t#\]-].*)?)*)""", text)
    return found[1] if found else ""


def strings(text: str, key: str) -> list[str]:
    """The items of a list, or a lone value."""
    items = ("".join(groups).strip() for groups in re.findall(_STRING, block(text, key)))
    return [item for item in items if item and item not in ("|", ">", ">-")]


def scalar(text: str, key: str) -> str:
    return next(iter(strings(text, key)), "")


def is_true(text: str, key: str) -> bool:
    return scalar(text, key).lower() in ("true", "yes")


def nested(text: str, key: str) -> list[str]:
    """Each plain value of the key, at any depth."""
    return re.findall(rf"""(?mi)^[ \t-]*["']?{key}["']?[ \t]*[:=][ \t]*["']?([^\s"',]*)""", text)
