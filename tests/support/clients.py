"""Test clients that use a running server through its HTTP API and its sockets."""

import json
import time
import uuid
from contextlib import contextmanager

import httpx
import psycopg
from websockets.sync.client import connect

from games.players.tokens import digest

PATIENCE_SECONDS = 30


class Client:
    """An API client that logs in with a token, or is anonymous if it has none."""

    def __init__(self, server, token=None, id=None, name=None):
        self.server, self.token, self.id, self.name = server, token, id, name
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def at(self, server):
        """Returns a client for the same account that talks to another server process."""
        return Client(server, self.token, self.id, self.name)

    def request(self, method, path, **options):
        url = path if path.startswith("http") else f"{self.server.url}/api/v1/{path}"
        headers = self.headers | options.pop("headers", {})
        # Plain HTTP needs no certificates, and loading them would take longer than the request.
        return httpx.request(
            method, url, headers=headers, timeout=PATIENCE_SECONDS, verify=False, **options
        )

    def get(self, path, **params):
        return _body(self.request("GET", path, params=params or None))

    def post(self, path, **body):
        return _body(self.request("POST", path, json=body))

    def problem(self, method, path, **options):
        """Makes a request that must fail, and returns its HTTP status and problem code."""
        response = self.request(method, path, **options)
        assert response.headers["Content-Type"] == "application/problem+json", response.text
        assert response.json()["detail"]
        return response.status_code, response.json()["code"]

    def host(self, game="breadcrumbs", visibility="private", sit=True, **options):
        return self.post("tables", game=game, visibility=visibility, sit=sit, options=options)

    def table(self, table):
        return self.get(f"tables/{table['id']}")

    def command(self, table, type, **fields):
        return self.post(f"tables/{table['id']}/commands", **order(type, **fields))

    def refusal(self, table, type, **fields):
        return self.problem("POST", f"tables/{table['id']}/commands", json=order(type, **fields))

    def join(self, table):
        self.post(f"invitations/{table['code']}")
        return self.command(table, "join")

    def replay(self, table, perspective="public"):
        steps, page = [], f"tables/{table['id']}/replay?as={perspective}"
        while page:
            found = self.get(page)
            steps, page = steps + found["results"], found["next"]
        return steps

    @contextmanager
    def socket(self, table, query="", kind="tables", **options):
        url = f"{self.server.url.replace('http', 'ws')}/ws/v1/{kind}/{table['id']}{query}"
        headers = self.headers | options.pop("headers", {})
        options = {"proxy": None, "max_queue": None, "close_timeout": 1} | options
        with connect(url, additional_headers=headers, **options) as connection:
            yield Socket(connection)


class Browser(Client):
    """A client that uses cookies. It is anonymous until it logs in or becomes a guest."""

    def __init__(self, server):
        super().__init__(server)
        self.cookies = {"csrftoken": "x" * 32}
        self._remember({})

    def request(self, method, path, **options):
        response = super().request(method, path, **options)
        self._remember(dict(response.cookies))
        return response

    def become_guest(self, name=None):
        me = self.post("guests", name=name)
        self.id, self.name = me["id"], me["name"]
        return self

    def _remember(self, cookies):
        self.cookies |= cookies
        self.headers = {
            "Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items()),
            "X-CSRFToken": self.cookies["csrftoken"],
            "Origin": self.server.url,
        }


def fresh_name():
    return f"Bun {uuid.uuid4().int % 10**12}"


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.received = []
        self.updates = []

    def receive(self, by=None):
        """Returns the next frame, or times out at the monotonic time `by`.

        A caller that loops passes one deadline, because heartbeats would keep resetting a timeout.
        """
        self.received.append(self.connection.recv((by or _deadline()) - time.monotonic()))
        frame = json.loads(self.received[-1])
        if frame["type"] == "update":
            self.updates.append(frame)
        return frame

    def next(self, *types):
        by = _deadline()
        while (frame := self.receive(by))["type"] not in types:
            pass
        return frame

    def until(self, condition):
        """Waits until the latest update meets the condition, and returns that update."""
        by = _deadline()
        while not (self.updates and condition(self.updates[-1])):
            if self.receive(by)["type"] == "update":
                by = _deadline()
        return self.updates[-1]

    def reach(self, version):
        return self.until(lambda update: update["version"] >= version)

    def send(self, type, **fields):
        self.connection.send(json.dumps(order(type, **fields)))

    def answer(self):
        return self.next("accepted", "refused", "closing")

    def command(self, type, **fields):
        self.send(type, **fields)
        return self.answer()


def _deadline():
    return time.monotonic() + PATIENCE_SECONDS


def order(type, **fields):
    """Returns the JSON body of a command, with a new id."""
    return {"id": str(uuid.uuid4()), "type": type, **fields}


def sign_up(server, count, role="player", ids=None):
    """Creates accounts directly in the database, which is far faster than the `token` command."""
    clients = []
    with psycopg.connect(server.database_url) as connection:
        for key in ids or [uuid.uuid4() for _ in range(count)]:
            name, token = f"player{uuid.uuid4().int % 10**12}", uuid.uuid4().hex
            connection.execute(
                "INSERT INTO players_player "
                " (id, name, name_key, name_likeness, password, email, role, joined_at)"
                " VALUES (%s, %s, %s, %s, '!', '', %s, now())",
                [key, name, name, name, role],
            )
            connection.execute(
                "INSERT INTO players_token (id, label, digest, player_id, made_at)"
                " VALUES (gen_random_uuid(), 'Tests', %s, %s, now())",
                [digest(token), key],
            )
            clients.append(Client(server, token, str(key), name))
    return clients


def seated(clients, game="breadcrumbs", visibility="private", **options):
    """Opens a table and seats the clients in order. The first of them is the host."""
    table = clients[0].host(game, visibility, **options)
    for client in clients[1:]:
        table = client.join(table)
    return table


def started(clients, game="breadcrumbs", visibility="private", **options):
    """Seats the clients and starts the game. At a private table, seat 0 goes first."""
    table = seated(clients, game, visibility, **options)
    return clients[0].command(table, "start", **({"first": 0} if visibility == "private" else {}))


def _body(response):
    assert response.is_success, f"{response.status_code} {response.text}"
    return response.json() if response.content else None
