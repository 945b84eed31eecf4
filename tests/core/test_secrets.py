import pytest

from docreview.core.secrets import redact


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("https://me:hunter2@example.com/a", "https://***@example.com/a"),
        (f"use ghp_{'a' * 36} now", "use *** now"),
        ("-H 'Authorization: token abc' x", "-H 'Authorization: token ***' x"),
        ("-H 'X-Api-Key: abc' x", "-H 'X-Api-Key: ***' x"),
        ("DB_PASSWORD='two words' make", "DB_PASSWORD=*** make"),
        ('{"password": "abc", "id": 1}', '{"password": ***, "id": 1}'),
        ("login --token abc -u me:abc", "login --token *** -u me:***"),
        ("curl -ume:abc; http --auth me:abc", "curl -ume:*** http --auth me:***"),
        ("apiKey=abc ACCESS_KEY=abc passphrase=abc", "apiKey=*** ACCESS_KEY=*** passphrase=***"),
        ("the value is from-the-environment", "the value is ***"),
    ],
)
def test_secrets_are_masked(monkeypatch, text, shown):
    monkeypatch.setenv("JIRA_API_TOKEN", "from-the-environment")
    assert redact(text) == shown


def test_talk_of_tokens_stays():
    text = "GitHub refused the token: set GH_TOKEN or run `git push -u origin main`"
    assert redact(text) == text
