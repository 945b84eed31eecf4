import pytest

from docreview.config.load import load_config
from docreview.core.errors import DocreviewError
from docreview.core.trees import MemoryTree
from docreview.engine.catalog import Catalog
from docreview.engine.patterns import pattern_problem, vetting_patterns
from tests.support.scanning import scan_text

RUNAWAYS = r"""
(a+)+$
(a*)*b
(\w+\s?)+$
(?:\w+\s*)*:
(a|a)*b
(a|aa)+$
(?:ab|a|b)+c
(?:.*,)+x
(x+x+)+y
(?:\s|\n )+\s*(?:a?|b?)(?:(?:c?|d?)e)+f
^(([a-z])+.)+[A-Z]([a-z])+$
(?:\d{1,3},?)+x
(\w{1,20}\s?){1,20}!
(a?){30}a{30}
(?=(a+)+b)a
(?>(a+)+b)
(?i)(?:a+b|A+B)+c
(.*a){12}
(.*a){3}b
.*.*.*x
.*foo.*bar.*baz
\w*\w*\w*!
"""
SAFE = r"""
(?:\w+\s)+
(?:\w+\s+)*\w+
(?:[^,]+,){1,}\s\w+\s(?:and|or)
(?:\b[A-Z][a-z]+ )+\(([A-Z]{3,5})\)
(?:\b\w+\b\s*)+!
(?:\w++\s?)+$
(?:(?>\w+)\s?)+$
"(?:[^"\\]|\\.)*"
^\s*(.*?)\s*$
(?:\d{3})+
(?:\d{1,3}\.){3}\d{1,3}
[\w.+-]+@\w+(?:\.\w+)+
\w+\s+\w+\s+\w+\s+\w+
(?:a+b|A+B)+c
(?:(?!end).)*end
(?:foo|bar|baz)+
.{0,80}a.{0,80}b.{0,80}c
\b(\w+)\s+\1\b
except.*:\s*\n\s*pass
(?<!:[^ ]+?):\s\p{Lu}
"""
RULE = """id = "ours"
dimension = "style"
kind = "existence"
message = "No."
fix = "Cut it."

[options]
"""


@pytest.mark.parametrize("pattern", RUNAWAYS.strip().split("\n"))
def test_refuses_a_pattern_that_could_run_away(pattern):
    assert "could run away" in pattern_problem(pattern)


@pytest.mark.parametrize("pattern", SAFE.strip().split("\n"))
def test_accepts_an_ordinary_pattern(pattern):
    assert pattern_problem(pattern) is None


def test_ignoring_case_can_make_a_pattern_run_away():
    assert "could run away" in pattern_problem("(?:a+b|A+B)+c", True)


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        ("patterns = [\n  'fine',\n  '(\\w+\\s?)+$',\n]", "10: the pattern .* could run away"),
        ('patterns = [\n  "(\\\\w+)+x",\n]', "9: the pattern .* could run away"),
        ("patterns = ['(open']", "8: the pattern `.open` is invalid"),
        ("patterns = ['a{99999999999}']", "8: the pattern .* is invalid"),
        ("patterns = ['\\p{Nonsense}']", "8: the pattern .* is invalid"),
        (
            "[[options.contexts]]\nwords = ['a']\nafter = '(b+)+'",
            "10: `contexts`: the pattern .* could run away",
        ),
    ],
)
def test_a_team_rule_is_refused_with_its_file_and_line(options, problem):
    with pytest.raises(DocreviewError, match=f"^docreview-rules/ours.toml:{problem}"):
        scan_text("Text.", files={"docreview-rules/ours.toml": RULE + options})


def test_a_pattern_in_the_config_is_refused_too():
    with pytest.raises(DocreviewError, match=r"^docreview.toml:2: the pattern .* could run away"):
        scan_text("Text.", files={"docreview.toml": "[rules.hype]\npatterns = ['(a+)+b']"})


def test_no_built_in_pattern_could_run_away():
    catalog = Catalog(load_config(MemoryTree({})))
    with vetting_patterns():
        checks = [rule.build() for rule in catalog.values()]
    assert len(checks) == len(catalog) > 0
