"""Rematches, kicks, seat links, quick match and codes: the ways that the site lets people in."""

import uuid
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

from django.utils import timezone

from events import log
from events.step import Step
from games.rules.registry import GAMES
from games.rules.table.opening import open_table
from games.tables.models import Invitation
from games.tables.storage import CODEC, stream_of
from tests.support.clients import Client, seated, sign_up, started
from tests.support.servers import Server, wait_until


def finished_cake(players):
    """Everyone but the last accuses at once. One of them may even be right."""
    table = started(players, "cake")
    while table["view"]["status"] == "playing":
        accuser = players[table["view"]["play"]["turn"]]
        table = accuser.command(table, "accuse", suspect="plum", time="one_oclock", drink="cola")
    return table


def test_a_rematch_keeps_the_group_its_spectators_and_its_code(server):
    *players, watcher, latecomer, stranger = sign_up(server, 6)
    old = finished_cake(players)
    watcher.post(f"invitations/{old['code']}")
    assert watcher.refusal(old, "rematch") == (403, "not_seated")
    called = players[1].command(old, "rematch", game="breadcrumbs")
    new = watcher.table({"id": called["view"]["rematch"]})
    assert (new["view"]["game"], new["view"]["host"]) == ("breadcrumbs", players[1].id)
    assert [seat["player"] for seat in new["view"]["seats"]] == [p.id for p in players]
    assert players[0].refusal(old, "rematch") == (409, "rematch_called")
    assert stranger.problem("GET", f"tables/{new['id']}") == (404, "not_found")

    latecomer.post(f"invitations/{old['code']}")
    assert latecomer.command(new, "join")["view"]["you"] == 3
    assert watcher.command(new, "join")["view"]["you"] == 4
    assert players[1].command(new, "start")["view"]["play"]["cluegiver"] == 1


def test_a_code_gives_the_latest_rematch_only_if_asked_and_never_to_the_barred(server):
    host, pest, latecomer = sign_up(server, 3)
    old = finished_cake([host, pest])
    new = {"id": host.command(old, "rematch")["view"]["rematch"]}
    host.command(new, "kick", seat=1)
    path = f"invitations/{old['code']}"
    assert latecomer.post(path)["id"] == old["id"]
    assert latecomer.post(path, latest=True)["id"] == new["id"]
    assert pest.post(path, latest=True)["id"] == old["id"]


def test_two_workers_asked_for_a_rematch_together_open_one_table(server, start_server):
    first, second = players = sign_up(server, 2)
    old, other = finished_cake(players), start_server(server.database_url)
    path = f"tables/{old['id']}/commands"

    def ask(client):
        return client.request("POST", path, json={"id": str(uuid.uuid4()), "type": "rematch"})

    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(ask, [first, second.at(other)]))
    assert sorted(answer.status_code for answer in answers) == [200, 409]
    assert len(first.get("tables", player=first.id, status="open")["results"]) == 1


def test_someone_kicked_from_a_private_table_loses_the_socket_and_the_code(server):
    host, pest = sign_up(server, 2)
    table = seated([host, pest])
    with pest.socket(table) as socket:
        socket.next("update")
        host.command(table, "kick", seat=1)
        assert socket.next("closing")["code"] == "barred"
    assert pest.problem("GET", f"tables/{table['id']}") == (404, "not_found")
    assert pest.problem("POST", f"invitations/{table['code']}") == (403, "barred")
    assert pest.get("tables", player=host.id)["results"] == []


def test_a_seat_link_gives_a_stand_ins_seat_to_one_latecomer(server):
    host, flat_battery, latecomer, second = sign_up(server, 4)
    table = started([host, flat_battery], "cake")
    host.command(table, "pause")
    links = f"tables/{table['id']}/seat-links"
    assert host.problem("POST", links, json={"seat": 1}) == (409, "bad_choice")
    host.command(table, "call_stand_in", seat=1)
    assert flat_battery.problem("POST", links, json={"seat": 1}) == (403, "not_host")
    key = host.post(links, seat=1)["url"].rpartition("/")[2]

    assert second.problem("POST", "seat-claims", json={"key": key[:-1]}) == (403, "bad_link")
    view = latecomer.post("seat-claims", key=key)["view"]
    assert (view["you"], view["seats"][1]["name"]) == (1, latecomer.name)
    assert latecomer.table(table)["view"]["seats"][1]["bot"] is False
    assert flat_battery.table(table)["view"]["you"] is None
    assert second.problem("POST", "seat-claims", json={"key": key}) == (409, "link_used")
    assert second.problem("GET", f"tables/{table['id']}") == (404, "not_found")


def test_quick_match_gathers_people_and_passes_over_deserted_tables(database, start_server):
    server = start_server(database)
    gone, *players = sign_up(server, 8)
    deserted = gone.host("cake", "public")
    Invitation.objects.update(attended_at=timezone.now() - timedelta(minutes=5))
    assert Client(server).get("tables", live="true")["results"] == []

    with ThreadPoolExecutor(7) as pool:
        tables = list(pool.map(lambda player: player.post("quick-match", game="cake"), players))
    ids = [table["id"] for table in tables]
    assert sorted(map(ids.count, set(ids))) == [1, 6]
    assert deserted["id"] not in ids
    assert all(table["view"]["you"] is not None for table in tables)


def test_codes_are_read_forgivingly_but_cannot_be_found_by_trying(database, start_server):
    server = start_server(database, CRUMBTABLE_WRONG_CODES=2)
    host, friend, *guessers = sign_up(server, 12)
    table = host.host()
    spoken = f"{table['code'][:3]} - {table['code'][3:]}".lower()
    assert friend.post(f"invitations/{spoken}")["id"] == table["id"]
    for guesser in guessers:
        for _ in range(2):
            assert guesser.problem("POST", "invitations/AAAAAA") == (404, "not_found")
        assert guesser.problem("POST", f"invitations/{table['code']}") == (429, "too_many_codes")
    assert friend.problem("POST", "invitations/AAAAAA") == (429, "too_many_codes")


def test_a_table_with_no_move_for_seven_days_is_abandoned(database, start_server):
    [host] = sign_up(Server(database), 1)
    events = open_table(GAMES["cake"], host=host.id, visibility="public", options={}, sit=True)
    tables = {days: {"id": uuid.uuid4()} for days in (6, 8)}
    for days, table in tables.items():
        Invitation.objects.create(table=table["id"], code=str(days), public=True)
        at = timezone.now() - timedelta(days=days)
        log.append(CODEC, Step(stream_of(table["id"]), 1, host.id, uuid.uuid4(), at, events))
    host = host.at(start_server(database))
    result = wait_until(lambda: host.table(tables[8])["view"]["result"], 30)
    assert result == {"winners": [], "reason": "idle"}
    assert host.table(tables[6])["view"]["status"] == "open"
