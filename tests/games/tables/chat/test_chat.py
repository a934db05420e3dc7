import uuid

import pytest

from tests.support.clients import Browser, Client, seated, sign_up, started


def say(client, table, text, channel="table"):
    return client.post(f"tables/{table['id']}/chat", text=text, channel=channel)


def refusal(client, table, **message):
    return client.problem("POST", f"tables/{table['id']}/chat", json=message)


def history(client, table, **query):
    return [said["text"] for said in client.get(f"tables/{table['id']}/chat", **query)["results"]]


def test_a_message_reaches_another_worker_and_is_there_after_a_reload(server, start_server):
    other = start_server(server.database_url)
    host, guest = sign_up(server, 2)
    table = seated([host, guest])
    with guest.at(other).socket(table) as socket:
        socket.next("update")
        sent = say(host, table, "  <b>hello</b>\nall ")
        assert socket.next("chat") == sent
    assert (sent["text"], sent["name"], sent["seat"]) == ("<b>hello</b> all", host.name, 0)
    assert sent["version"] == table["version"]
    assert history(guest, table) == ["<b>hello</b> all"]


def test_a_retried_message_is_said_once(server):
    [host] = sign_up(server, 1)
    table, message = host.host(), {"id": str(uuid.uuid4()), "text": "once"}
    first, second = (host.post(f"tables/{table['id']}/chat", **message) for _ in range(2))
    assert first == second
    assert history(host, table) == ["once"]


def test_players_read_the_spectators_only_after_the_end(server):
    *players, watcher = sign_up(server, 3)
    table = started(players, "cake", "public")
    with players[0].socket(table) as socket:
        socket.next("update")
        say(watcher, table, "it was Plum", "spectators")
        say(players[1], table, "good luck")
        assert socket.next("chat")["text"] == "good luck"
    assert history(players[0], table) == ["good luck"]
    assert history(Client(server), table) == ["it was Plum", "good luck"]
    assert refusal(watcher, table, text="psst") == (403, "cannot_speak")
    assert refusal(watcher, table, reaction="wow") == (403, "cannot_speak")
    assert refusal(players[0], table, text="hi", channel="spectators") == (403, "cannot_speak")
    for player in players:
        player.command(table, "leave")
    assert history(players[0], table) == ["it was Plum", "good luck"]


@pytest.mark.parametrize("visibility", ["private", "public"])
def test_in_a_round_the_cluegiver_and_public_guessers_have_reactions_only(server, visibility):
    players = sign_up(server, 3)
    table = started(players, visibility=visibility)
    cluegiver = players.pop(table["view"]["play"]["cluegiver"])
    assert refusal(cluegiver, table, text="it is round") == (403, "cannot_speak")
    assert cluegiver.post(f"tables/{table['id']}/chat", reaction="hmm")["reaction"] == "hmm"
    response = players[0].request("POST", f"tables/{table['id']}/chat", json={"text": "hm"})
    assert response.status_code == (201 if visibility == "private" else 403)


def test_a_teams_channel_reaches_its_guessers_and_nobody_else_ever(server):
    *players, watcher = sign_up(server, 7)
    table = started(players, mode="team")
    watcher.post(f"invitations/{table['code']}")
    cluegiver, rival, speaker, _, mate, _ = players
    with mate.socket(table) as ours, mate.socket(table, "?as=public") as screen:
        for socket in (ours, screen):
            socket.next("update")
        say(speaker, table, "our secret", "team")
        speaker.post(f"tables/{table['id']}/chat", reaction="clap")
        assert ours.next("chat")["text"] == "our secret"
        assert screen.next("chat")["reaction"] == "clap"
    assert refusal(cluegiver, table, text="hint", channel="team") == (403, "cannot_speak")
    for player in players:
        player.command(table, "leave")
    assert "our secret" in history(mate, table)
    assert "our secret" not in history(mate, table, **{"as": "public"})
    for outsider in (cluegiver, rival, watcher):
        assert "our secret" not in history(outsider, table)


def test_bad_messages_are_refused_with_their_cause(server):
    [host] = sign_up(server, 1)
    table = host.host(visibility="public")
    assert say(host, table, "x" * 500)["text"] == "x" * 500
    assert refusal(host, table, text="x" * 501) == (400, "too_long")
    assert refusal(host, table, text="a\0b") == (400, "bad_text")
    assert refusal(host, table, text=" ") == (409, "blank")
    assert refusal(host, table) == (400, "malformed")
    assert refusal(host, table, reaction="anything I like") == (400, "malformed")
    assert refusal(Client(server), table, text="hi") == (401, "not_logged_in")
    screen = Browser(server).become_guest()
    assert refusal(screen, table, text="hi", channel="spectators") == (403, "name_needed")


def test_a_flood_of_messages_is_slowed(server):
    [host] = sign_up(server, 1)
    path = f"tables/{host.host()['id']}/chat"
    answers = (host.request("POST", path, json={"text": "spam"}) for _ in range(200))
    slowed = next(answer for answer in answers if answer.status_code != 201)
    assert (slowed.status_code, slowed.json()["code"]) == (429, "too_fast")
    assert int(slowed.headers["Retry-After"]) >= 1
