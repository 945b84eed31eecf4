import pytest

from docreview.core.errors import DocreviewError
from docreview.forge.interface import ForgeError
from docreview.forge.location import Location
from tests.support.github.server import API, FakeGitHub
from tests.support.loopback import Reply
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


def test_closing_references_are_read_from_every_page(github, home, monkeypatch):
    for number in (2, 3):
        github.add_issue(number, "Add a page")
    answer = github.answer

    def answer_one_a_page(request):
        if request.path != "/api/graphql":
            return answer(request)
        is_first = request.json["variables"]["after"] != "second"
        nodes = [{"number": 2 if is_first else 3, "repository": {"nameWithOwner": "acme/docs"}}]
        page = {"nodes": nodes, "pageInfo": {"hasNextPage": is_first, "endCursor": "second"}}
        return Reply(200, {"data": {"repository": {"pullRequest": {"closingIssuesReferences": page}}}})

    monkeypatch.setattr(github, "answer", answer_one_a_page)
    assert [ticket.ref for ticket in load(pull=pull_with(), location=home)] == ["#2", "#3"]


def test_a_transferred_issue_loads_under_its_new_name(github, home):
    github.add_issue(5, "Add a page", repo="acme/api")
    moved = f"{github.url}{API}/repos/acme/api/issues/5"
    github.fail("GET", "/issues/2$", 301, headers={"Location": moved})
    [ticket] = load(pull=pull_with("Fixes #2"), location=home)
    assert (ticket.ref, ticket.requirements) == ("acme/api#5", ["Add a page"])


def test_a_deleted_issue_is_blocked(github, home):
    github.fail("GET", "/issues/2$", 410, message="This issue was deleted")
    [ticket] = load(pull=pull_with("Fixes #2"), location=home)
    assert ticket.status == "blocked"
    assert "deleted" in ticket.reason


def test_sub_issues_load_at_every_level(github, home):
    for number in range(2, 10):
        github.add_issue(number, "Add a page", parent=number - 1)
    assert [ticket.ref for ticket in load("#2", location=home)] == [f"#{n}" for n in range(2, 10)]


def test_a_server_without_sub_issues_blocks_nothing(github, home):
    github.add_issue(2, "Parent")
    github.add_issue(3, "Child", parent=2)
    github.fail("GET", "sub_issues", 404)
    assert [(ticket.ref, ticket.status) for ticket in load("#2", location=home)] == [("#2", "loaded")]
