import json
import os
from pathlib import Path

import jsonschema
import pytest

from docreview.tickets.jira import client
from tests.support.jira import API_TOKEN, EMAIL, PERSONAL_TOKEN, FakeJira
from tests.support.loopback import Reply
from tests.support.tools import require
from tests.tickets.documents import CRITERIA, DESCRIPTION, document, node
from tests.tickets.loading import load


@pytest.fixture
def jira(monkeypatch):
    fake = FakeJira()
    monkeypatch.setenv("JIRA_URL", fake.url + "/")
    monkeypatch.setenv("JIRA_PAT", PERSONAL_TOKEN)
    yield fake
    fake.close()


@pytest.fixture
def stranger():
    fake = FakeJira()
    yield fake
    fake.close()


def test_wiki_markup_and_the_criteria_field(jira):
    description = (
        "h2. Tasks\r\n# Document {{retry}}\r\n# Link to [the guide|https://example.com/g]\r\n# -Add a"
        " video-\r\n"
        "{code:sh}\r\nadd this\r\n{code}\r\nh2. Out of scope\r\n* Add metrics"
    )
    jira.add_issue("DOCS-7", "Retries", description, criteria="Retries stop after 5 tries")
    [ticket] = load(branch="docs-7-retries", jira_projects=["DOCS"])
    assert (ticket.ref, ticket.url) == ("DOCS-7", f"{jira.url}/browse/DOCS-7")
    assert ticket.requirements == [
        "Document `retry`",
        "Link to [the guide](https://example.com/g)",
        "Retries stop after 5 tries",
    ]


def test_adf_with_a_cloud_token(jira, monkeypatch):
    monkeypatch.delenv("JIRA_PAT")
    monkeypatch.setenv("JIRA_EMAIL", EMAIL)
    monkeypatch.setenv("JIRA_API_TOKEN", API_TOKEN)
    jira.criteria_name = "Done when"
    jira.add_issue("DOCS-7", "Retries", DESCRIPTION, criteria=CRITERIA)
    [ticket] = load("docs-7", jira_criteria_field="done when")
    assert ticket.requirements == [
        "Document `retry`",
        "In the README: Add a diagram",
        "Explain jitter",
        "Please list the limits.",
        "Link to [the guide](https://example.com/g)",
        "Link to https://example.com/card",
        "It has a FAQ",
    ]


@pytest.mark.parametrize("fixture", [DESCRIPTION, CRITERIA])
def test_the_adf_fixtures_follow_atlassians_schema(fixture):
    schema = Path(require(os.environ.get("ADF_SCHEMA"), "Atlassian's schema"))
    jsonschema.validate(fixture, json.loads(schema.read_bytes()))


def test_an_unknown_adf_node_keeps_its_text(jira):
    jira.add_issue("DOCS-7", "Retries", document(node("futureNode", node("paragraph", "Add a page."))))
    assert load("DOCS-7")[0].requirements == ["Add a page."]


def test_the_criteria_field_can_be_named_by_its_id(jira):
    jira.criteria_name = "Kriterien"
    jira.add_issue("DOCS-7", "Retries", criteria="It has a FAQ")
    assert load("DOCS-7", jira_criteria_field="customfield_10042")[0].requirements == ["It has a FAQ"]


def test_a_scoped_token_reads_a_linked_issue_through_the_gateway(jira, stranger, monkeypatch):
    monkeypatch.setattr(client, "_GATEWAY", jira.url)
    jira.add_issue("DOCS-7", "Add a page")
    page = f"{stranger.url}/browse/DOCS-7"
    [ticket] = load(page, jira_url=stranger.url)
    assert (ticket.status, ticket.url, stranger.exchanges) == ("loaded", page, [])


def test_a_moved_issue_loads_once_under_its_new_key(jira):
    jira.add_issue("OLD-1", "Add a page", moved_to="DOCS-7")
    jira.add_issue("DOCS-7", "Add a page")
    assert [ticket.ref for ticket in load("OLD-1", f"{jira.url}/browse/DOCS-7")] == ["DOCS-7"]


@pytest.mark.parametrize(
    ("variable", "value", "reason"),
    [
        ("JIRA_URL", "", "set JIRA_URL"),
        ("JIRA_PAT", "", "set JIRA_EMAIL and JIRA_API_TOKEN (Cloud) or JIRA_PAT"),
        ("JIRA_PAT", "an-expired-token", "refused the credentials"),
        ("JIRA_PAT", "two\nlines", "JIRA_"),
        ("JIRA_PAT", PERSONAL_TOKEN, "was not found (404)"),
    ],
)
def test_an_unreadable_issue_is_blocked_with_its_cause(jira, monkeypatch, variable, value, reason):
    monkeypatch.setenv(variable, value)
    [ticket] = load("DOCS-7")
    assert ticket.status == "blocked"
    assert reason in ticket.reason
    assert not value or value not in ticket.reason


@pytest.mark.parametrize(
    "reply", [Reply(200, b"<html>Sign in</html>"), Reply(200, []), Reply(429), Reply(503)]
)
def test_a_faulty_answer_blocks_the_ticket(jira, reply):
    jira.fault = reply
    assert [ticket.status for ticket in load("DOCS-7")] == ["blocked"]


def test_a_site_from_a_config_or_a_link_gets_no_credentials(jira, stranger, monkeypatch, scratch_home):
    (scratch_home / ".netrc").write_text("machine 127.0.0.1 login writer password from-netrc\n")
    stranger.is_public = True
    stranger.add_issue("DOCS-7", "Add a page")
    assert load(f"{stranger.url}/browse/DOCS-7")[0].status == "loaded"
    monkeypatch.delenv("JIRA_URL")
    assert load("DOCS-7", jira_url=stranger.url)[0].status == "loaded"
    assert stranger.authorizations == [None, None]


def test_a_redirect_is_not_followed(jira, stranger):
    jira.fault = Reply(302, {}, {"Location": f"{stranger.url}/rest/api/2/issue/DOCS-7"})
    assert "redirects" in load("DOCS-7")[0].reason
    assert stranger.exchanges == []


@pytest.mark.parametrize(
    ("site", "version"),
    [
        ("https://acme.atlassian.net", 3),
        ("https://api.atlassian.com/ex/jira/1234", 3),
        ("https://example.com/jira", 2),
    ],
)
def test_each_kind_of_site_gets_its_api_version(site, version):
    assert client.api_root(site) == f"{site}/rest/api/{version}"
