import os

import pytest

from tests.support.github import contract
from tests.support.github.hosted import Hosted
from tests.support.github.server import FakeGitHub
from tests.support.sandbox import SCRIPTS, Sandbox

_FOREIGN = ("GH_", "GITHUB_", "GIT_", "JIRA_", "DOCREVIEW_", "XDG_", "CLAUDE", "CODEX", "FORCE_COLOR")


@pytest.fixture(autouse=True)
def scratch_home(tmp_path_factory, monkeypatch):
    """No test sees the user's home, tokens or git settings."""
    home = tmp_path_factory.mktemp("home")
    (home / ".gitconfig").write_text(
        "[user]\nname = Test Writer\nemail = writer@example.com\n[init]\ndefaultBranch = main\n"
    )
    for name in [name for name in os.environ if name.startswith(_FOREIGN)]:
        monkeypatch.delenv(name)
    for name in ("HOME", "USERPROFILE", "LOCALAPPDATA"):
        monkeypatch.setenv(name, str(home))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("PATH", SCRIPTS + os.pathsep + os.environ["PATH"])
    return home


@pytest.fixture
def folder(tmp_path):
    """A folder outside git."""
    return Sandbox(tmp_path / "project")


@pytest.fixture
def repo(folder):
    """A git repository with one commit on main."""
    folder.git("init", "--quiet")
    folder.commit({"README.md": "# Project\n\nThe project has docs.\n"})
    return folder


@pytest.fixture
def github(tmp_path, monkeypatch):
    """A fake GitHub that hosts acme/docs, with the environment pointing at it."""
    fake = FakeGitHub(tmp_path / "hosted.git")
    fake.bare.git("init", "--quiet", "--bare")
    for name, value in fake.env.items():
        monkeypatch.setenv(name, value)
    yield fake
    fake.close()
    if contract.DESCRIPTION:
        assert list(contract.violations(fake.exchanges)) == []


@pytest.fixture
def hosted(repo, github):
    """A clone whose origin is on the fake GitHub."""
    clone = Hosted(repo.root, github)
    clone.git("remote", "add", "origin", github.clone_url)
    clone.publish()
    return clone
