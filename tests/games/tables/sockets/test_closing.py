import socket

import pytest
from websockets.client import ClientProtocol
from websockets.frames import Opcode
from websockets.uri import parse_uri

from tests.support.clients import PATIENCE_SECONDS

NO_SUCH_TABLE = "/ws/v1/tables/00000000-0000-4000-8000-000000000000"


def test_a_client_that_is_slow_to_answer_the_close_is_not_reset(server):
    """A reset can make a client lose the `closing` frame that came just before it."""
    client = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}{NO_SUCH_TABLE}"))
    client.send_request(client.connect())
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE_SECONDS) as link:
        link.sendall(b"".join(client.data_to_send()))
        while client.close_rcvd is None:
            data = link.recv(4096)
            assert data
            client.receive_data(data)
        _, closing, close = client.events_received()
        assert (b'"not_found"' in closing.data, close.opcode) == (True, Opcode.CLOSE)

        link.settimeout(1.5)  # By default, autobahn resets the link within a second.
        with pytest.raises(TimeoutError):
            link.recv(1)
