import json
import re

import pytest

from games.players.display_names import made_up_name
from tests.games.moderation.api_calls import make_child, say
from tests.support.clients import Browser, fresh_name, seated, sign_up


@pytest.fixture
def name():
    return fresh_name()


def guests(server, name, count):
    return [Browser(server).become_guest(name) for _ in range(count)]


def seats(table):
    return [seat["name"] for seat in table.get("view", table)["seats"]]


def names(results):
    return [each["name"] for each in results]


def present(socket):
    """The names in the latest presence frame. It may have come before the one that was awaited."""
    frames = [frame for frame in map(json.loads, socket.received) if frame["type"] == "presence"]
    return set(names(frames[-1]["players"])) if frames else None


def test_namesakes_have_the_same_marks_wherever_they_meet(server, name):
    one, two = sams = guests(server, name, 2)
    [ada], [mod] = sign_up(server, 1), sign_up(server, 1, "moderator")
    table = seated([one, ada])
    assert seats(table) == [name, ada.name]
    say(one, table, "First")
    with ada.socket(table) as socket, one.socket(table):
        socket.reach(table["version"])
        first, _, second = shown = seats(two.join(table))
        assert first != second
        assert all(re.fullmatch(rf"{name} #\d{{3,}}", each) for each in (first, second))
        socket.next("revised")
        socket.until(lambda update: seats(update) == shown)
        with two.socket(table):
            while present(socket) != set(shown):
                socket.next("presence")
    say(two, table, "Second")
    assert names(ada.get(f"tables/{table['id']}/chat")["results"]) == [first, second]
    assert [sam.get("me")["name"] for sam in sams] == [name, name]

    assert seats(one.command(table, "start")) == shown
    for leaver in (one, ada, two):
        leaver.command(table, "leave")
    assert seats(ada.replay(table)[-1]) == shown
    exported = ada.get(f"tables/{table['id']}/export")
    assert set(exported["names"].values()) == set(shown)
    assert seats(ada.post("replays", **exported)["steps"][-1]) == shown
    assert seats(ada.get("tables", player=ada.id)["results"][0]) == shown

    again = {"id": two.command(table, "rematch")["view"]["rematch"]}
    assert set(seats(one.command(again, "join"))) == {first, second}

    for sam in sams:
        ada.request("PUT", f"me/blocks/{sam.id}").raise_for_status()
    assert set(names(ada.get("me/blocks")["results"])) == {first, second}
    assert set(names(mod.get("moderation/search", q=name)["players"])) == {first, second}
    assert mod.get("moderation/search", q=second)["players"] == [{"id": two.id, "name": second}]
    assert seats(one.host()) == [name]


def test_spectators_are_told_apart_and_leave_a_players_name_alone(server, name):
    player, *spectators = guests(server, name, 3)
    table = player.host(visibility="public")
    say(player, table, "Hello")
    for spectator in spectators:
        say(spectator, table, "Hello", channel="spectators")
    said = names(spectators[0].get(f"tables/{table['id']}/chat")["results"])
    assert len(set(said)) == 3
    assert seats(player.table(table)) == said[:1] == [name]


def test_renaming_to_a_local_players_name_gets_a_mark(server, name):
    ada, bob = sign_up(server, 2)
    table = seated([ada, bob])
    ada.command(table, "add_local_seat", name=name)
    with ada.socket(table) as socket:
        socket.reach(table["version"] + 1)
        bob.request("PATCH", "me", json={"name": name}).raise_for_status()
        _, marked, local = seats(socket.until(lambda update: seats(update)[1] != bob.name))
    assert (marked.partition(" #")[:2], local) == ((name, " #"), name)
    assert seats(ada.replay(table)[-1])[1] == marked
    assert seats(ada.get("tables", player=ada.id)["results"][0])[1] == marked
    assert seats(ada.command(table, "remove_seat", seat=2))[1] == name


def test_a_mark_betrays_no_childs_name_and_exposes_a_copy_of_their_made_up_one(server, name):
    [guest], [child] = guests(server, name, 1), sign_up(server, 1)
    child.request("PATCH", "me", json={"name": name}).raise_for_status()
    table = seated([guest, make_child(child)], "cake", "public")
    assert seats(guest.table(table)) == [name, made_up_name(child.id)]
    [copy] = guests(server, made_up_name(child.id), 1)
    assert len(set(seats(copy.join(table)))) == 3
