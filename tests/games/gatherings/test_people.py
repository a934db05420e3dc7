"""Who is let into a gathering, what they are called there, and what becomes of them."""

import json

from msgspec import to_builtins

from games.players.display_names import made_up_name
from tests.events.notes import query
from tests.games.moderation.api_calls import PARENT, make_child, sanction
from tests.games.packs.sample_files import edited
from tests.games.tables.api.test_guest_games import log_in_as
from tests.support.accounts import signed_up
from tests.support.clients import Browser, Client, fresh_name, sign_up
from tests.support.direct_log import DirectLog
from tests.support.gatherings import Gathered
from tests.support.servers import wait_until

HIDDEN = (404, "not_found")


def solve(client, table):
    solution = DirectLog(client.server, table).table.play.solution
    client.command(table, "accuse", **to_builtins(solution))


def test_outsiders_see_nothing_of_a_gathering_or_its_tables(server):
    party = Gathered(server, 2, starts_at="2031-01-01T10:00:00Z")
    [table] = party.start_round()
    files = ("", "/rounds", "/results.csv", "/phrases.csv", "/calendar.ics")
    for outsider in (Client(server), *sign_up(server, 1, "administrator")):
        for path in (*(party.path + file for file in files), f"tables/{table['id']}"):
            assert outsider.problem("GET", path) == HIDDEN
        with party.socket(outsider) as socket:
            assert socket.receive()["code"] == "not_found"
        assert table["id"] not in json.dumps(outsider.get("tables"))
    assert party.refusal("leave", by=outsider) == HIDDEN
    assert party.members[0].get("tables", player=party.members[0].id)["results"][0]["gathering"]


def test_the_organiser_and_other_tables_are_sent_no_secret(server):
    # A deck's phrase could be in the traffic by chance: "owl" is also a picture's name.
    [teacher], words = sign_up(server, 1), ["marked kite", "marked moon", "marked pear"]
    pack = teacher.post("packs", **edited(words, "Unit 5"))["id"]
    party = Gathered(server, 6, teacher, table_size=3, options={"pack": pack})
    table, other = party.start_round()
    viewers = [party.organiser, party.sitting_at(other)[0]]
    seat = party.organiser.table(table)["view"]["play"]["cluegiver"]
    giver, guesser = party.sitting_at(table)[seat], party.sitting_at(table)[seat - 1]
    with party.socket(viewers[0]) as dashboard, party.socket(viewers[1], "?as=public") as screen:
        card = giver.command(table, "choose_phrase", index=0)["view"]["play"]["card"]
        giver.command(table, "give_clue", text="qqq")
        guesser.command(table, "guess", text="my own idea")
        waiting = party.organiser.table(table)["view"]["waiting"]
        for socket in (dashboard, screen):
            socket.until(lambda update: update["view"]["progress"][0]["waiting"] == waiting)
    paths = [
        party.path,
        f"{party.path}/rounds",
        *(f"tables/{table['id']}{p}" for p in ("", "/replay")),
    ]
    pages = [viewer.request("GET", path).text for viewer in viewers for path in paths]
    pages += [
        viewers[0].request("GET", f"{party.path}/{f}.csv").text for f in ("results", "phrases")
    ]
    traffic = "".join([*dashboard.received, *screen.received, *pages])
    assert sorted(card) == words
    for secret in [*words, "my own idea"]:
        assert secret not in traffic
    assert viewers[0].problem("GET", f"tables/{table['id']}/replay?as=all")[0] == 403


def test_made_up_names_are_everywhere_but_in_the_organisers_own_list(server):
    party = Gathered(server, 2, game="cake", made_up_names=True)
    (ada, bob), [table] = party.members, party.start_round()
    first = ada.table(table)["view"]["waiting"][0]
    solve(party.sitting_at(table)[first], table)
    party.until(lambda view: view["scored"])
    assert ada.get(f"players/{ada.id}")["rivals"] == []
    at_table = (f"tables/{table['id']}{page}" for page in ("", "/replay", "/export"))
    for path in (party.path, f"{party.path}/rounds", "tables", *at_table):
        page = ada.request("GET", path).text
        assert made_up_name(bob.id) in page
        assert bob.name not in page
    assert bob.name not in json.dumps(party.organiser.get(party.path, **{"as": "public"}))
    assert {member["own_name"] for member in party.view()["members"]} == {ada.name, bob.name}
    results = party.organiser.request("GET", f"{party.path}/results.csv").text
    assert f"{bob.name},{made_up_name(bob.id)}," in results


def test_a_parent_lets_a_child_in_once_for_every_table(server):
    party, child = Gathered(server, 2, game="cake"), make_child(*sign_up(server, 1))
    code = f"gathering-codes/{party.code}"
    for body in ({}, {"watch": True}):
        assert child.problem("POST", code, json=body) == (403, "parent_needed")
    assert child.problem("GET", party.path) == HIDDEN
    party.join(child, parent_password=PARENT)
    assert party.join(child)["view"]["members"][-1]["name"] == child.name
    for _ in range(2):
        [table] = party.start_round()
        seen = child.table(table)
        assert (seen["sheltered"], seen["view"]["you"] is None) == (False, False)
        assert child.name in party.members[0].request("GET", f"tables/{table['id']}").text
        party.command("end_round")
    body = {"name": "Mine", "game": "cake"}
    assert child.problem("POST", "gatherings", json=body) == (403, "parent_needed")
    assert child.post("gatherings", **body, parent_password=PARENT)["view"]["name"] == "Mine"


def test_child_mode_and_a_ban_keep_a_member_from_their_table_and_the_next_round(server):
    party, [mod] = Gathered(server, 4, game="cake"), sign_up(server, 1, "moderator")
    [table], (child, banned, *rest) = party.start_round(), party.members
    with party.socket(child) as page:
        page.next("heartbeat")
        make_child(child)
        assert page.next("closing")["code"] == "parent_needed"
    sanction(mod, banned, "ban")
    assert child.problem("GET", f"tables/{table['id']}") == (403, "parent_needed")
    assert child.name not in json.dumps([rest[0].get(party.path), rest[0].table(table)])
    seats = rest[0].table(table)["view"]["seats"]
    assert {seat["player"] for seat in seats if seat["bot"]} == {child.id, banned.id}
    party.command("end_round")
    [table] = party.start_round()
    assert set(party.sitting_at(table)) == set(rest)


def test_a_member_reports_the_organiser_and_a_moderator_reads_the_gatherings_name(server):
    party, [mod] = Gathered(server, 1, name="Stale buns"), sign_up(server, 1, "moderator")
    body = {"player": party.organiser.id, "gathering": party.id, "reason": "Rude"}
    assert mod.problem("POST", "reports", json=body) == HIDDEN
    case = party.members[0].post("reports", **body)["id"]
    assert mod.get(f"moderation/reports/{case}")["gathering_name"] == "Stale buns"


def test_someone_whom_the_organiser_blocks_cannot_come(server):
    party, [pest] = Gathered(server, 0), sign_up(server, 1)
    party.organiser.request("PUT", f"me/blocks/{pest.id}").raise_for_status()
    assert pest.problem("POST", f"gathering-codes/{party.code}") == (403, "unwelcome")


def test_a_guest_who_logs_in_keeps_their_seat_and_an_organiser_their_gathering(server):
    teacher, pupil = (Browser(server).become_guest(fresh_name()) for _ in range(2))
    party = Gathered(server, 1, teacher, "cake")
    party.join(pupil)
    [table], accounts = party.start_round(), [signed_up(server) for _ in range(2)]
    for guest, account in zip((teacher, pupil), accounts, strict=True):
        guest.post("me/guest-games", key=log_in_as(guest, account))
    party.until(
        lambda v: (v["organiser"], v["members"][1]["player"]) == tuple(a.id for a in accounts)
    )
    assert pupil.table(table)["view"]["you"] is not None
    points = {place["player"]: place["points"] for place in party.end_round()["standings"]}
    assert points == {party.members[0].id: 50, accounts[1].id: 50}
    assert teacher.table(table)["view"]["host"] == accounts[0].id


def test_erasure_takes_out_a_member_and_finishes_an_organisers_gathering(server):
    party = Gathered(server, 2, game="cake", name="Zqclub")
    (ada, bob), teacher = party.members, party.organiser
    [table] = party.start_round()
    download = teacher.get("me/export")
    assert download["gatherings"][0]["name"] == download["typed"][0]["text"] == "Zqclub"
    with party.socket(ada) as page:
        for leaver in (bob, teacher):
            leaver.request("DELETE", "me").raise_for_status()
        view = page.until(lambda u: u["view"]["scored"] and len(u["view"]["members"]) == 1)["view"]
    assert (view["status"], view["name"], view["organiser_name"]) == ("finished", None, None)
    assert [place["player"] for place in view["standings"]] == [ada.id]
    assert ada.get("gatherings")["results"][0]["name"] is None
    admitted = "SELECT player_id::text FROM tables_gatheringadmission WHERE gathering_id = %s"
    wait_until(lambda: query(server.database_url, admitted, party.id) == [(ada.id,)])
    assert ada.replay(table)
