import pytest

from docreview.core.errors import NotDocumentationError
from docreview.markup.formats import read_document
from tests.support.fuzzing import fuzz
from tests.support.prose import prose_of, read_checked


@pytest.mark.parametrize(
    ("source", "prose"),
    [
        ("One\nwraps.\n \n    Indented\n    text.", "One wraps. / Indented text."),
        ("Steps:\n- one\n  wraps\n* two\n3) three", "Steps: / one wraps / two / three"),
        ("Title\n=====\nText.\n\n-----\nEnd.", "Title / Text. / End."),
        ("Run `a b`:\n  $ run\n  output\n\n```\ncode\n```\nEnd.", "Run □: / End."),
        ("# *Not* <markup> at https://x.org/a.", "# *Not* <markup> at □."),
        ("TBD", "TBD"),
        (".. note:: A Sphinx page.\n\n::\n\n   code", "A Sphinx page."),
        ("\n".join(["- Fixed `a.b` (#12)."] * 20), " / ".join(["Fixed □ (#12)."] * 20)),
    ],
)
def test_prose(source, prose):
    assert prose_of("page.txt", source) == prose


def test_underlined_titles_are_headings():
    headings = read_checked("page.txt", "Top\n===\n\nNext\n----\n").headings
    assert [(heading.level, heading.title) for heading in headings] == [(1, "Top"), (2, "Next")]


@pytest.mark.parametrize(
    ("path", "source"),
    [
        ("requirements.txt", "# This pin will go when the fix is out.\nflask==3.0\n"),
        ("requirements/dev.txt", "pytest\n"),
        ("docs/test-requirements.TXT", ""),
        ("src/CMakeLists.txt", "# The build will fail without this.\n"),
        ("static/robots.txt", "User-agent: *\n"),
        ("LICENSE.txt", "Permission is granted to any person.\n"),
        ("words.txt", "will\nwould\n" * 20),
        ("metrics.txt", "# HELP jobs The jobs that will run.\njobs 5\n" * 20),
        ("times.txt", "12:00 0.5 ok\n" * 20),
    ],
)
def test_data_is_not_documentation(path, source):
    with pytest.raises(NotDocumentationError):
        read_document(path, source)


def test_a_page_about_requirements_is_documentation():
    assert prose_of("docs/requirements.txt", "You need a fast disk.\n") == "You need a fast disk."


def test_fuzz():
    fuzz("page.txt", ["`", "```", "\n===\n", "- ", "1. ", "$ ", "https://a", "some more words "])


def test_a_template_for_output_is_no_page():
    with pytest.raises(NotDocumentationError):
        read_document("chart/templates/NOTES.txt", "Open {{ .Values.host }} in a browser.")
