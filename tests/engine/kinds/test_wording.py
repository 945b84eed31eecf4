import pytest

from tests.support.fixing import matches
from tests.support.scanning import scan_text

TEAM_RULE = """
id = "team"
dimension = "style"
kind = "existence"
message = "m"
fix = "f"
[[options.contexts]]
words = ["set up"]
"""


@pytest.mark.parametrize(
    ("context", "expected"),
    [
        ("after = 'the'", ["set up"]),
        ("after = 'he'", []),
        ("not_after = '^'", ["set up"]),
        ("before = 'is'", ["set up"]),
        ("before = 'i'", []),
        ("not_before = 'is'", ["Set  up"]),
        ("through = 'it \\w+'", ["Set  up it now"]),
    ],
)
def test_a_context_sees_whole_words_of_the_sentence(context, expected):
    files = {"docreview-rules/team.toml": TEAM_RULE + context}
    result = scan_text("The set up is done. Set  up it now.", ["team"], files=files)
    assert [finding.match for finding in result.findings] == expected


@pytest.mark.parametrize("text", ["in\xa0order\xa0to", "IN ORDER TO", "in *order* to", "in order   to"])
def test_a_phrase_is_found_however_it_is_typed(text):
    assert matches(f"Stop {text} rest.", "wordy") == [text]


@pytest.mark.parametrize("text", ["simply-typed", "docs/simply", "simply.md", "simply_run", "`simply`"])
def test_part_of_a_name_is_no_word(text):
    assert matches(f"Use {text} here.", "filler") == []


@pytest.mark.parametrize(
    "text",
    [
        "# Build a TODO app",
        "Add a todo. Each todo has a title.",
        "Todo: a type with a title.",
        "The TODO marker flags work.",
        "Press [Insert] to overwrite.",
        "Call 555-XXX-XXXX.",
        "It generates lorem ipsum text.",
        "The release is coming soon to all regions.",
    ],
)
def test_talk_of_placeholders_is_none(text):
    assert matches(text, "placeholder") == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ask [Insert name here] first.", "[Insert name here]"),
        ("It fails (FIXME: say why).", "FIXME"),
        ("The limit for this is TBD and may change.", "TBD"),
        ("It has a limit of TBD requests.", "TBD"),
        ("| a |\n|-|\n| tbd |", "tbd"),
        ("todo: write this", "todo"),
    ],
)
def test_placeholders(text, expected):
    assert matches(text, "placeholder") == [expected]


def test_a_long_sentence_starts_at_its_first_word_and_counts_no_punctuation():
    words = " - ".join(["word"] * 25)
    assert matches(f"Stop. ({words}.)", "sentence-length") == []
    assert matches(f"Stop. (`a` {words}.)", "sentence-length") == [f"`a` {words}.)"]


def test_limits_are_options():
    assert matches("One two three.", "sentence-length", config="rules.sentence-length.max = 2")
    assert matches("word " * 151, "paragraph-length") and not matches("word " * 150, "paragraph-length")


def test_an_acronym_is_flagged_once_unless_the_page_explains_it():
    text = "The RBAC layer checks it. Then RBAC logs it."
    assert matches(text, "undefined-acronym") == ["RBAC"]
    for explanation in ("It has role-based access control.", "See [RBAC](a.md).", "*[RBAC]: Roles"):
        assert matches(f"{text}\n\n{explanation}", "undefined-acronym") == []
