import json

import pytest

from docreview.core.errors import UnreadableError
from docreview.markup.formats import read_document
from tests.support.fuzzing import fuzz
from tests.support.prose import links_of, prose_of, read_checked, written
from tests.support.scanning import scan_text


def notebook(*cells, **options):
    listed = [{"source": source, "metadata": {"source": "no"}, "cell_type": kind} for kind, source in cells]
    return json.dumps({"cells": listed, "nbformat": 4}, **options)


def test_only_markdown_cells_are_prose():
    source = notebook(("raw", "no"), ("markdown", ["It is\n", "set."]), ("code", ["# no"]), ("markdown", []))
    assert prose_of("a.ipynb", source) == "It is set."
    assert [block.text for block in read_checked("a.ipynb", source).code_blocks] == ["no", "# no"]


def test_outputs_are_not_prose():
    output = {"data": {"text/markdown": ["no"]}, "cell_type": "markdown", "source": ["no"]}
    assert prose_of("a.ipynb", json.dumps({"cells": [{"cell_type": "code", "outputs": [output]}]})) == ""


def test_each_cell_stands_alone():
    cells = [("markdown", text) for text in ("One", "two\n```", "three", "")]
    assert prose_of("a.ipynb", notebook(*cells)) == "One / two / three"


@pytest.mark.parametrize("ensure_ascii", [True, False])
@pytest.mark.parametrize("text", ['# T\n\n🎉 "é" \\\\ \t TBD', ["\ud83c x\r\n", "\r\n", "* a\u2028/ TBD"]])
def test_positions_count_in_the_file(text, ensure_ascii):
    source = notebook(("markdown", text), ensure_ascii=ensure_ascii or isinstance(text, list))
    [finding] = scan_text(source, ["placeholder"], "a.ipynb").findings
    assert (finding.line, finding.col, finding.match) == (1, source.index("TBD") + 1, "TBD")


def test_an_escape_maps_as_a_whole():
    document = read_checked("a.ipynb", notebook(("markdown", "a\n\nÉtat 🎉 won’t")))
    assert [written(document, word) for word in ("État", "🎉")] == [r"\u00c9tat", r"\ud83c\udf89"]


def test_headings_links_and_comments():
    text = "# Top\n<!-- note -->\n\n[A](a.md) ![B](attachment:b.png)"
    document = read_checked("a.ipynb", notebook(("markdown", text)))
    assert [heading.title for heading in document.headings] == ["Top"]
    assert links_of(document) == [("link", "a.md", "A")]
    assert [comment.text.strip() for comment in document.comments] == ["note"]


def test_format_3():
    source = json.dumps({"worksheets": [{"cells": [{"cell_type": "markdown", "source": ["Old."]}]}]})
    assert prose_of("a.ipynb", source) == "Old."


def test_broken_json_names_the_line():
    with pytest.raises(UnreadableError, match=r"not valid JSON.*line 2"):
        read_document("a.ipynb", '{"cells": [\n<<<<<<< HEAD\n]}')


@pytest.mark.parametrize("split", [str, lambda text: text.splitlines(keepends=True)])
def test_fuzz(split):
    fragments = [
        '"',
        "\\",
        "`",
        "*",
        "# ",
        "- ",
        "[a](b)",
        "```",
        "&amp;",
        "\r\n",
        "\ud83c",
        "\u2028",
        "\xa0",
    ]
    fuzz("a.ipynb", fragments, wrap=lambda text: notebook(("markdown", split(text)), indent=1))


def test_fuzz_the_json():
    fragments = [*'{}[]",:\\', '"cells":[', '{"cell_type":"markdown","source":"a"}', '"source":']
    fuzz("a.ipynb", fragments, wrap=lambda text: text if len(text) % 2 else json.dumps({"cells": [text]}))
