import pytest

from docreview.english.articles import article_for


@pytest.mark.parametrize(
    ("article", "phrases"),
    [
        ("a", ["denylist", "user", "unique name", "one-time code", "host", "string", "GUI", "replica"]),
        ("an", ["allowlist", "hour", "API key", "update", "unknown host", "email"]),
        (None, ["SQL query", "URL", "npm package", "ssh key", "8-bit value", ".NET app", "unimportant step"]),
    ],
)
def test_article(article, phrases):
    assert {phrase: article_for(phrase) for phrase in phrases} == dict.fromkeys(phrases, article)
