import pytest

from tests.ratchet.project import Project


@pytest.fixture
def project(repo):
    """A repository whose main branch has a baseline, checked out on a branch."""
    return Project(repo.root).start()
