import pytest

from tests.support.pages import links_of, page, prose_of, texts

PROSE = {
    "imports": ("import {\n  A,\n\n  B } from 'c'\nimport D from \"e\"\n\nOne.", "One."),
    "export with JSX": ("export const A = () => (\n  <p>Don't\n\n  go</p>\n);\n\nOne.", "One."),
    "brace in a string": ("export const a = '{';\n\nOne.", "One."),
    "import in a fence": ("```js\nimport a from 'b'\n```\nOne.", "One."),
    "nested components": (
        "<A>\n    <B c='d'>\n        One\n        two.\n\n        - Three\n    </B>\n</A>",
        "One two.|Three",
    ),
    "no indented code": ("One.\n\n    Two.", "One.|Two."),
    "indented fence": ("<A>\n  One:\n      ```js\n  a {\n\n      ```\n  Two.\n</A>", "One:|Two."),
    "components on a line each": ("<A>One</A>\n<A>Two</A>", "One|Two"),
    "component in a sentence": ("<A>One</A> two\n<B.C d>three</B.C>.", "One two three."),
    "link over lines": ('One\n<Link to="a">\n  two\n</Link>\nthree.', "One two three."),
    "components named as elements": ("<Table>One</Table>\n\n<Script>Two</Script>", "One|Two"),
    "props": ('<A {...b} c={<D e="}" />} f={`${g}>`} h="i > j">One.</A>', "One."),
    "expressions": ("One {a.b}{' '}two {c ? '}' : {d}}.", "One @ two @."),
    "expression over lines": ("{a.map((b) => (\n  <li>{b}</li>\n\n))}\nOne.", "@|One."),
    "apostrophe in a comment": ("{/* don't } */}\nOne.", "One."),
    "escaped brace": ("One \\{two\\} \\<three>.", "One {two} <three>."),
    "unclosed brace": ("One { two.\n\nThree.", "One { two.|Three."),
    "fragment": ("<>\nOne.\n</>", "One."),
    "mdx-code-block": (
        "```mdx-code-block\nimport A from 'a';\n<A>\n```\nOne.\n```mdx-code-block\n</A>\n```",
        "One.",
    ),
    "math": ("$$\n\\frac{a}{b\n$$\n\nOne $c_{d}$.", "@|One @."),
    "code component": ('<Code lang="js">\na\n\nb\n</Code>\n\nOne.', "One."),
}


@pytest.mark.parametrize(("source", "expected"), PROSE.values(), ids=PROSE)
def test_prose(source, expected):
    assert prose_of(source, "page.mdx") == expected


@pytest.mark.parametrize("suffix", ["{#a}", "\\{#a}", "\\{#a\\}", "{/* #a */}"])
def test_heading_ids(suffix):
    (heading,) = page(f"## One {suffix}", "page.MDX").headings
    assert (heading.title, heading.explicit_id) == ("One", "a")


def test_links():
    source = (
        "import A from './_a.mdx'\nimport B from './b'\n\n<Link to=\"c\">C</Link> <img src={d} alt={e} />"
    )
    assert links_of(source, "page.mdx") == [
        ("include", "./_a.mdx", None),
        ("link", "c", "C"),
        ("image", "{d}", "{e}"),
    ]


def test_an_indented_fence_loses_its_indentation():
    assert texts(page("<A>\n    ```py\n    if a:\n      b\n    ```\n</A>", "page.mdx").code_blocks) == [
        "if a:\n  b\n"
    ]
