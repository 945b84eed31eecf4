"""Input that would take a quadratic reader hours. The tests only need to finish."""

import json

import pytest

from docreview.core.errors import UnreadableError
from docreview.markup.formats import read_document

API = "openapi: 3.0.0\ndescription: "


@pytest.mark.parametrize(
    ("path", "opening", "unit"),
    [
        *[("a.rst", "", unit) for unit in ("word ", "*a ", "``a ", ":r:`a ", "|a ", "[", "a:")],
        *[
            ("a.adoc", "", unit)
            for unit in ("word ", "*a ", "`a ", "[", "<<a ", "a:", "link:a[", "((a ", "{a")
        ],
        *[("a.txt", "", unit) for unit in ("word ", "`a b c d ")],
        ("a.yaml", API, "word "),
    ],
)
def test_a_long_line_of_unclosed_markers_is_read_to_its_end(path, opening, unit):
    source = opening + "Start " + unit * (200_000 // len(unit)) + " end"
    assert read_document(path, source).prose.endswith(" end\n")


@pytest.mark.parametrize(
    ("path", "source"),
    [
        pytest.param("a.rst", "- " * 50_000 + "a", id="rst lists"),
        pytest.param("a.rst", ".. note:: " * 50_000 + "a", id="rst directives"),
        pytest.param("a.rst", "".join(" " * n + "a\n\n" for n in range(200)), id="rst quotes"),
        pytest.param("a.adoc", "".join("=" * n + "\n" for n in range(4, 200)), id="asciidoc blocks"),
        pytest.param("a.ipynb", "[" * 50_000, id="notebook"),
        pytest.param("a.yaml", API + "[" * 50_000, id="yaml flow"),
        pytest.param("a.yaml", API + "\n" + "- " * 50_000, id="yaml block"),
        pytest.param("a.json", json.dumps({"openapi": "3.0.0"})[:-1] + ',"a":' + "[" * 50_000, id="json"),
    ],
)
def test_deep_nesting_is_refused(path, source):
    with pytest.raises(UnreadableError, match=r"nested deeper|nesting depth"):
        read_document(path, source)
