"""OpenAPI and Swagger descriptions, in YAML or JSON."""

import re

from docreview.core.errors import NotDocumentationError
from docreview.markup.document import Document

_VERSION = r"""(?:openapi|swagger)["']?\s*:\s*["']?[234]\.\d"""


def read(path: str, source: str) -> Document:
    # Every YAML and JSON file of a project comes here, so the rest loads only for likely ones.
    if ("openapi" in source or "swagger" in source) and re.search(_VERSION, source):
        from docreview.markup.openapi.reader import read_description

        if document := read_description(path, source):
            return document
    raise NotDocumentationError("not an OpenAPI description")
