import pytest

from docreview.core.errors import DocreviewError
from docreview.forge.interface import ForgeError
from docreview.forge.location import Location
from tests.support.github.server import FakeGitHub
from tests.tickets.loading import load, pull_with


@pytest.fixture
def home(github):
    return Location(github.host, "acme/docs")


def test_closing_references_links_and_sub_issues_load_once_each(github, home):
    github.add_issue(2, "Proxies", "- [x] Document `HTTPS_PROXY`")
    github.add_issue(3, "Child", "Explain retries.", repo="acme/api", parent=2)
    github.add_issue(4, "Say that keys expire")
    github.add_issue(5, "A passing mention")
    github.closing[1].append(("acme/docs", 2))
    pull = pull_with("Fixes #2 and ACME/docs#4. Fixes acme/api#3. Unlike #5.")
    tickets = load("#4", pull=pull, location=home)
    assert [(ticket.ref, ticket.requirements) for ticket in tickets] == [
        ("#4", ["Say that keys expire"]),
        ("#2", ["Document `HTTPS_PROXY`"]),
        ("acme/api#3", ["Explain retries."]),
    ]


def test_a_linked_pull_request_is_no_ticket(github, home):
    github.add_pull(9, "0" * 40)
    assert load(pull=pull_with("Fixes #9"), location=home) == []
    with pytest.raises(DocreviewError, match="is a pull request"):
        load("#9", location=home)


@pytest.mark.parametrize("status", [401, 403, 404])
def test_an_unreadable_issue_is_blocked_and_names_the_credential(github, home, status):
    github.fail("GET", "/issues/2$", status)
    [ticket] = load(pull=pull_with("Fixes #2"), location=home)
    assert (ticket.ref, ticket.status) == ("#2", "blocked")
    assert "_TOKEN" in ticket.reason


@pytest.mark.parametrize(
    ("method", "path", "ref"), [("POST", "graphql", "linked-issues"), ("GET", "sub_issues", "#2/sub-issues")]
)
def test_a_list_of_issues_that_fails_is_blocked(github, home, method, path, ref):
    github.add_issue(2, "Parent")
    github.add_issue(3, "Child", parent=2)
    github.fail(method, path, 403)
    tickets = load(pull=pull_with("Fixes #2"), location=home)
    assert [ticket.ref for ticket in tickets if ticket.status == "blocked"] == [ref]


def test_a_rate_limit_stops_the_run(github, home):
    github.fail("GET", "/issues/2$", 429)
    with pytest.raises(ForgeError, match="rate limit"):
        load("#2", location=home)


def test_a_link_to_another_server_is_blocked_without_a_request(home, tmp_path):
    other = FakeGitHub(tmp_path / "other.git")
    [ticket] = load(pull=pull_with(f"Fixes {other.url}/acme/docs/issues/2"), location=home)
    other.close()
    assert ticket.status == "blocked"
    assert other.exchanges == []
