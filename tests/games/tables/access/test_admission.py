"""Who may come to a table, and from which pages."""

from uuid import uuid4

import pytest
from django.urls import URLResolver, get_resolver
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.clients import Browser, Client, fresh_name, order, sign_up, started

METHODS = ("GET", "HEAD", "OPTIONS", "POST", "PUT", "PATCH", "DELETE")


def routes(patterns, prefix=""):
    for entry in patterns:
        route = prefix + str(entry.pattern)
        yield from routes(entry.url_patterns, route) if isinstance(entry, URLResolver) else [route]


TABLE_ROUTES = [route for route in routes(get_resolver().url_patterns) if "v1/tables/<" in route]


@pytest.fixture(scope="module")
def private(server):
    players = sign_up(server, 2)
    return players[0], started(players, "cake")


@pytest.fixture(scope="module")
def outsiders(server):
    """Someone with no account, a host of another table, and a moderator."""
    [stranger] = sign_up(server, 1)
    stranger.host()
    return [Client(server), stranger, *sign_up(server, 1, role="moderator")]


@pytest.mark.parametrize("route", TABLE_ROUTES)
def test_to_the_uninvited_a_private_table_is_one_that_does_not_exist(private, outsiders, route):
    host, table = private

    def answers(client, id):
        url = f"{client.server.url}/{route.replace('<uuid:id>', str(id))}"
        replies = (client.request(method, url, json=order("resume")) for method in METHODS)
        return {reply.request.method: (reply.status_code, reply.text) for reply in replies}

    assert answers(host, table["id"]) != answers(host, uuid4()), "this test missed the route"
    for outsider in outsiders:
        refused = answers(outsider, table["id"])
        assert refused == answers(outsider, uuid4())
        statuses = {status for method, (status, _) in refused.items() if method != "OPTIONS"}
        assert statuses <= {401, 404, 405}


def test_and_so_it_is_on_the_socket_and_in_every_list(private, outsiders):
    host, table = private

    def frames(client, id):
        with client.socket({"id": id}) as socket:
            closing = socket.receive()
            with pytest.raises(ConnectionClosed):
                socket.command("join")
        return closing, socket.connection.close_code

    for outsider in outsiders:
        closing, code = frames(outsider, table["id"])
        assert (closing["type"], closing["code"], code) == ("closing", "not_found", 4404)
        assert (closing, code) == frames(outsider, uuid4())
        assert outsider.get("tables", player=host.id)["results"] == []


def test_its_code_admits_a_player_to_watch_however_it_is_typed(server, private):
    host, table = private
    [guest] = sign_up(server, 1)
    code = table["code"]
    assert Client(server).problem("POST", f"invitations/{code}") == (401, "not_logged_in")
    admitted = guest.post(f"invitations/{code[:3].lower()}-{code[3:]}")
    assert (admitted["id"], admitted["view"]["you"]) == (table["id"], None)
    with guest.socket(table) as socket:
        assert socket.receive()["view"] == admitted["view"]
    assert [found["id"] for found in guest.get("tables", player=host.id)["results"]] == [
        table["id"]
    ]


def test_a_bad_token_is_refused_rather_than_taken_for_nobody(server):
    table = sign_up(server, 1)[0].host(visibility="public")
    impostor = Client(server, token="crumb_mistyped")
    assert impostor.problem("GET", f"tables/{table['id']}") == (401, "bad_token")
    with impostor.socket(table) as socket:
        assert socket.receive()["code"] == "bad_token"


@pytest.fixture(scope="module")
def browser(server):
    browser = Browser(server)
    signup = f"{server.url}/auth/browser/v1/auth/signup"
    browser.post(signup, username=fresh_name(), password="a long loaf")
    return browser


def test_a_cookie_works_on_rest_and_on_the_socket_from_this_sites_pages(browser):
    table = browser.host()
    with browser.socket(table) as socket:
        assert socket.command("add_bot")["version"] == 2


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "http://127.0.0.1:1", "null", None])
def test_a_cookie_opens_no_socket_from_anywhere_else(server, browser, origin):
    headers = {"Cookie": browser.headers["Cookie"]} | ({"Origin": origin} if origin else {})
    with pytest.raises(InvalidStatus, match="403"):
        Client(server).socket(browser.host(), headers=headers).__enter__()


@pytest.mark.parametrize("forged", [{"X-CSRFToken": ""}, {"Origin": "http://elsewhere.example"}])
def test_a_cookie_sends_no_command_from_anywhere_else(browser, forged):
    table = browser.host()
    commands = f"tables/{table['id']}/commands"
    assert browser.problem("POST", commands, json=order("leave"), headers=forged)[0] == 403
    assert browser.table(table) == table


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("{", (400, "malformed")),
        ("[" * 9000, (400, "malformed")),
        ("1" * 20000, (413, "too_large")),
    ],
    ids=["cut short", "deep", "large"],
)
@pytest.mark.parametrize("kind", ["application/json", "application/x-www-form-urlencoded"])
def test_a_bad_body_gets_the_same_answer_with_a_cookie(browser, content, expected, kind):
    headers = {"Content-Type": kind}
    assert browser.problem("POST", "tables", content=content, headers=headers) == expected
