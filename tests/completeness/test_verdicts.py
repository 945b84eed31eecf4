import pytest

from docreview.completeness.verdicts import judge
from docreview.evidence.tickets import Ticket
from tests.completeness.judging import row_for
from tools.score_tickets import comparison_of

RETRY = "Say that `retry` waits 200 ms"


@pytest.mark.parametrize(
    ("path", "page", "line"),
    [
        ("a.md", "# A\n\n+`retry` waits\n+0.2 seconds.", 3),
        ("a.mdx", "# A\n\n+`retry` waits 200\u00a0ms.", 3),
        ("a.rst", "A\n=\n\n+``retry`` waits 200 ms.", 4),
        ("a.adoc", "= A\n\n+`retry` waits 200 ms.", 3),
        ("a.html", "<h1>A</h1>\n+<p><code>retry</code> waits 200 ms.</p>", 2),
        ("CHANGELOG.md", "# A\n\n+* `retry` waits 200 ms.", 3),
        ("NEWS", "News\n\n+`retry` waits 200 ms.", 3),
    ],
)
def test_a_statement_is_covered_in_any_format_and_cites_its_line(path, page, line):
    row = row_for(RETRY, {path: page})
    assert (row.verdict, row.evidence[0].path, row.evidence[0].line) == ("covered", path, line)


@pytest.mark.parametrize(
    ("requirement", "diffs"),
    [
        ("Document `--jobs`", {"a.md": "+Use `--jobs` to build pages in parallel."}),
        (
            "Rename `--out` to `--output`",
            {"a.md": "-Pass `--out`.\n+Pass `--output`.", "CHANGELOG.md": "`--out`"},
        ),
        ("Document the `--refresh` flag.", {"a.md": "+To get a new one, run `lantern login --refresh`."}),
        ("Document `--dry-run`", {"a.md": "+`--dry-run` lists the files without copying them."}),
        ("Document `close()`", {"a.md": "+## `close()`\n+\n+Releases the open connections."}),
        ("Add a section on backups", {"a.md": "+## Backups\n+\n+Copy the data folder each night."}),
        ("Say how long logs are kept", {"a.md": "+Logs are kept for 30 days."}),
        ("Change the timeout to 5 s", {"a.md": "-The timeout is 9 s.\n+The timeout is 5 s."}),
        ("Move Setup above Usage", {"a.md": "-## Usage\n-Run.\n## Setup\nGo.\n+## Usage\n+Run."}),
        (
            "Move the Setup section to b.md",
            {"a.md": "# A\n-## Setup\n-Unpack it.", "b.md": "+# Setup\n+Unpack it."},
        ),
        ("Remove `--fast`", {"a.md": "Build it.\n-Pass `--fast`."}),
        ("Delete docs/old.md", {"docs/old.md": "-Old."}),
        ("Add the page to the toctree", {"index.rst": ".. toctree::\n\n   a\n+   b", "b.rst": "+Text."}),
        ("Link to the pricing page", {"a.md": "+[Plans](../pricing.md)"}),
        ("Add a Python example of `retry()`", {"a.md": "+```python\n+retry()\n+```"}),
    ],
)
def test_an_exact_check_confirms(requirement, diffs):
    assert row_for(requirement, diffs).verdict == "covered"


@pytest.mark.parametrize(
    ("requirement", "diffs", "reason"),
    [
        (RETRY, {"a.md": "+`retry` waits 500 ms."}, "the ticket says 200 ms and a.md:1 says 500 ms"),
        (RETRY, {"a.md": "+<!-- `retry` waits 200 ms. -->"}, "`retry` stands only in a comment at a.md:1"),
        (RETRY, {"a.md": "+Builds are quick."}, "nothing added mentions `retry`"),
        ("Say that keys expire", {"a.md": "+Keys don't expire."}, "a.md:1 says otherwise"),
        (
            "Document `--force`",
            {"a.md": "+`--force-all` resets."},
            "the ticket says `--force` and a.md:1 says `--force-all`",
        ),
        ("Add a table of limits", {"a.md": "+Limits vary."}, "the change adds no table"),
        (
            "Move the Setup section to b.md",
            {"a.md": "## Setup\nUnpack it.\n+\n+See b.", "b.md": "+# Setup\n+Unpack it."},
            "the section's text remains at a.md:2",
        ),
        ("Cover proxies", {"a.md": "+## Proxies"}, "a.md:1 has only a heading with nothing under it on this"),
        ("Add a Go example", {"a.md": "+```py\n+run()\n+```"}, "the change adds no Go example"),
        (
            "Rename `foo` to `bar`",
            {"a.md": "-Use `foo`.\n+Use `bar`.", "b.md": "# B\n\nUse `foo`."},
            "the old name `foo` remains at b.md:3",
        ),
        (
            "Mention `foo` in the README",
            {"a.md": "+`foo` starts the server.", "README.md": "Hello."},
            "the ticket names README.md, which the change doesn't touch",
        ),
    ],
)
def test_missing_has_a_concrete_reason(requirement, diffs, reason):
    row = row_for(requirement, diffs)
    assert (row.verdict, row.reason) == ("missing", reason)


def test_a_paraphrase_needs_a_look_at_three_passages():
    row = row_for(
        "Explain precedence", {"a.md": "+Flags win.\n+Then variables.\n+Then files.\n+Then defaults."}
    )
    assert (row.verdict, len(row.evidence)) == ("needs-look", 3)


def test_source_code_documents_nothing():
    assert (
        row_for("Document `--jobs`", {"cli.py": "+add('--jobs', 'builds pages in parallel')"}).verdict
        != "covered"
    )


def test_the_page_that_a_form_names_binds_its_requirements():
    diffs = {"a.md": "+`retry` waits 200 ms.", "b.md": "Text."}
    assert row_for(RETRY, diffs, pages=["b.md"]).verdict == "needs-look"


def test_nothing_is_missing_from_a_page_that_cannot_be_read():
    assert row_for(RETRY, {"a.md": "+\0"}).verdict == "needs-look"


def test_ids_run_across_the_loaded_tickets():
    tickets = [
        Ticket(ref="#1", source="github", requirements=["One", "Two"]),
        Ticket(ref="#2", source="github", status="dismissed", requirements=["Three"]),
        Ticket(ref="#3", source="github", requirements=["Four"]),
    ]
    rows = judge(tickets, comparison_of({}, {}))
    assert [(row.id, row.ticket) for row in rows] == [("R1", "#1"), ("R2", "#1"), ("R3", "#3")]
