import pytest

from tests.support.fuzzing import fuzz
from tests.support.prose import links_of, prose_of, read_checked
from tests.support.scanning import scan_text

LITERALS = [
    ("Run this::\n\n    it will run\n\nDone.", "Run this: / Done."),
    ("Run this ::\n\n  code\n\n::\n\n  code\n\nDone.", "Run this / Done."),
    ("Run this::\n    code\n\nDone.", "Run this: / Done."),
    ("Run::\n\n\tcode\n\n\tmore\n\nDone.", "Run: / Done."),
    ("Mail::\n\n> code\n> more\n\nDone.", "Mail: / Done."),
    ("Nothing follows::\n\nDone.", "Nothing follows: / Done."),
    ("- Item::\n\n    code\n\n  After.\n- Next", "Item: / After. / Next"),
    ("1. Item\n   wraps::\n\n      code\n\n2. Next", "Item wraps: / Next"),
    (".. note:: Run::\n\n      code\n\n   After.", "Run: / After."),
    (".. note:: Run::\n\n      code\n\nAfter.", "Run: / After."),
    (">>> print('x')\nit will print\n\nDone.", "Done."),
    ("For example:\n\n   >>> run()\n   output\n\nDone.", "For example: / Done."),
    (".. code-block:: python\n   :linenos:\n   :caption: app.py\n\n   code\n\nDone.", "Done."),
    (".. code:: sh\n   :caption: Start the job\n\n   code", "Start the job"),
    (".. math::\n\n   a will b\n\n.. raw:: html\n\n   <b>raw text</b>\n\n.. index:: single: a b c", ""),
    (".. parsed-literal::\n\n   code\n\n.. testcode::\n\n   code\n\n.. mermaid::\n\n   a --> b", ""),
    (".. http:example:: curl\n\n   GET /jobs HTTP/1.1", ""),
]
STRUCTURE = [
    ("=====\n Top\n=====\nText.\n\nNext\n----\nMore.\n\n----\n\nEnd.", "Top / Text. / Next / More. / End."),
    ("* one\n  wraps\n* two\n\n  - inner\n\n#. auto\n#. (b) text", "one wraps / two / inner / auto / text"),
    ("A. Einstein was\na physicist.", "A. Einstein was a physicist."),
    ("-\tone\n\twraps\n-\ttwo", "one wraps / two"),
    ("term : classifier\n   Meaning\n   wraps.\nnext\n   More.", "term / Meaning wraps. / next / More."),
    ("Intro.\n\n   Quoted\n   text.\n\nEnd.", "Intro. / Quoted text. / End."),
    ("| one\n| two\n  wraps\n|\n|   three", "one / two wraps / three"),
    (
        ":Author: Ana\n:param int will: The name\n   wraps.\n:type will: str\n:rtype: bool",
        "Ana / The name wraps.",
    ),
    (":param x: Use :func:`f` here.\n:raises `Bad`: If so.", "Use □ here. / If so."),
    ("-a  All.\n--will=FILE, -w FILE  One\n    wraps.\n--long\n    Below.", "All. / One wraps. / Below."),
    ("-1 is the default\nvalue.", "-1 is the default value."),
    ("..\n   comment\n\n   more\n\nText.\n\n..\n\n   Quote.", "Text. / Quote."),
    (".. TODO: not a directive\n.. todo:: Write it.", "Write it."),
    (".. [1] One\n   wraps.\n.. [CIT] Two.\n\nSee [1]_ and [CIT]_.", "One wraps. / Two. / See and □."),
    (
        ".. |name| replace:: The *name*\n.. |c| unicode:: U+A9 .. will\n.. _a: https://x\n__ https://y",
        "The name",
    ),
]
DIRECTIVES = [
    (".. note:: One\n   wraps.\n   :class: x\n\n   Two.", "One wraps. / Two."),
    (".. NOTE::\n   Straight below.\n\n   .. tip:: Inner.", "Straight below. / Inner."),
    (".. admonition:: A title\n   :class: x\n\n   Body.", "A title / Body."),
    (".. deprecated:: 2.0 Use that\n   instead.", "Use that instead."),
    (".. deprecated-removed:: 3.1 3.3\n   Gone.", "Gone."),
    (".. function:: f(a,\n              will)\n   :noindex:\n\n   Body.", "Body."),
    (".. option:: --will <x>\n\n   Body.\n\n.. automodule:: will\n   :members:", "Body."),
    (".. made-up:: some-name\n   :flag: a b\n\n   Body.", "Body."),
    (".. made-up:: This is a sentence.\n\n.. made-up::\n   Below.", "This is a sentence. / Below."),
    (".. tabs::\n\n   .. tab:: Linux\n\n      Body.\n\n   .. code-tab:: py\n\n      code", "Linux / Body."),
    (".. only:: html\n   Straight below.", "Straight below."),
    (".. figure:: a.png\n   :width: 5\n\n   Caption.\n\n   Legend.", "Caption. / Legend."),
    (".. glossary::\n   :sorted:\n\n   one\n   two\n      Meaning.", "one / two / Meaning."),
    (".. toctree::\n   :maxdepth: 2\n\n   will\n   A title <would>", "A title"),
    (
        '.. csv-table:: T\n   :header: "A", B\n\n   "x, y\n   z", w\n   1, "``c``"',
        "T / A / B / x, y z / w / 1 / □",
    ),
]
TABLES = [
    (
        "=== =====\nA   B\n=== =====\nx   one\n    wraps past the border\ny   two\n=== =====\n\nEnd.",
        "A / B / x / one wraps past the border / y / two / End.",
    ),
    ("====  ====\n尺寸  size\nab    cd\n====  ====", "尺寸 / size / ab / cd"),
    ("==  ==  ==\nspans   c\n------  --\na   b   c\n==  ==  ==", "spans / c / a / b / c"),
    (
        "+-----+-----+\n| a b | one |\n| c   | two |\n+=====+=====+\n| d   | e   |\n+-----+-----+",
        "a b c / one two / d / e",
    ),
    ("+------+-----+\n| 尺寸 | one |\n| 📦 x | two |\n+------+-----+", "尺寸 📦 x / one two"),
    ("+----+-----+\n| 尺寸 | one |\n| x  | two |\n+----+-----+", "尺寸 x / one two"),
    ("+---+---+\n| a | b |\n| c +---+\n| d | e |\n+---+---+\n| spans |\n+-------+", "a c d / b / e / spans"),
    ("+---------+---+\n| ``a|b`` | c |\n| ``d     |   |\n| e``     |   |\n+---------+---+", "□ □ / c"),
    (
        "+--------+\n| Run::  |\n|        |\n|   code |\n+--------+\n| - a    |\n| - b    |\n+--------+",
        "Run: / a / b",
    ),
]
INLINE = [
    ("It is *set* by **the\nagent**.", "It is set by the agent."),
    ("Use ``a\nb``, `c`, :code:`d e` and `f`:math:.", "Use □, □, □ and □."),
    ("``*`` and ``a`b`` and ```x``` and ``\\``.", "□ and □ and □ and □."),
    ("2 * 3, a*b, (*), *args and snake_case_ x", "2 * 3, a*b, (*), *args and snake_case x"),
    (r"\*not\* ``list``\ s and a\_ b", "*not* □s and a_ b"),
    (":ref:`will`, :ref:`the\ntitle <will>`, :py:meth:`~a.b`, :pep:`8`", "□, the title, □, □"),
    (":term:`a term`, :abbr:`LIFO (last in)`, :guilabel:`Try again`", "a term, LIFO (last in), □"),
    (":made-up:`some words here` and :made-up:`a-name`", "some words here and □"),
    (
        "`a phrase`_, `text <https://x/y_>`__, name__, |sub|_ and _`a target`",
        "a phrase, text, name, □ and a target",
    ),
    ("See https://x.org/a_/b*c now, __init__ and a | b | c", "See □ now, __init__ and a | b | c"),
    ("Two ``job``s and x=``y`` run", "Two □s and x=□ run"),
    ("使用``will``命令", "使用□命令"),
    ("An ``unclosed literal and *more", "An ``unclosed literal and *more"),
]


@pytest.mark.parametrize(("source", "prose"), [*LITERALS, *STRUCTURE, *DIRECTIVES, *TABLES, *INLINE])
def test_prose(source, prose):
    assert prose_of("page.rst", source) == prose
    assert prose_of("page.rst", source + "\n") == prose


def test_heading_levels_follow_the_order_of_first_use():
    document = read_checked("page.rst", "===\nA\n===\n\nThe ``b``\n=========\n\nC\n-\n\nD\n=\n")
    assert [(h.level, h.title) for h in document.headings] == [(1, "A"), (2, "The b"), (3, "C"), (2, "D")]


def test_links():
    source = (
        ":doc:`../a` :ref:`Text <b>` :download:`c.zip` `D <d.html>`_ :external:ref:`no` :ref:`!no`\n\n"
        ".. toctree::\n   :glob:\n\n   e/*\n   F <f>\n\n.. include:: g.rst\n.. include:: <isonum.txt>\n"
        ".. literalinclude:: h.py\n.. image:: i.png\n.. figure:: j.png\n   :alt: A chart\n"
        ".. |k| image:: k.png\n.. _l: https://l.org\n.. _m: l_\n"
    )
    assert links_of(read_checked("page.rst", source)) == [
        ("doc", "../a", None),
        ("ref", "b", "Text"),
        ("include", "c.zip", None),
        ("link", "d.html", "D"),
        ("toctree", "e/*", None),
        ("toctree", "f", "F"),
        ("include", "g.rst", None),
        ("include", "h.py", None),
        ("image", "i.png", None),
        ("image", "j.png", "A chart"),
        ("image", "k.png", None),
        ("link", "https://l.org", None),
    ]


def test_anchors():
    source = ".. _a:\n.. _b c:\n\n.. _`d: e`:\n\n.. note::\n   :name: f\n\n   _`g`\n\n.. _no:\n   https://x\n"
    assert [a.text for a in read_checked("page.rst", source).anchors] == ["a", "b c", "d: e", "f", "g"]


def test_a_code_block_starts_at_its_first_line():
    document = read_checked(
        "page.rst", "- a\n\n  .. code-block:: JSON\n     :linenos:\n\n     {\n\n      }\n"
    )
    [block] = document.code_blocks
    assert (block.language, block.text, document.lines.number(block.start)) == ("json", "{\n\n }\n", 6)


def test_fields_at_the_top_are_front_matter():
    assert read_checked("page.rst", ":orphan:\n\nText.\n").front_matter.text == ":orphan:\n"


def test_a_finding_in_a_wrapped_cell_has_its_own_column():
    source = "+------+------+\n| 尺寸 | Size |\n| x    | TBD  |\n+------+------+\n"
    [finding] = scan_text(source, ["placeholder"], "page.rst").findings
    assert (finding.line, finding.col, finding.match) == (3, 10, "TBD")


def test_a_comment_suppresses_a_finding():
    source = ".. docreview-disable-next-line placeholder\n\nTBD\n\nTBD\n"
    assert [finding.line for finding in scan_text(source, ["placeholder"], "page.rst").findings] == [5]


def test_fuzz():
    inline = '* ** ` `` `_ _ __ | \\ :ref:` :x: < > [1]_ [#] :: : https://a , "'.split()
    lines = [".. ", ".. _a:", ".. note:: ", ".. code::", ".. csv-table::", ".. toctree::", ".. image:: "]
    lines += [".. deprecated:: ", "   :name: ", "- ", "1. ", "-a  ", "| ", ">>> ", "====", "== ==", "+--+--+"]
    fuzz("page.rst", [*inline, *lines, *[f"\n{line}" for line in lines]], rounds=1500)
