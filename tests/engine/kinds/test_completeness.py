import json

import pytest

from tests.support.fixing import matches


def notebook(*cells):
    listed = [{"cell_type": kind, "metadata": {}, "source": [text]} for kind, text in cells]
    return json.dumps({"cells": listed, "metadata": {}, "nbformat": 4, "nbformat_minor": 5}, indent=1)


@pytest.mark.parametrize(
    ("path", "page", "content"),
    [
        ("page.md", "## Empty\n\n{}\n\n<a id='b'></a>\n\n## Full\n\nText.\n", "{{< include 'a.md' >}}"),
        ("page.mdx", "## Empty\n\n{}\n\n## Full\n\nText.\n", "<Table />"),
        ("page.rst", "Empty\n=====\n\n{}\n\n.. _b:\n\nFull\n====\n\nText.\n", ".. automodule:: shop"),
        ("page.adoc", "== Empty\n\n{}\n\n[#b]\n== Full\n\nText.\n", "include::a.adoc[]"),
        (
            "page.html",
            "<section><h2>Empty</h2>{}</section><section><h2>Full</h2><p>Text.</p></section>",
            "<video></video>",
        ),
    ],
)
def test_a_section_is_empty_until_it_has_content_of_any_kind(path, page, content):
    (match,) = matches(page.format(""), "empty-section", path)
    assert "Empty" in match
    assert matches(page.format(content), "empty-section", path) == []


def test_a_code_cell_fills_a_section():
    first, last = ("markdown", "## Empty"), ("markdown", "## Full\n\nText.")
    assert matches(notebook(first, last), "empty-section", "page.ipynb") == ["## Empty"]
    assert matches(notebook(first, ("code", "run()"), last), "empty-section", "page.ipynb") == []


@pytest.mark.parametrize(
    "text",
    [
        "## 4. Repeat step 2 for each node\n\n## 5. Finish\n\nDone.",
        "## Options\n\n<!-- START -->\n<!-- END -->\n",
    ],
)
def test_a_step_or_a_generated_section_needs_no_text(text):
    assert matches(text, "empty-section") == []


@pytest.mark.parametrize(
    ("path", "page", "alt"),
    [
        ("page.md", "![{}](flow.png)", "The flow"),
        ("page.md", "<img src='flow.png' {}>", "alt='The flow'"),
        ("page.mdx", "<img src='flow.png' {} />", "alt={caption}"),
        ("page.html", "<img {} src='flow.png'>", "alt=''"),
        ("page.rst", ".. image:: flow.png\n{}", "   :alt: The flow\n"),
        ("page.adoc", "image::flow.png[{}]", "The flow"),
        (
            "page.dita",
            "<topic id='a'><title>A</title><body><image href='flow.png'>{}</image></body></topic>",
            "<alt>Flow</alt>",
        ),
    ],
)
def test_an_image_needs_alt_text(path, page, alt):
    assert matches(page.format(""), "alt-text", path) == ["flow.png"]
    assert matches(page.format(alt), "alt-text", path) == []


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("## http-proxy\n## proxy\n\nThe proxy to use.", 0),
        ("## Get [the file](https://example.com/a)\n\n## Run\n\nRun it.", 0),
        ("## Run\n\nRun it.\n\n###### Made by Cobra on 7-Jun-2019", 0),
        ("## Install\n## Run\n\nRun it.", 1),
        ("## The methods below are of use only in some special cases\n\n## Clear\n\nIt clears.", 0),
    ],
)
def test_a_heading_may_share_its_section_or_say_it_all(text, count):
    assert len(matches(text, "empty-section")) == count
