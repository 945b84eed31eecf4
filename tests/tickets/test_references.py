import pytest

from docreview.forge.location import Location
from docreview.tickets.references import linked_issues, linked_keys
from tests.tickets.loading import pull_with

HOME = Location("github.com", "acme/docs")
URL = "https://github.com/acme/docs/issues/12"


@pytest.mark.parametrize(
    ("body", "numbers"),
    [
        ("Fixes #12", [12]),
        ("This **closes** #12.", [12]),
        ("Resolved: GH-12", [12]),
        ("Fixes #12, #13 and #14", [12, 13, 14]),
        ("Fixes #12, see #13", [12]),
        ("Fixes #12\r\n#13 was the cause", [12]),
        ("Part of acme/api#12", [12]),
        (f"Closes [the ticket]({URL})", [12]),
        (f"Closes <{URL}#issuecomment-1>", [12]),
        (f"Adds the page.\n\n{URL}", [12]),
        ("## Related issue\n\n- #12\n- #13", [12, 13]),
        ("Ticket:\u00a0#12", [12]),
        ("Similar to #12", []),
        ("The table from #12 is gone", []),
        (f"See {URL}", []),
        (f"We hit {URL} on the way", []),
        ("This doesn’t fix #12", []),
        ("<!-- Fixes #12 -->", []),
        ("Write `Fixes #12` in yours", []),
        ("```\nFixes #12\n```", []),
        ("> Fixes #12", []),
        ("Fixes #12abc, and the prefixes #13", []),
        ("Fixes https://github.com/acme/docs/pull/12", []),
    ],
)
def test_only_a_claimed_issue_is_a_ticket(body, numbers):
    assert [issue.number for issue in linked_issues(pull_with(body), HOME)] == numbers


@pytest.mark.parametrize(
    ("pull", "keys"),
    [
        (pull_with(title="[DOCS-7] Add a page"), ["DOCS-7"]),
        (pull_with(branch="sam/docs-7_new-page"), ["DOCS-7"]),
        (
            pull_with("For https://jira.example.com/browse/DOCS-7 and OPS-2", title="DOCS-7"),
            ["DOCS-7", "OPS-2"],
        ),
        (pull_with("Saves UTF-8, hashed with SHA-256. OTHER-3 and MYDOCS-4 aren't ours."), []),
        (pull_with("Blocked by DOCS-7. <!-- DOCS-123 -->", branch="docs-2.0"), []),
    ],
)
def test_keys_of_the_configured_projects_are_tickets(pull, keys):
    assert linked_keys(["DOCS", "OPS"], pull, None) == keys
