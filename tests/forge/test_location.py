import pytest

from docreview.forge.location import Location, from_remote
from docreview.forge.tokens import find_token


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("https://github.com/acme/docs.git", ("github.com", "acme/docs")),
        ("https://user:secret@github.com/acme/docs.js/", ("github.com", "acme/docs.js")),
        ("git@github.com:acme/docs.git", ("github.com", "acme/docs")),
        ("git@github.com-work:acme/docs.git", ("github.com", "acme/docs")),
        ("ssh://git@git.example.com:2222/acme/docs", ("git.example.com", "acme/docs")),
        ("/srv/git/acme/docs.git", None),
        ("C:/git/docs", None),
    ],
)
def test_remotes(url, expected):
    assert from_remote(url) == expected


def test_a_token_goes_only_to_its_own_host(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("GH_TOKEN", "cloud")
    monkeypatch.setenv("GH_ENTERPRISE_TOKEN", "server")
    server = Location("git.example.com", "a/b")
    assert server.api_url == "https://git.example.com/api/v3"
    assert find_token(Location("github.com", "a/b")) == "cloud"
    assert find_token(server) is None
    assert find_token(Location("other.ghe.com", "a/b")) is None
    assert find_token(server, is_remote=True) == "server"


def test_the_token_may_come_from_gh(monkeypatch, tmp_path):
    (tmp_path / "gh").write_text('#!/bin/sh\necho "login-for-$4$GH_ENTERPRISE_TOKEN"\n')
    (tmp_path / "gh").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("GH_ENTERPRISE_TOKEN", "server")
    assert find_token(Location("git.example.com", "a/b")) == "login-for-git.example.com"
