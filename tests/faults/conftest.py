import pytest

from tests.conftest import new_database
from tests.support.clients import Client
from tests.support.servers import Server


@pytest.fixture(scope="module")
def site(cluster):
    """A server and database for one file's tests alone, so that they may break them."""
    with new_database(cluster) as url:
        site = Server(url, CRUMBTABLE_COMMANDS_PER_SECOND=1000)
        try:
            Client(site.start()).get(f"{site.url}/healthz")
            yield site
        finally:
            site.stop()
