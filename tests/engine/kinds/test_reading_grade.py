import subprocess
import sys
import textwrap

import pytest

from docreview.config.load import load_config
from docreview.core.trees import MemoryTree
from docreview.engine.catalog import Catalog
from docreview.engine.examples import run_example
from docreview.engine.rule import Example
from tests.support.fixing import matches
from tests.support.scanning import scan_text

RULE = "reading-grade"


def dense(count, topic="configuration"):
    """Sentences of ten words each."""
    return " ".join(
        f"Organizational authentication necessitates comprehensive administrative {topic} of interoperable"
        f" infrastructure n{number}."
        for number in range(count)
    )


def graded(before, after):
    rule = Catalog(load_config(MemoryTree({})))[RULE]
    result = run_example(rule, Example(text=after.pop("page.md"), path="page.md", files=after, before=before))
    assert not result.skipped
    return [(finding.path, finding.line) for finding in result.findings]


def test_scan_grades_only_when_asked_and_only_pages_of_100_words():
    assert RULE not in {finding.rule for finding in scan_text(dense(10)).findings}
    assert [
        len(matches(text, RULE)) for text in (dense(10), dense(9), "Open the file and read it. " * 30)
    ] == [1, 0, 0]


def test_a_page_that_gains_100_words_is_graded_at_its_new_text():
    old = "# Guide\n\nThis old sentence is by far the longest of them all, " + "and long " * 9 + "too.\n\n"
    assert graded({"page.md": old}, {"page.md": old + dense(10)}) == [("page.md", 5)]
    assert graded({"page.md": old}, {"page.md": old + dense(9)}) == []


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({"page.md": dense(20)}, {"page.md": textwrap.fill(dense(20), 60)}),
        ({"old.md": dense(20)}, {"page.md": dense(20)}),
        ({"old.md": dense(20), "page.md": "Hi."}, {"old.md": "Hi.", "page.md": textwrap.fill(dense(20), 60)}),
        ({"page.md": dense(20)}, {"page.md": dense(20, "setup")}),
        ({"page.md": dense(20)}, {"page.md": f"{dense(20)}\n\n```\n{dense(20, 'code')}\n```\n"}),
    ],
    ids=["reflowed", "renamed", "moved", "one word changed in each sentence", "code"],
)
def test_old_text_and_code_are_no_gain(before, after):
    assert graded(before, after) == []


WATCHED_SCAN = """
import sys
from docreview.cli.main import main

def refuse(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "urllib.Request"):
        print("NETWORK", event)
        raise OSError("refused")

sys.addaudithook(refuse)
main(["scan", "--select", "reading-grade"])
print("loaded" if "textstat" in sys.modules else "not loaded")
"""


def watched_scan(folder, text):
    folder.write({"page.md": text})
    command = [sys.executable, "-c", WATCHED_SCAN]
    return subprocess.run(command, cwd=folder.root, capture_output=True, encoding="utf-8").stdout


def test_textstat_opens_no_connection_and_downloads_nothing(folder, scratch_home):
    output = watched_scan(folder, dense(10))
    assert "reads at grade" in output and "NETWORK" not in output
    assert [path.name for path in scratch_home.iterdir()] == [".gitconfig"]


def test_textstat_loads_only_for_a_page_that_qualifies(folder):
    assert watched_scan(folder, dense(9)).endswith("not loaded\n")


def test_a_list_of_names_makes_no_page_hard():
    text = "This release is small. Thanks to " + "Alexandra Constantinescu, " * 60 + "and you."
    assert scan_text(text, ["reading-grade"]).findings == []
