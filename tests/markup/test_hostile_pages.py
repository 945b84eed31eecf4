"""Limits and fuzzing for the Markdown, MDX, HTML and DITA readers."""

import pytest

from docreview.core.errors import UnreadableError
from docreview.markup.formats import read_document
from tests.support.fuzzing import PROBE, fuzz

TAGS = [
    *"< > </ /> = \" ' <p> </p> <div> </div> <li> <b> </b> <h2> </h2> <br>".split(),
    *"<code> </code> <pre> </pre>".split(),
    *"<!-- --> <![CDATA[ ]]> <? ?> <script> </script> </a> <A> </A> <A/> &amp; &#10; &nbsp; & <td>".split(),
    *"{ } {{ }} {{< >}} {{% %}} {% %} {# #} {/* */} --- https://a.b/c".split(),
    *['<a href="a">', f'<img src="a" alt="{PROBE}">', "{% comment %}", "{% endcomment %}", "{% else %}"],
    *["{{< highlight a >}}", "{{< /highlight >}}", '{{< ref "a" >}}', "{{< figure src=a alt=b >}}"],
]
MARKDOWN = [
    *TAGS,
    *"` `` * ** _ [ ] ]( ) ![ [a] [^a] | \\ $ $$ \\( \\) {#a} {ref}` (a)= +++ === ~~~ ``` ::: ///".split(),
    *[
        "\n# ",
        "\n> ",
        "\n- ",
        "\n1. ",
        "\n    ",
        "\n: ",
        "\n% ",
        "\n[a]: b\n",
        "\n[^a]: ",
        "\n|a|b|\n|-|-|\n",
    ],
    *["\n```\n", "\n```{note} ", "\n```{toctree}\n", "\n:::tip ", "\n:::{figure} a\n:alt: ", "\n:::\n"],
    *["\n!!! note\n    ", '\n=== "a"\n\n\t', "\n--8<--\n", "\nimport a from 'b.md'\n", "\nexport const a = "],
]
DITA = [
    *"<p/> <!--a--> <?a?> &amp; &a; &#233; <ph/> <![CDATA[<]]>".split(),
    *["<codeph>a</codeph>", "<codeblock>a</codeblock>"],
    *[f"<{name}>{PROBE} <b>é</b></{name}>" for name in ("p", "title", "fn", "li", "xref", "indexterm")],
    f'<image href="é"><alt>{PROBE}</alt></image>',
    "<p conref='a>b'/>",
]


@pytest.mark.parametrize(("path", "fragments"), [("a.md", MARKDOWN), ("a.mdx", MARKDOWN), ("a.html", TAGS)])
def test_fuzz(path, fragments):
    fuzz(path, fragments, rounds=2000)


def test_fuzz_dita():
    fuzz("a.dita", DITA, wrap=lambda body: f"<topic>{body}</topic>")


@pytest.mark.parametrize(
    ("path", "opener"),
    [
        ("a.md", ">"),
        ("a.md", "- "),
        ("a.md", "<div>"),
        ("a.mdx", "<A>\n"),
        ("a.html", "<div>"),
        ("a.html", "<span>"),
        ("a.dita", "<p>"),
    ],
)
def test_deep_nesting_is_refused(path, opener):
    with pytest.raises(UnreadableError, match="nested deeper"):
        read_document(path, opener * 50_000 + "One.</A></span>")


@pytest.mark.parametrize("path", ["a.md", "a.html"])
@pytest.mark.parametrize(
    "item", ["<p>One ", "<li>One ", "<tr><td><p>One ", "<dt><b>One ", "<a name=a>One ", "<br>One "]
)
def test_omitted_end_tags_are_not_nesting(path, item):
    assert read_document(path, item * 500 + "</p></li></a></b>").prose.count("One") == 500


@pytest.mark.parametrize("path", ["a.md", "a.mdx", "a.html"])
@pytest.mark.parametrize(
    "opener", ["[", "[a](", "<a ", '<a b="', "<!--", "{", "{{< a ", "{% a ", "$a ", "\\("]
)
def test_unclosed_markup_hides_no_prose(path, opener):
    assert read_document(path, f"One {opener * 3000}\n\nThe end.").prose.endswith("The end.\n")
