import pytest

from tests.support.clients import sign_up


@pytest.fixture
def site(database, start_server):
    """A site of the test's own, whose settings it may change."""
    return start_server(database)


@pytest.fixture
def owner(site):
    return sign_up(site, 1, "administrator")[0]
