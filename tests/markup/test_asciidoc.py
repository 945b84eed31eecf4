import pytest

from tests.support.fuzzing import fuzz
from tests.support.prose import links_of, prose_of, read_checked
from tests.support.scanning import scan_text

HEADER = [
    ("= Title\nWill Lee <w@x.org>\nv1.0, 2020: Draft\n:toc:\n\nText", "Title / Text"),
    ("= Title\n:a: one \\\n  two\n////\nnote\n\nmore\n////\n\nText", "Title / Text"),
    ("= Title\nThis is a sentence.", "Title / This is a sentence."),
    (":description: It will run\n:!sectids:\n:will!:\nText", "Text"),
    ("---\ntitle: x\n---\n= Title\n\nText", "Title / Text"),
]
BLOCKS = [
    ("Run:\n----\ncode\n\n== code\n----\nEnd.", "Run: / End."),
    ("....\ncode\n....\n\n++++\nraw\n++++\n\n```js\ncode\n```\nEnd.", "End."),
    ("------\n----\ncode\n----\n------\nEnd.", "End."),
    (
        "====\nA.\n\n=====\nB.\n=====\n====\n****\nC.\n****\n____\nD.\n____\n--\nE.\n--",
        "A. / B. / C. / D. / E.",
    ),
    ("[NOTE]\n====\nA.\n[source]\n----\n====x\n----\n====", "A."),
    ("[source,sh]\ncode\nmore\n\n[literal]\n* code\n\n[stem]\n--\ncode\n--\nEnd.", "End."),
    ("[comment]\nhidden\n\n[comment]\n--\nhidden\n\nmore\n--\nEnd.", "End."),
    ("A.\n\n  code\ncode\n\n\tcode\n\n[normal]\n  B.", "A. / B."),
    ("NOTE: One\nwraps.\n\n[TIP]\nTwo.\n\n[made-up]\nThree.", "One wraps. / Two. / Three."),
    (".A title\n[source]\n.Another\n----\ncode\n----\n\n...and so on", "A title / Another / ...and so on"),
    ("[quote, Will Lee, A book]\nSaid.\n\n[verse]\n____\n  One\n\n* two\n____", "Said. / One / * two"),
    ("> One\n> wraps.\n>\n> Two.", "One wraps. / Two."),
    ("A.\n\n'''\n\n<<<\n\n* * *\n\ntoc::[]\n\nvideo::x[youtube]\n\nB.", "A. / B."),
    ("It is\n// note\nset.", "It is set."),
    ("ifdef::will[]\nA.\nendif::will[]\n\nifeval::[{a} > 1]\nB.\nendif::[]", "A. / B."),
    ("ifdef::a[One line.]\n\nifndef::a[:b: c d]\n\nIt is\nifdef::a[now]\nset.", "One line. / It is now set."),
    ("Title\n=====\n\n== Closed ==\n\n## Hashes", "Title / Closed / Hashes"),
    ("made-up::x[Some words here]\n\nmade-up::x[a=b]", "Some words here / □"),
]
LISTS = [
    (
        "* one\n  wraps\n** two\n- [x] three\n. four\n1. five\n\n  * six",
        "one wraps / two / three / four / five / six",
    ),
    (". Run:\n+\n----\ncode\n----\n+\nAfter.\n. Next\n\n  code", "Run: / After. / Next"),
    ("* A\n+\n[NOTE]\nB\n* C\n+\nimage::x.png[]\n* D", "A / B / C / D"),
    (
        "a:: One\nb::\n  Two\n  wraps.\nc:::\n\n  Three.\nd;; Four",
        "a / One / b / Two wraps. / c / Three. / d / Four",
    ),
    ("`--will`::\n* item", "□ / item"),
    ("Use std::vector, or `a:: b` here.", "Use std::vector, or □ here."),
    ("<1> One\n<.> Two", "One / Two"),
    (
        "Steps:\n* one\n* two\n\nIt ended in\n2020. Then more.",
        "Steps: / one / two / It ended in 2020. Then more.",
    ),
]
TABLES = [
    ("|===\n|a|b\n2+|one\nwraps\n\nmore ^.^s|c \\| d\n|===", "a / b / one wraps / more / c | d"),
    ("|===\na|* item\n\n----\ncode\n----\nl|code\nm|code\n// |hidden\n|end\n|===", "item / □ / □ / end"),
    ('[cols="1m,2a"]\n|===\n|Key |Use\n\n|code\n|Run:\n\n  code\n|===', "Key / Use / □ / Run:"),
    (
        '[cols="m,2*"]\n|===\n.2+|code |a |b\n|c |d\n|code 2+|e\n|code |f |g\n|===',
        "□ / a / b / c / d / □ / e / □ / f / g",
    ),
    ("|===\na|\n!===\n!a !b\n!===\n|c\n|===", "a / b / c"),
    (',===\na,"b, c"\n,===\n\n:===\nd:e\n:===\n\n[format=csv]\n|===\nf,g\n|===', "a / b, c / d / e / f / g"),
    ("[separator=¦]\n|===\n¦a|b ¦c\ninclude::rows.adoc[]\n|===", "a|b / c"),
]
INLINE = [
    (
        "It is *set* by _the\nagent_, un**der**st__oo__d, #so# [.role]#now#.",
        "It is set by the agent, understood, so now.",
    ),
    ("`a b`, ``c``d, `+e`f+`, +g h+, ++i++, +++<b>+++, pass:q[j k], $$l$$", "□, □d, □, □, □, □, □, □"),
    (
        "2 * 3 + 4, snake_case_x, C++ and C++, #1 or #2, $5 or $6",
        "2 * 3 + 4, snake_case_x, C++ and C++, #1 or #2, $5 or $6",
    ),
    ("\"`Quoted`\" and '`so`', it`'s ``a```'s", "“Quoted” and ‘so’, it’s □’s"),
    ('"`code` is first" and `a`\'s', '"□ is first" and □\'s'),
    ("{will} is{nbsp}set{empty}. {url}[Text] {url}/will/x \\{a} \\*b*", "□ is set. Text □ □ *b*"),
    ("It isfootnote:[See https://x[this].] set.footnote:id[]", "It is set. / See this."),
    (
        'https://x/_a_#b#[Text^] link:a.pdf["A, b",window=_blank] mailto:a@b[Us,Hi] <https://x>',
        "Text A, b Us <□>",
    ),
    ("<<will>>, <<will,Text>>, xref:a.adoc#b[], a << b >> c", "□, Text, □, a << b >> c"),
    ("kbd:[Ctrl+C] btn:[Try again] menu:File[Save] icon:x[] stem:[a b]", "□ □ □ □ □"),
    ("[[will]]A anchor:b[]((term))(((hidden, words))) indexterm:[a b]", "A term"),
    ("It is +\nset. H~2~O &amp; x^2^ won&#8217;t", "It is set. H2O & x2 won’t"),
    ("Two `job`s and `y` run", "Two □s and □ run"),
    ("[%hardbreaks]\nFirst\nSecond is\nset.", "First / Second is set."),
    ("It is image:a b.png[A cog] set", "It is set / A cog"),
    ("An `unclosed [mark and *more", "An `unclosed [mark and *more"),
]


@pytest.mark.parametrize(("source", "prose"), [*HEADER, *BLOCKS, *LISTS, *TABLES, *INLINE])
def test_prose(source, prose):
    assert prose_of("page.adoc", source) == prose
    assert prose_of("page.adoc", source + "\n") == prose


def test_headings_and_their_ids():
    source = "= A\n\n[#b.role]\n== The `b`\n\n[[c,C]]\n// note\n=== C\n\n== D [[d]]\n\n[discrete]\n== E\n"
    headings = [(h.level, h.title, h.explicit_id) for h in read_checked("page.adoc", source).headings]
    assert headings == [(1, "A", None), (2, "The b", "b"), (3, "C", "c"), (2, "D", "d"), (2, "E", None)]


def test_anchors():
    source = "[[a]]\nx\n\n[source#b,sh]\nx\n\n[id=c]\nx [[d]] anchor:e[] [#f]*x*\n\n"
    source += "* [[[g,1]]] x\n\n[[h]] x `[[i]]x` `+[[no]]+`\n"
    assert [anchor.text for anchor in read_checked("page.adoc", source).anchors] == list("abcdefghi")


def test_links():
    source = (
        "xref:m:a.adoc#x[A] <<b>> <<c.adoc#,C>> link:{base}/d.pdf[] link:++e_f.html++[E] image:g.png[]\n"
        "`xref:no.adoc[]` \\xref:no.adoc[] \\<<no>>\n\n"
        'image::h.png["A, b",200]\n\nimage::i.png[width=5,alt=I]\n\ninclude::partial$j.adoc[]\n'
        "include::no.adoc[opts=optional]\n\n----\ninclude::{dir}/k.py[]\n\\include::no[]\n----\n"
    )
    assert links_of(read_checked("page.adoc", source)) == [
        ("xref", "m:a.adoc#x", "A"),
        ("xref", "b", None),
        ("xref", "c.adoc#", "C"),
        ("link", "{base}/d.pdf", None),
        ("link", "e_f.html", "E"),
        ("image", "g.png", None),
        ("image", "h.png", "A, b"),
        ("image", "i.png", "I"),
        ("include", "partial$j.adoc", None),
        ("include", "{dir}/k.py", None),
    ]


def test_a_sample_loses_its_callouts_and_has_no_language_if_it_is_rewritten():
    source = "[,json]\n----\n[1, // <1>\n 2] <2>\n----\n\n[source,json,subs=+attributes]\n----\n{a}\n----\n"
    blocks = read_checked("page.adoc", source).code_blocks
    assert [(block.language, block.text) for block in blocks] == [("json", "[1, \n 2] \n"), ("", "{a}\n")]


def test_a_comment_suppresses_a_finding():
    source = "= Title\n// docreview-disable placeholder\n\nTBD\n// docreview-enable\nTBD\n"
    assert [finding.line for finding in scan_text(source, ["placeholder"], "page.adoc").findings] == [6]


def test_fuzz():
    inline = (
        "* ** _ ` `+ + ++ # ^ \\ \" ' {a} {sp} [ ] [[a]] << >> , (( )) :: | a| .2+| &amp; https://a".split()
    )
    inline += ["footnote:[", "xref:a[", "image:a[", "link:", " +\n"]
    lines = ["----", "====", "--", "////", "|===", ",===", "```", "// ", "= ", "* ", ".", "+", "> ", ":a: "]
    lines += ["[source]", "[verse]", '[cols="a,m"]', "ifdef::a[", "include::a[]", "NOTE: "]
    fuzz("page.adoc", [*inline, *[f"\n{x}" for x in lines], *[f"\n{x}\n" for x in lines]], rounds=1500)
