import pytest

from docreview.engine.fixes import apply_suggestions
from tests.support.parser import require_model
from tests.support.vale import findings_of, matches_of

EXISTENCE = "extends: existence\n"
SWAP = "extends: substitution\nmessage: Use '%s' for '%s'.\nignorecase: true\n"
HEADINGS = "extends: capitalization\nscope: heading\n"


@pytest.mark.parametrize(
    ("options", "text", "expected"),
    [
        ("tokens: [on, 1.10]", "Go on, On, onto 1.10 and `on`.", ["on", "1.10"]),
        ("ignorecase: yes\nnonword: true\ntokens: ab", "A cAB.", ["AB"]),
        (
            "raw: ['\\bis ', '(not )?']\ntokens: [done, set]",
            "It is not done, is set, set.",
            ["is not done", "is set"],
        ),
        ("append: true\nraw: [' now']\ntokens: [go]", "We go now, or go.", ["go now"]),
        ("tokens: ['[A-Z]{3}']\nexceptions: [API]", "The API and SDK.", ["SDK"]),
        ("limit: 2\ntokens: [so]", "Try so, so and so.", ["so", "so"]),
        ('nonword: true\ntokens: [\'"[^"]+"\']', 'One " here.\n\nOne " there, "this".', ['" there, "']),
        ("nonword: true\ntokens: [’]", "It’s, it's.", ["’"]),
        ("tokens: [in order to]", "Go in order\nto, in order to.", ["in order to"]),
        ("tokens: ['(?<!see.*)it']", "Use it, see to it.", ["it"]),
        ("tokens: ['\\p{Lu}{2}[[:digit:]][\\w-.]+']", "Use ÉA1-b.c here.", ["ÉA1-b.c"]),
        (
            "tokens: ['a(?i)b|c', '(?<x>z)\\k<x>', '\\x{e9}t\\x{e9}']",
            "aB Ab C zz été",
            ["aB", "C", "zz", "été"],
        ),
        ("raw: ['^So']", "So one\nSo two", ["So"]),
        ("raw: ['(?m)^So']", "So one\nSo two", ["So", "So"]),
        ("scope: raw\nraw: ['\\]\\(http:']", "See [a](http://example.com).", ["](http:"]),
        ("tokens: ['([A-Z]+[a-z]+[A-Z]+)+']", "Use AsyncIO.", ["AsyncIO"]),
    ],
)
def test_existence(options, text, expected):
    assert matches_of(EXISTENCE + options, text) == expected


@pytest.mark.parametrize(
    ("swap", "text", "fixed"),
    [
        ("utilize: use", "Utilize it, or utilize this.", "Use it, or use this."),
        ("'(\\w+)ise': $1ize", "We realise it.", "We realize it."),
        ("do not: don't", "Do not go.", "Don't go."),
        ("url: URL", "The url, the URL, not --url or a.url", "The URL, the URL, not --url or a.url"),
        ("old: new", "An old one.", "A new one."),
        ("kill: stop|end", "We kill it.", None),
        ("fireman: firefighter(s)", "The fireman left.", None),
        ("it is: it's", "See what it is.", None),
        ("old way: new way", "The old **way**.", None),
        ("url: URL", "---\nslug: the url\n---\n", None),
    ],
)
def test_a_substitution_suggests_only_what_is_safe(swap, text, fixed):
    findings = findings_of(f"{SWAP}swap:\n  {swap}", text)
    assert findings
    assert apply_suggestions(text, findings) == (fixed or text)


def test_a_substitution_names_its_choices_and_passes_each():
    rule = f"{SWAP}swap:\n  - 'ok(?:ay)?': OK|okay"
    assert [f.message for f in findings_of(rule, "OK, okay, ok.")] == ["Use 'OK or okay' for 'ok'."]


def test_mere_advice_is_no_suggestion():
    (finding,) = findings_of(
        "extends: substitution\nmessage: Consider '%s'.\nswap: {big: large}", "A big one."
    )
    assert (finding.message, finding.suggestion) == ("Consider 'large'.", None)


def test_occurrence_counts_in_each_part():
    rule = "extends: occurrence\nmessage: '%d commas, 100%%'\nscope: sentence\ntoken: ','\nmax: 1"
    (finding,) = findings_of(rule, "One, two. Three,\nfour, five.\n\n- a, b, c\n")
    assert (finding.line, finding.col, finding.message) == (1, 16, "2 commas, 100%")


def test_occurrence_can_ask_for_something_on_the_page():
    rule = "extends: occurrence\nscope: raw\ntoken: '(?m)^owner:'\nmin: 1"
    assert [f.line for f in findings_of(rule, "# Title\n\nText.\n")] == [1]
    assert findings_of(rule, "---\nowner: me\n---\n") == []


def test_repetition():
    rule = "extends: repetition\nalpha: true\nignorecase: true\ntokens: ['[^\\s]+']\nexceptions: [had had]"
    assert matches_of(rule, "The\nthe end had had 1 1 `a` `a`\n\nend\n\nend") == ["The\nthe"]


def test_consistency_flags_from_where_both_have_appeared():
    rule = "extends: consistency\neither: {advisor: adviser, grey: gray}"
    assert [f.line for f in findings_of(rule, "An advisor, grey.\n\nAn adviser, grey.\n\nAn advisor.")] == [
        3,
        5,
    ]


def test_conditional_needs_the_definition_first():
    rule = "extends: conditional\nfirst: '\\b[A-Z]{3}\\b'\nsecond: '\\(([A-Z]{3})\\)'\nexceptions: [API]"
    text = "The WHO API.\n\nThe World Health Organization (WHO) says so. The WHO and the UNO."
    assert [(f.line, f.match) for f in findings_of(rule, text)] == [(1, "WHO"), (3, "UNO")]


@pytest.mark.parametrize(
    ("options", "right", "wrong"),
    [
        ("match: $sentence", "Set up `Thing` on a Linux host", "Set Up"),
        ("match: $sentence", "1. First step", "first of the many long steps here"),
        ("match: $sentence\nindicators: [':']", "Note: This", "Note This"),
        ("match: $sentence\nexceptions: [Visual Studio]", "Use Visual Studio", "Use Visual Basic"),
        ("match: $sentence\nexceptions: [Linux]", "On Linux", "On linux"),
        ("match: $sentence\nprefix: '^[a-z]\\) '", "a) First", "a) first"),
        ("match: $title", "The Lord of the API-Rings", "The lord Of Rings"),
        ("match: $title\nstyle: Chicago", "Work with Files", "Work With Files"),
        ("match: $lower", "quiet", "Loud"),
        ("match: $upper", "LOUD", "Quiet"),
        ("match: '^Step \\d'", "Step 1", "First"),
    ],
)
def test_capitalization(options, right, wrong):
    assert matches_of(HEADINGS + options, f"# {right}\n\n# {wrong}\n\nNot A Heading\n") == [wrong]


def test_metric():
    rule = (
        "extends: metric\nformula: math.sqrt(words / sentences) + heading.h2\ncondition: '> 2 && words < 9'"
    )
    assert [f.message for f in findings_of(rule, "## A\n\nOne two three four.")] == ["Not 3.00."]
    assert findings_of(rule, "One two three four.") == findings_of(rule, "## A") == []


def test_readability():
    rule = "extends: readability\nmetrics: [Flesch-Kincaid, SMOG]\ngrade: 8"
    assert (
        len(findings_of(rule, "Organizational interoperability necessitates comprehensive documentation."))
        == 1
    )
    assert findings_of(rule, "The cat sat on the mat.") == []


def test_sequence():
    require_model()
    rule = """extends: sequence
message: "'%[2]s' follows '%[1]s'."
ignorecase: true
tokens:
  - tag: MD
  - pattern: ^be$
  - {tag: RB, negate: true}
"""
    text = "It should be quick. It can be very slow. To be fair."
    assert [(f.match, f.message) for f in findings_of(rule, text)] == [
        ("should be quick", "'be' follows 'should'.")
    ]


def test_a_sequence_skips_words_towards_its_pattern():
    require_model()
    rule = "extends: sequence\ntokens: [{tag: JJS, skip: 1}, {pattern: ^of$}, {pattern: times, skip: 1}]"
    text = "He is the best player of all times. She is the best young tennis player of all times."
    assert matches_of(rule, text) == ["best player of all times"]


PAGE = """---
title: x title
---

# x top

## x second

First x. Then x.

- x item

  x more

> x quote

| x head |
|---|
| x cell |

![x alt](a.png)

```
x code
```
"""


@pytest.mark.parametrize(
    ("scope", "lines"),
    [
        ("text", [2, 5, 7, 9, 9, 11, 13, 15, 17, 19, 21]),
        ("heading", [5, 7]),
        ("heading.h2", [7]),
        ("paragraph", [9, 9, 13]),
        ("sentence", [9, 9, 13]),
        ("[list, blockquote]", [11, 15]),
        ("table.header", [17]),
        ("table.cell", [19]),
        ("alt", [21]),
        ("text.frontmatter.title", [2]),
        ("~heading & ~table & ~paragraph", [2, 11, 15, 21]),
        ("raw", [2, 5, 7, 9, 9, 11, 13, 15, 17, 19, 21, 24]),
        ("comment", []),
    ],
)
def test_scopes(scope, lines):
    assert [f.line for f in findings_of(f"{EXISTENCE}scope: {scope}\ntokens: [x]", PAGE)] == lines
