import pytest

from tests.support.clients import Client
from tests.support.servers import Server


@pytest.fixture(scope="session")
def twin(server):
    """A second process of the shared site. Unlike the first, it has every default limit."""
    twin = Server(server.database_url)
    try:
        # A process gets going at its first request, and takes that for the end of an outage.
        for process in (server, twin.start()):
            Client(process).get(f"{process.url}/healthz")
        yield twin
    finally:
        twin.stop()
