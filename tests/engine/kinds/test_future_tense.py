import pytest

from tests.support.fixing import fixed, matches
from tests.support.scanning import scan_text

RULE = "future-tense"


@pytest.mark.parametrize(
    "text",
    [
        "It wouldn’t start.",
        "They'd frobnicate it.",
        "I'd rather wait.",
        "The server'll stop.",
        "Option A will fail.",
        "What you look at will change.",
        "# What Will Change",
        "Will the server stop?",
        "It WILL fail.",
        "Yes, it will.",
    ],
)
def test_is_a_hit(text):
    assert len(matches(text, RULE)) == 1


@pytest.mark.parametrize(
    "text",
    [
        "Free will is a myth.",
        "Ask Will about it.",
        "Thanks, Will!",
        "Will's patch is in.",
        "It acts against the will of its owner.",
        "Set the last will message.",
        "You'd already taken it.",
        "She'd been there.",
        "The object is GC'd soon.",
        "Avoid the word “will”.",
        "Read docs/will.md and the would-be plan.",
    ],
)
def test_is_no_hit(text):
    assert matches(text, RULE) == []


def test_the_match_holds_the_words_that_the_suggestion_replaces():
    (finding,) = scan_text("The token will expire.", [RULE]).findings
    assert (finding.col, finding.match, finding.suggestion) == (11, "will expire", "expires")


@pytest.mark.parametrize(
    "sentence",
    [
        "The dialog [will open|opens].",
        "The dialogs [will open|open].",
        "Users [will see|see] a badge.",
        "The list of files [will grow|grows].",
        "The files in the list [will grow|grow].",
        "The keys attached to the lease [will expire|expire].",
        "The server and the client [will reconnect|reconnect].",
        "Each of the nodes [will retry|retries].",
        "Running the tests [will take|takes] a minute.",
        "If you save the files, the editor [will refresh|refreshes].",
        "Pass a function that [will receive|receives] the keys.",
        "It shows where the files [will go|go].",
        "`sync` [will copy|copies] the files.",
        "[You'll see|You see] a badge.",
        "[It'll have|It has] a name.",
        "The status [will be|is] shown.",
        "The files [will also be|are also] deleted.",
        "The job [will automatically stop|automatically stops].",
        "The job [will not stop|does not stop].",
        "The jobs [won't stop|don't stop].",
        "The job [won’t be|isn’t] stopped.",
        "If you save the file, the editor [would close|closes].",
        "To stop it, you [would run|run] this command.",
    ],
)
def test_present_agrees_with_the_subject(sentence):
    before, _, rest = sentence.partition("[")
    change, _, after = rest.partition("]")
    future, present = change.split("|")
    assert fixed(before + future + after, RULE) == before + present + after


@pytest.mark.parametrize(
    "text",
    [
        "The flag will be removed in 4.0.",
        "The flag will be removed.",
        "The flag will stop working in the next release.",
        "Version 5 will drop the flag.",
        "The service will close on Monday.",
        "The flag is deprecated. It will stop working.",
        "# Roadmap\n\nThe server will scale.",
        "We will fix it.",
        "A larger cache would help.",
        "If the disk were full, the job would stop.",
        "You will want a backup.",
        "The job will have finished.",
        "The job will be running.",
        "The job will open the file and read it.",
        "The jobs will stop and be deleted.",
        "The data will change.",
        "Kubernetes will restart it.",
        "The files that the tool reads will change.",
        "Changes to the files that use it will fail.",
        "If you click Save the dialogs will close.",
        "It takes a list of names that will change.",
        "The job will **not** stop.",
        "Will the job stop?",
    ],
)
def test_no_suggestion_when_unsure_or_when_the_future_is_real(text):
    assert fixed(text, RULE) == text
