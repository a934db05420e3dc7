import pytest

from tests.support.clients import sign_up


@pytest.fixture
def mod(server):
    return sign_up(server, 1, role="moderator")[0]
