from tests.support.clients import Browser, Client, fresh_name, sign_up

PASSWORD = "seven crusty loaves"


def auth(browser, path, **body):
    return browser.request("POST", f"{browser.server.url}/auth/browser/v1/auth/{path}", json=body)


def test_a_guest_plays_and_keeps_their_games_on_signing_up(server):
    guest = Browser(server).become_guest(fresh_name())
    table = guest.host()
    with guest.socket(table) as socket:
        assert socket.command("add_bot")["type"] == "accepted"
    weak = {"name": guest.name, "password": "password"}
    assert guest.problem("POST", "me/account", json=weak) == (400, "password_too_common")
    me = guest.post("me/account", name=guest.name, password=PASSWORD)
    assert (me["id"], me["kind"]) == (guest.id, "account")
    assert guest.get("me") == me

    laptop = Browser(server)
    assert auth(laptop, "login", username=guest.name, password=PASSWORD).status_code == 200
    assert laptop.table(table)["view"]["you"] == 0


def test_a_screen_watches_and_hosts_but_sits_only_once_it_has_a_name(server):
    [host] = sign_up(server, 1)
    table, screen = host.host(), Browser(server).become_guest()
    assert screen.post(f"invitations/{table['code']}")["view"]["you"] is None
    assert screen.refusal(table, "join") == (403, "name_needed")
    assert screen.problem("POST", "tables", json={"game": "cake"}) == (403, "name_needed")
    assert screen.host(sit=False)["view"]["host"] == screen.id
    screen.become_guest(name := fresh_name())
    assert screen.command(table, "join")["view"]["seats"][1]["name"] == name


def test_another_site_cannot_make_a_browser_a_guest(server):
    forged = Client(server).problem("POST", "guests", json={"name": fresh_name()})
    assert forged == (403, "permission_denied")


def test_a_device_link_moves_a_guest_to_another_phone_once(server):
    guest = Browser(server).become_guest(fresh_name())
    table, key = guest.host(), guest.post("device-links")["url"].rpartition("/")[2]
    phone = Browser(server)
    assert phone.post("device-logins", key=key)["id"] == guest.id
    assert phone.table(table) == guest.table(table)
    again = Browser(server).problem("POST", "device-logins", json={"key": key})
    assert again == (403, "bad_link")


def test_the_owner_can_turn_guests_and_sign_ups_off(database, start_server):
    server = start_server(database)
    [owner], [player] = sign_up(server, 1, "administrator"), sign_up(server, 1)
    guest = Browser(server).become_guest("Early Bun")
    closed = {"guests": False, "signups": False}
    assert player.problem("PATCH", "site", json=closed) == (403, "forbidden")
    assert owner.request("PATCH", "site", json=closed).json().items() >= closed.items()

    late = Browser(server)
    assert late.problem("POST", "guests", json={"name": "Late Bun"}) == (403, "guests_closed")
    assert auth(late, "signup", username="Late Bun", password=PASSWORD).status_code == 403
    account = {"name": guest.name, "password": PASSWORD}
    assert guest.problem("POST", "me/account", json=account) == (403, "signups_closed")
    assert late.become_guest().post(f"invitations/{player.host()['code']}")["view"]["you"] is None


def test_links_carry_an_address_that_a_phone_can_reach(database, server, start_server):
    assert Client(server).get("site")["url"] is None
    public = start_server(database, CRUMBTABLE_URL="https://table.example")
    [player] = sign_up(public, 1)
    assert player.get("site")["url"] == "https://table.example"
    assert player.post("device-links")["url"].startswith("https://table.example/device/")
