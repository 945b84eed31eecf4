import json

import pytest


@pytest.fixture
def page(folder):
    return folder.write({"é a.md": "Café: sign in first in order to start.\n", "bad.md": b"\xff\x00"})


def test_github_annotations(page):
    assert page.run("scan", "--format", "github").stdout.splitlines() == [
        "::notice file=é a.md,line=1,endLine=1,col=21,endColumn=31,title=wordy::"
        "“in order to” is wordy.%0AWrite “to”.",
        "::warning file=bad.md,title=not checked::bad.md was not checked: binary file",
    ]


def test_sarif_counts_code_points_and_owns_up_to_failures(page):
    (run,) = json.loads(page.run("scan", "--format", "sarif").stdout)["runs"]
    location = run["results"][0]["locations"][0]["physicalLocation"]
    assert location["artifactLocation"]["uri"] == "%C3%A9%20a.md"
    assert location["region"] == {"startLine": 1, "startColumn": 21, "endLine": 1, "endColumn": 32}
    assert run["invocations"][0]["executionSuccessful"] is False


def test_rdjsonl_counts_bytes(page):
    done = page.run("scan", "--format", "rdjsonl")
    extent = {"start": {"line": 1, "column": 22}, "end": {"line": 1, "column": 33}}
    assert json.loads(done.stdout)["suggestions"] == [{"range": extent, "text": "to"}]
    assert "bad.md was not checked" in done.stderr


def test_the_terminal_report(page):
    assert page.run("scan").stdout == (
        "é a.md:1:21 info wordy “in order to” is wordy.\n"
        "  │ Café: sign in first in order to start.\n"
        "  │                     ^^^^^^^^^^^\n"
        "  fix: Write “to”.\n\n"
        "Not checked: bad.md: binary file\n"
        "1 finding in 1 file: 1 info. 1 could not be checked. `--fix` can fix 1.\n"
    )


@pytest.mark.parametrize(
    ("arguments", "code"),
    [([], 0), (["--fail-on", "info"], 1), (["bad.md"], 2), (["none.md"], 2), (["--nope"], 2)],
)
def test_exit_codes(page, arguments, code):
    assert page.run("scan", *arguments).returncode == code
