import pytest

from docreview.core.errors import UnreadableError
from tests.support.pages import links_of, page, prose_of, texts

PROSE = {
    "phrases": ("<p>É <uicontrol>b</uicontrol>\n  <b>c</b> <filepath>d</filepath>.</p>", "É b c @."),
    "keys": ('<p>One <keyword keyref="a"/> <xref href="b.dita"/>.</p>', "One @ @."),
    "steps": ("<steps><step><cmd>One</cmd><info>Two</info></step></steps>", "One|Two"),
    "unknown element": ("<special>One</special><special>Two</special>", "One|Two"),
    "unknown phrase": ("<p>One <special>two</special> three<ul><li>Four</li></ul></p>", "One two three|Four"),
    "cdata": ("<p>One <![CDATA[<two> &amp;]]></p><codeblock><![CDATA[a]]></codeblock>", "One <two> &amp;"),
    "entities": ("<p>A&nbsp;&amp;&#233; &product;.</p>", "A &é @."),
    "footnote": ("<p>One<fn>Three.</fn> two.</p>", "One two.|Three."),
    "not shown": (
        "<p>One<indexterm>a</indexterm> <draft-comment>b</draft-comment><?c d?>two.</p>",
        "One two.",
    ),
    "bracket in an attribute": ('<p props="a>b">One</p><screen>c</screen>', "One"),
    "alt text": ('<p>One <image href="a.png"><alt>Three</alt></image> two.</p>', "One @ two.|Three"),
}


@pytest.mark.parametrize(("body", "expected"), PROSE.values(), ids=PROSE)
def test_prose(body, expected):
    assert prose_of(f"<topic><body>{body}</body></topic>", "page.dita") == expected


def test_structure():
    document = page(
        '<task id="a"><title>B</title><!-- c --><section id="d"><title>E</title><fig><title>F</title></fig>'
        '<codeblock outputclass="language-xml">&lt;g<b>/</b><![CDATA[>]]></codeblock></section></task>',
        "page.dita",
    )
    assert [(heading.level, heading.title) for heading in document.headings] == [(1, "B"), (2, "E")]
    assert (texts(document.anchors), texts(document.comments)) == (["a", "d"], [" c "])
    assert [(block.language, block.text) for block in document.code_blocks] == [("xml", "<g/>")]


def test_links():
    source = (
        '<topic>é<xref href="a.dita#a/b">A</xref><xref scope="external" href="c"/><p conref="d.dita#d/e"/>'
        '<image href="f.png"/><image href="g.png"><alt/></image></topic>'
    )
    assert links_of(source, "page.dita") == [
        ("link", "a.dita#a/b", "A"),
        ("include", "d.dita#d/e", None),
        ("image", "f.png", None),
        ("image", "g.png", ""),
    ]


def test_a_map_gives_links():
    source = "<map><topicref href='a.dita'><topicref href='b.dita'/></topicref></map>"
    assert links_of(source, "all.ditamap") == [("link", "a.dita", None), ("link", "b.dita", None)]


def test_the_declared_encoding_gives_way_to_the_decoded_text():
    assert prose_of('<?xml version="1.0" encoding="UTF-16"?><p>É</p>', "page.dita") == "É"


def test_entities_are_never_expanded(tmp_path):
    other = tmp_path / "other.txt"
    other.write_text("words from outside")
    entities = f'<!ENTITY a "<b>Name</b>"><!ENTITY c SYSTEM "{other.as_uri()}">'
    assert prose_of(f"<!DOCTYPE p [{entities}]><p>&a; and &c;</p>", "page.dita") == "@ and @"


@pytest.mark.parametrize("value", ["&a;&a;", "&#38;a;", "a" * 2000])
def test_entities_that_could_multiply_are_refused(value):
    with pytest.raises(UnreadableError, match="entity expansion refused"):
        page(f'<!DOCTYPE p [<!ENTITY a "a"><!ENTITY b "{value}">]><p id="&b;"/>', "page.dita")


def test_malformed_xml_names_the_place():
    with pytest.raises(UnreadableError, match="mismatched tag at line 2, column 6"):
        page("<topic>\n<p></topic>", "page.dita")
