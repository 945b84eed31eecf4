import pytest

from docreview.config.settings import DEFAULT_RULE_FOLDER
from docreview.core.errors import DocreviewError
from tests.support.parser import record_parses, require_model
from tests.support.scanning import scan_text

RULE = """id = "grammar"
dimension = "style"
kind = "spacy-pattern"
message = "Found {match}."
fix = "Reword it."
"""
IMPACT_AS_VERB = 'tokens = [[{ LOWER = { REGEX = "^impacts?$" }, POS = "VERB" }]]'
SOFTWARE_WANTS = """dependencies = [[
  { RIGHT_ID = "verb", RIGHT_ATTRS = { LEMMA = "want" } },
  { LEFT_ID = "verb", REL_OP = ">", RIGHT_ID = "subject", RIGHT_ATTRS = { DEP = "nsubj", LOWER = "server" } },
]]"""


@pytest.fixture(autouse=True)
def model():
    require_model()


def matches(text, options, scope="prose"):
    rule = f'{RULE}scope = "{scope}"\n[options]\n{options}'
    result = scan_text(text, ["grammar"], files={f"{DEFAULT_RULE_FOLDER}/grammar.toml": rule})
    assert result.skipped == []
    return [(finding.match, finding.line, finding.col) for finding in result.findings]


def test_token_pattern_tells_a_verb_from_a_noun():
    text = "The impact is small.\n\nA `restart` can *impact* your users."
    assert matches(text, IMPACT_AS_VERB) == [("impact", 3, 18)]


def test_dependency_pattern_spans_its_words():
    text = "You want a server. The server always wants a token."
    assert matches(text, SOFTWARE_WANTS) == [("server always wants", 1, 24)]


def test_longest_of_overlapping_matches_wins():
    pattern = 'tokens = [[{ POS = "ADJ", OP = "+" }, { LOWER = "file" }]]'
    assert matches("Open the big old file.", pattern) == [("big old file", 1, 10)]


def test_negated_token_is_decided_by_the_parse():
    pattern = 'tokens = [[{ LOWER = "to" }, { LOWER = "work", POS = "VERB", OP = "!" }]]'
    assert matches("I drive to work. It needs to work.", pattern) == [("to work", 1, 9)]


def test_scope():
    text = "# Upgrades can impact users\n\nRestarts can impact users."
    assert matches(text, IMPACT_AS_VERB, "heading") == [("impact", 1, 16)]


def test_only_sentences_that_could_match_are_parsed(monkeypatch):
    parsed = record_parses(monkeypatch)
    matches("The job runs. It has an impact. The server stops.", f"{IMPACT_AS_VERB}\n{SOFTWARE_WANTS}")
    assert parsed == ["It has an impact.", "The server stops."]


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        ("", "give `tokens` or `dependencies`"),
        ("tokens = [[]]", "no pattern empty"),
        ('tokens = [[{ COLOUR = "red" }]]', "COLOUR"),
        ('tokens = [[{ LOWER = { REGEX = "(" } }]]', "is invalid"),
        ('dependencies = [[{ RIGHT_ID = "verb" }]]', "dependency pattern"),
    ],
)
def test_faulty_pattern(options, problem):
    with pytest.raises(DocreviewError, match=problem):
        matches("Any text.", options)
