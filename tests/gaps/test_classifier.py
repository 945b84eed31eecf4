from pathlib import Path

import pytest

from docreview.gaps.classifier.classify import classify
from docreview.gaps.passages import corrected
from tests.gaps.reviews import suggestion
from tools.gaps.measure import scores


@pytest.mark.parametrize("name", ["working", "held_out", "fresh"])
def test_it_meets_its_targets_on_comments_that_the_model_was_not_trained_on(name):
    gap_or_not, dimension = scores(Path(__file__).parent / "comments" / f"{name}.jsonl")
    assert gap_or_not >= 0.9
    assert dimension >= 0.8


@pytest.mark.parametrize(
    ("before", "after", "topic"),
    [
        ("Stop in order to rest.", "Stop to rest.", "wordy"),
        ("The token will expire.", "The token expires.", "tense"),
        ("The key is checked by the server.", "The server checks the key.", "passive"),
        ("Set it to false.", "Set it to `false`.", "code-font"),
        ("Turn on SSO.", "Turn on single sign-on (SSO).", "acronym"),
        ("Click [here](log.md).", "See [Logging](log.md).", "link-text"),
        ("See [Install](a.md).", "See [Install](setup/a.md).", "broken-link"),
        ("![](a.png)", "![The 3 parts](a.png)", "alt-text"),
        ("Open the flie.", "Open the file.", "spelling"),
        ("You cannot undo it.", "You can't undo it.", "term"),
        ("The limit is 100.", "The limit is 500.", None),
        ("It is stored in Germany.", "It is stored in Ireland.", None),
        ("Compression is on.", "Compression is off.", None),
        ("You can undo it.", "You can't undo it.", None),
        ("It syncs.", "It syncs whenever the laptop joins a trusted network.", None),
        ("It syncs.", "It syncs.", None),
    ],
)
def test_a_bare_suggestion_is_read_from_its_edit(before, after, topic):
    assert classify(suggestion(after), before).draft.topic == (topic or "")


@pytest.mark.parametrize(
    ("body", "passage", "phrase", "fixed"),
    [
        (
            suggestion("To start, sign in."),
            "In order to start, sign in.",
            "In order to",
            "To start, sign in.",
        ),
        (suggestion("Then run it."), "Then simply run it.", "simply", "Then run it."),
        (suggestion("It allows one."), "It allow one.", "It allow one", "It allows one."),
        (suggestion("Set `max_age`."), "Set `max_ag`.", "max_ag", "Set `max_age`."),
        (
            suggestion("It is optional and defaults to on."),
            "It is optionnal and default to on.",
            "optionnal",
            "It is optional and default to on.",
        ),
        ("s/whitelist/allowlist/", "Edit the whitelist.", "whitelist", "Edit the allowlist."),
        ("We say “sign in”, not “log in.”", "Log in first.", "log in", "Sign in first."),
        ("Use repository instead of repo here", "Clone the repo now.", "repo", "Clone the repository now."),
        ("It's macOS, not MacOS.", "Use MacOS.", "MacOS", "Use macOS."),
        ("typo: receive", "You recieve it.", "recieve", "You receive it."),
        ('Drop "obviously".', "Obviously, it works.", "obviously", "It works."),
        ('> "Clone" is jargon\n\n"repo" → "repository"', "Clone the repo.", "repo", "Clone the repository."),
    ],
)
def test_the_offending_words_and_their_correction(body, passage, phrase, fixed):
    draft = classify(body, passage).draft
    assert (draft.phrase, corrected(passage, draft)) == (phrase, fixed)


def test_a_word_too_common_to_flag_is_no_phrase():
    assert classify('It is unclear what "it" refers to.', "Then it stops.").draft.phrase == ""


@pytest.mark.parametrize("unit", ["`", '"', "a ", "[", "<!--", "```\n", "\n", "x", "a -> ", "\0"])
def test_a_huge_comment_on_a_huge_line_is_still_read(unit):
    assert classify("Typo.\n\n" + suggestion(unit * 100_000), unit * 1_000_000).remark.prose.startswith(
        "Typo"
    )
