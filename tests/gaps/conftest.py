import pytest

from tests.gaps.reviews import Reviews


@pytest.fixture
def reviews(hosted):
    return Reviews(hosted)
