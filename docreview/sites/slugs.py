"""How generators turn a heading into an anchor."""

import re
import unicodedata
from collections.abc import Iterable


def github(title: str) -> str:
    """Also the rule of Docusaurus, Hugo and MyST."""
    lower = title.lower()
    if lower.isascii():
        return re.sub(r"[^\w -]", "", lower).replace(" ", "-")
    kept = (c for c in lower if c in " -_" or unicodedata.category(c)[0] in "LM" or c.isdecimal())
    return "".join(kept).replace(" ", "-")


def python_markdown(title: str) -> str:
    return re.sub(r"[-\s]+", "-", re.sub(r"[^\w\s-]", "", _ascii(title)).strip().lower())


def docutils(title: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", _ascii(title).lower()).lstrip("-0123456789").rstrip("-")


def asciidoctor(title: str, prefix: str, separator: str) -> str:
    words = re.split(r"[ .-]+", prefix + re.sub(r"[^\w .-]", "", title.lower()))
    if not separator:
        return "".join(words)
    slug = re.sub(f"{re.escape(separator)}+", lambda _: separator, separator.join(words))
    slug = slug.removesuffix(separator)
    return slug if prefix else slug.removeprefix(separator)


def letters(text: str) -> str:
    """What is left of a title or an anchor under any generator's rule."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKD", text).lower())


def numbered(slugs: Iterable[str], separator: str = "-", first: int = 1) -> set[str]:
    """The slugs, with a number after each one that repeats."""
    taken: set[str] = set()
    next_number: dict[str, int] = {}
    for slug in slugs:
        name = slug
        while name in taken:
            number = next_number.get(slug, first)
            next_number[slug] = number + 1
            name = f"{slug}{separator}{number}"
        taken.add(name)
    return taken


def _ascii(text: str) -> str:
    return unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
