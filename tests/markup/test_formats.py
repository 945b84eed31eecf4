import pytest

from docreview.core.errors import NotDocumentationError, UnreadableError
from docreview.markup import html
from docreview.markup.formats import read_document


def test_the_extension_picks_the_reader_in_any_case():
    assert read_document("Page.HTML", "<p>One</p>").format == "html"
    with pytest.raises(NotDocumentationError):
        read_document("main.py", "")


def test_a_crash_in_a_reader_makes_only_that_file_unreadable(monkeypatch):
    monkeypatch.setattr(html, "read", lambda path, source: 1 / 0)
    with pytest.raises(UnreadableError, match="bug in docreview: ZeroDivisionError"):
        read_document("page.html", "")


def test_a_longer_row_of_hyphens_closes_front_matter():
    document = read_document("a.md", "---\ntitle: Tuning\n----------\n\nTune it.\n")
    assert (document.prose.strip(), document.problems) == ("Tune it.", [])
