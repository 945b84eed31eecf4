import pytest

from tests.support.scanning import scan_text


@pytest.mark.parametrize(
    ("page", "reported", "suppressed"),
    [
        ("TBD <!-- docreview-disable-line -->\n\nTBD\n", [3], [1]),
        ("<!-- docreview-disable-next-line placeholder -- a draft -->\n\nTBD\nTBD\n", [4], [3]),
        ("<!-- docreview-disable-next-line hype -->\nTBD\n", [2], []),
        ("TBD\n\n<!-- docreview-disable style -->\nTBD\n\n<!-- docreview-enable -->\nTBD\n", [1, 7], [4]),
        ("<!-- docreview-disable -->\n\nTBD\n\n<!-- docreview-enable placeholder -->\n\nTBD\n", [7], [3]),
        ("TBD\n\n<!-- docreview-disable-file hype, placeholder -->\n", [], [1]),
        ("```\n<!-- docreview-disable-file -->\n```\n\nTBD\n", [5], []),
    ],
)
def test_comments_hide_and_count(page, reported, suppressed):
    result = scan_text(page, ["placeholder"])
    assert [finding.line for finding in result.findings] == reported
    assert [finding.line for finding in result.suppressed] == suppressed


def test_a_misspelt_rule_is_pointed_out():
    (skip,) = scan_text("<!-- docreview-disable placehodler -->\n", ["placeholder"]).skipped
    assert "did you mean `placeholder`" in skip.reason
