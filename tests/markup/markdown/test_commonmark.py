import subprocess
import sys

import pytest

from docreview.markup.document import OPAQUE
from tests.support.pages import blocks_of, links_of, page, prose_of, texts

PROSE = {
    "indented code": ("One.\n\n    code\n\tmore\n\nTwo.", "One.|Two."),
    "list continuation": ("1. One.\n\n    Two.\n\n        code\n", "One.|Two."),
    "setext": ("Title\n=====\nText\n\nSub\n---\n", "Title|Text|Sub"),
    "closed heading": ("## Title ##\n", "Title"),
    "braces in a heading": ("## GET /users/{id}\n", "GET /users/{id}"),
    "wrapped quote": ("> One\n> two\nthree\n>\n> > Four", "One two three|Four"),
    "alert": ("> [!NOTE]\n> One.", "One."),
    "fence in a quote": ("> ```\n> <b>{{ x }}\n> ```\n> One <b>two</b>.", "One two."),
    "unclosed fence": ("One {{ x }}.\n\n```\n<!-- a\n", "One @."),
    "unclosed fence in a list": ("- ```\n  code\n\nOne <b>two</b>.", "One two."),
    "double backticks": ("A `` ` <b> `` c <i>d</i>.", "A @ c d."),
    "stray backtick": ("- A ` b\n- <b>c</b> `d`", "A ` b|c @"),
    "emphasis": ("A **b _c_** ~~d~~ snake_case_name.", "A b c d snake_case_name."),
    "hard break": ("One  \nTwo\\\nthree", "One|Two three"),
    "break in a cell": ("|one<br>two|\n|-|", "one|two"),
    "tabs": ("-\tOne\ttwo", "One two"),
    "wide": ("🎉 尺 **é** `ü` &eacute; b", "🎉 尺 é @ é b"),
    "footnote": ("One.[^a] Two.\n\n[^a]: Three.\n\n    Four.", "One. Two.|Three.|Four."),
    "link title": ('[One](a.md "not this")', "One"),
    "undefined reference": ("[One][label] and [two].", "One and [two]."),
    "autolinks": ("<https://a.b/c> <me@a.b> https://a.b/c_d_e.", "@ @ @."),
    "alt text": ('One ![An `x` icon](a.png "title") two.\n\nThree.', "One @ two.|An @ icon|Three."),
    "definition list": ("Term\n:   One.\n\n    Two.\n", "Term|One.|Two."),
    "emoji code": ("One\n:tada: two", "One :tada: two"),
    "prices": ("From $5 to $10, or US$3 and $HOME/$USER.", "From $5 to $10, or US$3 and $HOME/$USER."),
    "inline math": ("Let $a_1 * b|c$ and $`x`$ and \\(y^2\\) be.", "Let @ and @ and @ be."),
    "math with a blank line": ("$$\na\n\n= b\n$$\nOne.", "@|One."),
    "math environments": ("\\begin{align}\na\n\\end{align}\n\n\\[\n\\text{b}\n\\]", "@|@"),
    "escaped brackets": ("One \\(two\\) \\[three\\] {x}.", "One (two) [three] {x}."),
    "html block": ('<div class="a">\n    One <b>two</b>\n    `three`.\n</div>', "One two @."),
    "html table": ("<table>\n<tr><td>One</td><td>Two</td></tr>\n</table>", "One|Two"),
    "code in details": ("<details>\n\n    code\n\n</details>", ""),
    "markdown attribute": ("<div markdown>\n\n    One.\n\n</div>", "One."),
    "tag over lines": ('<img\n  src="a.png"\n\n  title="a > b">\n\nOne.', "One."),
    "pre": ("<pre>\na\n\nb\n</pre>\n\nOne <samp>x</samp> <tt>y</tt>.", "One @ @."),
    "script": ("<script>\na < b\n\nc\n</script>\n<style>a{}</style>\nOne.", "One."),
    "comment amid text": ("One <!-- a\n\nb --> two.", "One two."),
    "text after a comment": ("<!-- a --> One **two**.", "One two."),
    "unclosed comment": ("<!-- a\n\nOne.", "<!-- a|One."),
    "comment between rows": ("|a|\n|-|\n|b|\n<!-- c -->\n|d|\n", "a|b|d"),
    "placeholders": ("Use <your-token>, <table> or <code>.\n\nA <code>b</code>.", "Use @, @ or @.|A @."),
    "comparison": ("If a <b, then c > d.", "If a <b, then c > d."),
    "sloppy tag": ('<div class="a"">\nOne.\n</div>', "One."),
    "yaml": ("---\na: é\n\nb: |\n  c d\n...\nOne.", "One."),
    "keys with spaces": ("---\na: b\n\nc d: e\n---\nOne.", "One."),
    "diagram": ('<div class="mermaid">\na\n\nb\n</div>\n\nSee www.a.b/?c=d.', "See @."),
    "toml": ('+++\na = "b"\n\n[c]\nd = 1\n+++\nOne.', "One."),
    "json": ('{\n  "a": "b c"\n}\nOne.', "One."),
    "empty front matter": ("---\n---\nOne.", "One."),
    "broken front matter": ("---\na: [b\nc d: : e\nf g\n---\nOne.", "One."),
    "rules, not front matter": ("---\n\nOne two.\n\n---\n\nThree.", "One two.|Three."),
}


@pytest.mark.parametrize(("source", "expected"), PROSE.values(), ids=PROSE)
def test_prose(source, expected):
    assert prose_of(source) == expected


def test_blocks_have_the_kind_of_their_container():
    kinds = [kind for kind, _ in blocks_of("# a\n\n> # b\n> c\n\n- d\n  - e\n\n|f|\n|-|\n\ng")]
    assert kinds == ["heading", "heading", "quote", "list-item", "list-item", "table-cell", "paragraph"]


@pytest.mark.parametrize("rest", ["", "\n---\n\nTwo.\n"])
def test_unclosed_front_matter_is_reported_and_the_body_is_read(rest):
    document = page(f"---\ntitle: a\n\nOne two.\n{rest}")
    assert document.prose.startswith("One two.\n")
    assert "never closed" in document.problems[0].text


def test_front_matter_is_recorded():
    assert page("---\na: b\n---\n").front_matter.text == "a: b\n"


def test_links_point_at_their_targets():
    source = 'é [a.md](a.md "a.md") [`b`](<b c.md>) [![](d.png)](e(1).md) <a href="f.md">g</a> [h]()'
    assert links_of(source) == [
        ("link", "a.md", "a.md"),
        ("link", "b c.md", "b"),
        ("image", "d.png", ""),
        ("link", "e(1).md", OPAQUE),
        ("link", "f.md", "g"),
        ("link", "", "h"),
    ]


def test_a_definition_gives_one_link():
    source = "é [One][Ref], [ref][] and [REF].\n\n[ref]:\n  a.md 'title'\n[unused]: b.md"
    assert links_of(source) == [("link", "a.md", "One")]
    assert len(page(source).ranges("link-text")) == 3


def test_an_escaped_target_is_decoded():
    (link,) = page("[a](b\\_c.md)").links
    assert (link.target, link.start, link.end) == ("b_c.md", 4, 11)


def test_missing_alt_text_differs_from_empty():
    assert links_of('<img src="a.png"> <img alt="" src=b.png>') == [
        ("image", "a.png", None),
        ("image", "b.png", ""),
    ]


def test_headings_and_anchors():
    document = page('# The `a` b {#c}\n\n## <a name="d"></a>E { .f #g }\n\n<h3 id="h">I</h3>\n\nJ\n{: #k}')
    headings = [(heading.level, heading.title, heading.explicit_id) for heading in document.headings]
    assert headings == [(1, "The a b", "c"), (2, "E", "g"), (3, "I", "h")]
    assert texts(document.anchors) == ["c", "d", "g", "h", "k"]


@pytest.mark.parametrize(
    "info", ["JSON", 'json title="a"', "json{1,3}", "{ .json .annotate }", "json,ignore"]
)
def test_code_blocks(info):
    source = f"- a\n\n  ```{info}\n  [\n   1]\n  ```\n"
    (block,) = page(source).code_blocks
    assert (block.language, block.info, block.text) == ("json", info, "[\n 1]\n")
    assert source[block.start] == "["


def test_indented_code_keeps_markup_as_written():
    document = page("One {{ a }}.\n\n    <b>{{ c }}</b>\n    <!-- d -->\n")
    assert texts(document.code_blocks) == ["<b>{{ c }}</b>\n<!-- d -->\n"]
    assert not document.comments


@pytest.mark.parametrize(
    "comment", ["<!-- X -->", "[//]: # (X)", "{/* X */}", "% X", "{# X #}", "{% comment %}X{% endcomment %}"]
)
def test_comments(comment):
    document = page(f"One.\n\n{comment}\n\nTwo.".replace("X", "docreview-disable"))
    assert [text.strip() for text in texts(document.comments)] == ["docreview-disable"]
    assert document.prose == "One.\nTwo.\n"


def test_a_plain_page_loads_no_dialect():
    script = (
        "import sys; from docreview.markup.formats import read_document;"
        "read_document('a.md', '---\\na: b\\n---\\n# C\\n\\n[d](e) `<f>`\\n\\n```\\n{g} $h\\n```');"
        "print([name for name in sys.modules if 'markup.web' in name or 'dialects' in name])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
