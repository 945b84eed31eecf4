import subprocess
import sys

import pytest

from docreview.core.errors import DocreviewError
from tests.tickets.loading import load

BODY = "It’s slow. Please don’t forget `--jobs`.\n"


@pytest.mark.parametrize(
    ("text", "title"),
    [
        (f"# Parallel builds\n\n{BODY}", "Parallel builds"),
        (f"# Update the requirements page\n\n{BODY}", "Update the requirements page"),
        (f"# Background jobs\n\n{BODY}", "Background jobs"),
        (f"Parallel builds\n\n{BODY}", "Parallel builds"),
        (f"Parallel builds\n===\n{BODY}", "Parallel builds"),
        (f"---\ntitle: 'Parallel builds'\n---\n{BODY}", "Parallel builds"),
        (f"### Description\n\n{BODY}", ""),
        (BODY, ""),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_gives_its_title_and_requirements(tmp_path, text, title, encoding):
    path = tmp_path / "my ticket.md"
    path.write_text(text, encoding=encoding, newline="\r\n")
    [ticket] = load(path, path)
    assert (ticket.ref, ticket.title) == (str(path), title)
    assert ticket.requirements[-1] == "Please don't forget `--jobs`."


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("absent.md", "absent.md: no such file"),
        ("#12", "no git remote"),
        ("https://tracker.example.com/card/7", "not the address of a GitHub or Jira issue"),
    ],
)
def test_a_name_that_leads_nowhere_is_an_error(name, message):
    with pytest.raises(DocreviewError, match=message):
        load(name)


def test_an_empty_file_is_an_error(tmp_path):
    (tmp_path / "ticket.md").write_text("\n")
    with pytest.raises(DocreviewError, match="is empty"):
        load(tmp_path / "ticket.md")


def test_a_change_without_tickets_loads_only_the_entry_points():
    script = """
import sys
from docreview.completeness.verdicts import judge
from docreview.config.settings import Settings
from docreview.tickets.load import load_tickets
judge(load_tickets([], settings=Settings(), pull=None, branch="topic", location=None, connect=None), None)
ours = ("docreview.tickets.", "docreview.completeness.")
print(*sorted(name for name in sys.modules if name.startswith(ours)))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.split() == ["docreview.completeness.verdicts", "docreview.tickets.load"]
