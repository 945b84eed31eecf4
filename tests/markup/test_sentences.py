import pytest

from docreview.markup.formats import read_document


def sentences(text):
    document = read_document("page.md", text)
    return [document.prose[start:end].replace("\ufffc", "CODE") for start, end in document.sentences]


@pytest.mark.parametrize(
    "expected",
    [
        ["Use a store, e.g. Redis or etcd.", "It works."],
        ["Install version 3.11.2 first.", "Then run it."],
        ["It needs v2.1.", "Older ones fail."],
        ["It runs on .NET 8.", ".NET 6 is too old."],
        ["It takes 1.5 s.", "Then it stops."],
        ["Wait 1.5 s. before you retry."],
        ["Wait 3 min. or more."],
        ["The answer is no.", "Try again."],
        ["See no. 5 in the list."],
        ["It stops.", "(The log says why.)", "Restart it."],
        ["It stops (see the log.) and waits."],
        ['It prints "Done."', "Close it."],
        ["It stores keys.", "etcd is its name."],
        ["Is it safe?", "etcd says so."],
        ["Add files, folders, etc. to the list."],
        ["Add files, folders, etc.", "Then commit."],
        ["Ask Dr. Lee."],
        ["Wait... then retry."],
        ["保存します。", "閉じます。"],
    ],
    ids=" ".join,
)
def test_boundaries(expected):
    assert sentences(" ".join(expected).replace("。 ", "。")) == expected


def test_a_hard_wrap_ends_no_sentence():
    assert sentences("It reads the\nfile. It\nstops.") == ["It reads the file.", "It stops."]


def test_a_full_stop_in_code_ends_no_sentence():
    assert sentences("Run `a. B` now. `c` follows.") == ["Run CODE now.", "CODE follows."]


def test_each_heading_item_and_cell_is_a_sentence():
    assert sentences("# Title\n\n- one\n- two\n\n| a | b |\n|-|-|\n") == ["Title", "one", "two", "a", "b"]
