"""Reads the descriptions and summaries of an API as Markdown."""

import re
from collections.abc import Iterable

from docreview.markup.builder import DocumentBuilder
from docreview.markup.document import Document
from docreview.markup.embedding import Excerpt, embed_markdown
from docreview.markup.openapi.fields import is_prose
from docreview.markup.scalars import Scalar, check_json, json_scalar, json_strings

_YAML_VERSION = re.compile(
    r"""\A(?:\s*+(?:#|---|%).*+)*+\s*+\{|^["']?(?:openapi|swagger)["']?\s*:""", re.MULTILINE
)
# One line that Markdown would leave as it is.
_NO_MARKUP = re.compile(r"[^\W\d_](?:[^\n\\`*_\[<&~|${:]++|:(?= ))*+")


def read_description(path: str, source: str) -> Document | None:
    """None if the file has no `openapi` or `swagger` key at its top level."""
    builder = DocumentBuilder(path, "openapi", source)
    scalars: Iterable[Scalar] | None = None
    if path.lower().endswith(".json"):
        scalars = _json_prose(source)
    elif _YAML_VERSION.search(source):
        from docreview.markup.openapi.yamlfile import yaml_prose

        scalars = yaml_prose(builder.document)
    if scalars is None:
        return None
    for scalar in scalars:
        _add(builder, scalar)
    document = builder.finish()
    # Each renderer makes up its own anchors and addresses, so a relative link can't be checked.
    document.links = [link for link in document.links if "://" in link.target]
    return document


def _json_prose(source: str) -> list[Scalar] | None:
    is_description, strings = False, []
    for keys, start, end in json_strings(source):
        if start < end and is_prose(keys):
            strings.append((start, end))
        elif keys in (["openapi"], ["swagger"]) and start < end:
            is_description = True
    if not is_description:
        return None
    check_json(source)
    return [json_scalar(source, *string) for string in strings]


def _add(builder: DocumentBuilder, scalar: Scalar) -> None:
    written = builder.source[scalar.start : scalar.end]
    if written.split() == scalar.value.split() and _NO_MARKUP.fullmatch(scalar.value.rstrip()):
        # Most descriptions are like this, and starting the Markdown reader for each is slow.
        builder.open("paragraph")
        builder.text(scalar.start, scalar.end)
    else:
        excerpt = Excerpt(builder.source)
        scalar.add_to(excerpt)
        embed_markdown(builder, excerpt)
