import pytest

from tests.support.pages import blocks_of, links_of, page, prose_of, texts

PROSE = {
    "admonition": ('!!! note "A `b`"\n    One\n    two.\n\n        code\n\nThree.', "A @|One two.|Three."),
    "admonition without a title": ('!!! tip inline end\n\n\tOne é.\n\n???+ x ""\n    Two.', "One é.|Two."),
    "admonition in a list": ("1. One\n\n    !!! note\n\n        Two.\n\n        - Three", "One|Two.|Three"),
    "admonition with a fence": ("!!! note\n    ```\n    a\n\n    b\n    ```\n    One.", "One."),
    "admonition with a table": ("!!! note\n\n    |a|b|\n    |-|-|\n    |c|d|", "a|b|c|d"),
    "code after an admonition": ("!!! note\n    One.\n\nTwo.\n\n    code", "One.|Two."),
    "admonition in code": ("One.\n\n    !!! note\n        code", "One."),
    "tabs": ('=== "A"\n    One.\n=== "B"\n    Two.', "A|One.|B|Two."),
    "blocks": ("/// note | A\n    type: b\n\nOne.\n///", "A|One."),
    "attribute lists": ('[One](a){ .b target="c d" } two\n{: .e }', "One two"),
    "abbreviation": ("*[API]: A b\nOne.", "One."),
    "mkdocstrings": ("::: a.b\n    options:\n      c: d\n\nOne.", "One."),
    "includes": ("{!a/b.md!}\n\n{* ../c.py hl[1] *}\n\nOne.", "One."),
    "docusaurus": ("::::note A b\nOne.\n:::tip[C]{#d}\nTwo.\n:::\n::::", "A b|One.|C|Two."),
    "vitepress and pandoc": ("::: tip A\nOne.\n:::\n::: {.b}\nTwo.\n:::", "A|One.|Two."),
    "shortcode over lines": ('{{< card\n  a="b > c"\n\n  d=`e` >}}\nOne.\n{{< /card >}}', "One."),
    "inline shortcodes": ("A {{< param b >}} {{% c %}}d{{% /c %}}.", "A @ d."),
    "shortcodes on one line": ("{{< note >}}One.{{< /note >}}\n{{< note >}}Two.{{< /note >}}", "One.|Two."),
    "highlight": ('{{< highlight go "a=b" >}}\nc\n\nd\n{{< / highlight >}}\nOne.', "One."),
    "own code shortcode": ('{{< codeFromInline lang="yaml" >}}\n# c\n{{< /codeFromInline >}}\nOne.', "One."),
    "inline highlight": ("A {{< highlight go >}}b{{< /highlight >}}.", "A @."),
    "code tab": ('{{< tab codelang="sh" >}}\na\n{{< /tab >}}\n{{% tab %}}\nOne.\n{{% /tab %}}', "One."),
    "indented shortcodes": ("{{< a >}}\n    {{% b %}}\n    One.\n    {{% /b %}}\n{{< /a >}}", "One."),
    "shortcode in a wrapped sentence": ("One\n{{< a >}}\ntwo.\n{{< b >}}\nThree.", "One @ two.|@|Three."),
    "escaped shortcode": ("Use {{</* a b */>}}.", "Use @."),
    "unclosed shortcode": ("{{< a\n\nOne {{< b >}}.", "{{< a|One @."),
    "liquid": ("{%- if a -%}One{% else %}two{%- endif %} {{ b | c: 'd' }} {% data e %}.", "One two @ @."),
    "liquid in a table": ("|a|b|\n|-|-|\n{% if c %}\n|{{ d | e }}|f|\n", "a|b|@|f"),
    "raw": ("{% raw %}\n```\n{% comment %}\n```\nOne {{ a }}.\n{% endraw %}", "One @."),
    "capture": ("{% capture a %}\nOne.\n{% endcapture %}\n{% include b.html c='d e' %}", "One.|@"),
    "markdoc": ('{% callout a="b" %}\nOne.\n{% /callout %}', "One."),
    "nested directives": (
        "````{a} b\n```{tip} One\n:class: c\n\nTwo.\n```\n```\ncode\n```\n````\nThree.",
        "One|Two.|Three.",
    ),
    "yaml options": ("```{note}\n---\nclass: a\n---\nOne.\n```", "One."),
    "code directives": (":::{code-block} c\na\n:::\n```{math}\nb\n```\n```{r}\nc\n```\nOne.", "One."),
    "version directive": ("```{versionadded} 1.2 One\ntwo.\n```", "One two."),
    "figure": ("```{figure} a.png\n:alt: One\n\nTwo.\n```", "One|Two."),
    "directive in a list": ("- One\n\n  ```{note}\n  Two.\n  ```", "One|Two."),
    "embedded rst": ("```{eval-rst}\n.. note:: One ``a``.\n```\nTwo.", "One @.|Two."),
    "roles": ("{term}`One` {ref}`two <a>` {kbd}`b` {math}`c`.", "One two @ @."),
    "wrapped percent sign": ("About 5\n% of it.\n\n%\n% a", "About 5 % of it."),
    "import in a .md file": ("import A from './a';\n\n<A>\n\n    One {b}.\n\n</A>", "One @."),
    "sentence that starts with import": (
        "First\nimport data from the file.",
        "First import data from the file.",
    ),
}


@pytest.mark.parametrize(("source", "expected"), PROSE.values(), ids=PROSE)
def test_prose(source, expected):
    assert prose_of(source) == expected


def test_a_title_opens_no_section():
    source = '!!! note "A"\n    b'
    assert blocks_of(source) == [("label", "A"), ("paragraph", "b")]
    assert not page(source).headings


def test_references_cross_the_edge_of_an_admonition():
    source = "[a]\n\n!!! note\n    é [b] [c](c.md)\n\n[a]: a.md\n[b]: b.md"
    assert links_of(source) == [("link", "a.md", "a"), ("link", "b.md", "b"), ("link", "c.md", "c")]


def test_snippets():
    source = '--8<-- "a.md:intro"\n\n--8<--\nb.md\n; c.md\n--8<--\n\n```py\n--8<-- "d.py"\n```'
    assert sorted(links_of(source)) == [
        ("include", "a.md", None),
        ("include", "b.md", None),
        ("include", "d.py", None),
    ]


def test_hugo_links():
    source = (
        '[a]({{< ref "a.md#x" >}}) [b] [c](/{{< param v >}}/c) {{% relref d %}}\n\n'
        '{{< figure src="e.png" alt="E" >}}\n\n[b]: {{< relref path="b" >}}'
    )
    assert links_of(source) == [
        ("relref", "a.md#x", "a"),
        ("relref", "b", "b"),
        ("link", "/{{< param v >}}/c", "c"),
        ("relref", "d", None),
        ("image", "e.png", "E"),
    ]


def test_a_fragment_after_a_relref_joins_its_target():
    assert page('[a]({{< relref "b" >}}#c)').links[0].target == "b#c"


def test_myst_links_and_anchors():
    source = (
        "(a)=\n{doc}`b` {ref}`C <c>`\n\n```{toctree}\n:hidden:\n\nd\nE <e>\n```\n\n"
        "```{include} f.md\n```\n\n```{image} g.png\n:name: h\n```"
    )
    assert links_of(source) == [
        ("doc", "b", None),
        ("ref", "c", "C"),
        ("toctree", "d", None),
        ("toctree", "e", "E"),
        ("include", "f.md", None),
        ("image", "g.png", None),
    ]
    assert texts(page(source).anchors) == ["a", "h"]


@pytest.mark.parametrize(
    "source",
    [
        "```{code-block} json\n:caption: a\n[1]\n```",
        "{{< highlight json >}}\n[1]\n{{< /highlight >}}",
        "{% highlight json linenos %}\n[1]\n{% endhighlight %}",
        '<pre><code class="language-json">\n[1]\n</code></pre>',
        '=== "A"\n\n    ```json\n    [1]\n    ```',
    ],
)
def test_code_blocks(source):
    (block,) = page(source).code_blocks
    assert (block.language, block.text, source[block.start]) == ("json", "[1]\n", "[")
