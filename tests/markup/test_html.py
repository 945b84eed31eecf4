import pytest

from docreview.core.errors import NotDocumentationError
from tests.support.pages import blocks_of, links_of, page, prose_of, texts

PROSE = {
    "inline tags": ("<P>One <B>t</B>wo\n   <span>three</span>.</P>", "One two three."),
    "omitted end tags": (
        "<p>One<p>Two<ul><li>Three<li>Four</ul><table><tr><td>A<td>B</table>",
        "One|Two|Three|Four|A|B",
    ),
    "text around a block": ("<div>One<div>Two</div>Three<hr/>Four</div>", "One|Two|Three|Four"),
    "code": ("<p>A <code>b <i>c</i></code> <kbd>d</kbd> <var>e</var>.</p><pre>f\n\ng</pre>", "A @ @ @."),
    "script with tags": ('<script>a("<p>b</p>")</script><textarea>c</textarea><p>One', "One"),
    "self-closing script": ('<script src="a"/><p>One</p><script>b</script>', "One"),
    "svg": ("<p>One <svg><text>a</text></svg> two</p>", "One @ two"),
    "entities": ("<p>won&rsquo;t&nbsp;&#x41; AT&T &bogus; so&shy;ft</p>", "won’t A AT&T @ soft"),
    "attributes": ("<p title='a > b' data-c=d hidden>One</p>", "One"),
    "alt text": ('<p>One <img src="a" alt="B &amp; c"> two</p>', "One @ two|B & c"),
    "breaks": ("<p>One<br>Two<br />\nthree</p>", "One|Two three"),
    "bare brackets": ("<p>1 < 2 > 0</p>", "1 < 2 > 0"),
    "declarations": ('<?xml version="1.0"?><!DOCTYPE html><![CDATA[ a > b ]]><p>One<?php a("?") ?>', "One"),
    "custom elements": ("<a-b>One</a-b>\n<a-b>Two <c-d>three</c-d>.</a-b>", "One|Two three."),
    "links side by side": ('<nav><a href="a">One</a><a href="b">Two</a></nav>', "One|Two"),
    "templates": ('---\na: b\n---\n{% if a > b %}<p class="{{ c "d" }}">One {{ e }}.</p>{{ end }}', "One @."),
    "template in a tag": ('<p {% if a > b %}class="c"{% endif %}>One</p>', "One"),
}


@pytest.mark.parametrize(("source", "expected"), PROSE.values(), ids=PROSE)
def test_prose(source, expected):
    assert prose_of(source, "page.html") == expected


def test_block_kinds():
    source = "<title>a</title><h1>b</h1><ul><li><p>c</ul><blockquote><p>d</blockquote><p>e"
    kinds = [kind for kind, _ in blocks_of(source, "page.html")]
    assert kinds == ["label", "heading", "list-item", "quote", "paragraph"]


def test_structure():
    source = (
        '<!-- a --><h2 id="b">C <code>d</code></h2><a name=e></a><a href="f.html#g">H</a><img src="i.png">'
        '<pre class="language-JSON">{&quot;j&quot;: <b>1</b>}</pre>'
    )
    document = page(source, "page.htm")
    assert [(each.level, each.title, each.explicit_id) for each in document.headings] == [(2, "C d", "b")]
    assert (texts(document.comments), texts(document.anchors)) == ([" a "], ["b", "e"])
    assert [(block.language, block.text) for block in document.code_blocks] == [("json", '{"j": 1}')]
    assert links_of(source, "page.htm") == [("link", "f.html#g", "H"), ("image", "i.png", None)]


@pytest.mark.parametrize(
    ("path", "source"),
    [
        ("layouts/list.html", "<p>One {{ .Title }}</p>"),
        ("index.html", '<title>App</title><noscript>Turn it on.</noscript><div id="root"></div>'),
    ],
)
def test_templates_and_shells_are_not_documentation(path, source):
    with pytest.raises(NotDocumentationError):
        page(source, path)
