"""A gathering from its opening to its results, through the API."""

import csv
import io
from contextlib import ExitStack
from random import Random
from uuid import uuid4

import icalendar
import pytest

from games.gatherings.spreadsheets import as_text
from games.history import export
from games.history.verify import verify
from tests.events.notes import query
from tests.games.packs.sample_files import edited
from tests.support.api_play import play_on
from tests.support.clients import Browser, order, sign_up
from tests.support.gatherings import Gathered
from tests.support.servers import wait_until

LONG_AGO = """
UPDATE tables_gatheringadmission SET seen_at = '2000-01-01' WHERE gathering_id = %s RETURNING 1
"""
SEEN = """
SELECT player_id::text FROM tables_gatheringadmission
WHERE gathering_id = %s AND seen_at > '2001-01-01'
"""


def play_out(party, table):
    with ExitStack() as stack:
        sockets = [stack.enter_context(each.socket(table)) for each in party.sitting_at(table)]
        list(play_on(sockets, party.organiser.table(table)["version"], Random(1)))


def sheet(party, name):
    response = party.organiser.request(
        "GET", f"{party.path}/{name}", headers={"Accept": "text/csv"}
    )
    assert response.headers["Content-Type"] == "text/csv; charset=utf-8"
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"), newline="")))


def test_two_rounds_of_two_games_from_the_code_to_the_results(server, twin):
    [teacher], words = sign_up(server, 1), ["Kite", "=Moon", "Pear"]
    pack = teacher.post("packs", **edited(words, "Unit 5"))["id"]
    party = Gathered(server, 6, teacher, table_size=3, options={"pack": pack, "points_to_win": 2})
    assert teacher.problem("POST", f"invitations/{party.code}") == (404, "not_found")
    with party.socket(party.members[0].at(twin)) as phone:
        tables = party.start_round()
        seen = phone.until(lambda update: update["view"]["tables"])["view"]
    assert sorted(member["table"] for member in seen["members"]) == sorted(seen["tables"] * 3)
    assert (seen["status"], seen["round"], seen["progress"]) == ("playing", 1, [])
    for table in tables:
        play_out(party, table)
    first = party.until(lambda view: view["status"] == "open")["standings"]
    assert [place["rank"] for place in first[:2]] == [1, 1]
    assert sum(place["points"] for place in first) == 6 * 50

    party.command("set_plan", game="cake", table_size=2)
    leaders, *_ = party.start_round(seating="standing")
    assert {each.id for each in party.sitting_at(leaders)} == {p["player"] for p in first[:2]}
    party.command("finish")
    final = party.until(lambda view: not view["scoring"])
    assert (final["status"], final["actions"]) == ("finished", [])
    assert [place["points"] for place in final["standings"]] == [p["points"] + 50 for p in first]

    rounds = party.members[0].get(f"{party.path}/rounds")["results"]
    assert [(r["plan"]["game"], len(r["tables"])) for r in rounds] == [
        ("cake", 3),
        ("breadcrumbs", 2),
    ]
    for table in (each for played in rounds for each in played["tables"]):
        file = party.members[0].request("GET", f"tables/{table['id']}/export").content
        assert verify(export.read(file)).ended

    rows, phrases = sheet(party, "results.csv"), sheet(party, "phrases.csv")
    assert [(row["Name"], int(row["Points"]), row["Round 2"]) for row in rows] == [
        (place["name"], place["points"], "50") for place in final["standings"]
    ]
    assert phrases
    for phrase in phrases:
        assert phrase["Phrase"] in ("Kite", "'=Moon", "Pear")
        assert int(phrase["Guessers"]) == 2 * int(phrase["Times played"])
        cells = [row[phrase["Phrase"]] for row in rows]
        assert any(cell not in ("", "0") for cell in cells) == (phrase["Got it"] != "0")
    assert party.members[0].problem("GET", f"{party.path}/results.csv") == (403, "not_organiser")
    assert teacher.get("tables", player=teacher.id)["results"] == []


def test_the_organiser_pauses_removes_and_rings_the_bell_and_a_latecomer_gets_the_seat(server):
    party = Gathered(server, 3, game="cake", table_size=3, options={"timer_seconds": 600})
    [table] = party.start_round()
    ada, bob, cy = party.sitting_at(table)
    teacher, [late] = party.organiser, sign_up(server, 1)
    [progress] = party.view()["progress"]
    assert (progress["turn"], len(progress["waiting"]), progress["ended"]) == (1, 1, False)
    assert [action["type"] for action in teacher.table(table)["view"]["actions"]] == [
        "call_stand_in"
    ]
    assert teacher.refusal(table, "pause") == (409, "in_a_gathering")
    assert party.refusal("pause", by=ada) == (403, "not_organiser")

    with ada.socket(table) as seat, bob.socket(table) as removed, party.socket(bob) as page:
        party.command("pause")
        seat.until(lambda update: update["view"]["pause"])
        party.command("resume")
        party.command("remove", player=bob.id)
        assert [each.next("closing")["code"] for each in (removed, page)] == ["barred"] * 2
        seat.until(lambda u: not u["view"]["pause"] and u["view"]["seats"][1]["bot"])
        assert bob.problem("POST", f"gathering-codes/{party.code}") == (403, "barred")
        assert bob.problem("POST", f"invitations/{ada.table(table)['code']}") == (404, "not_found")

        assert party.join(late)["view"]["members"][-1]["table"] is None
        assert party.command("take_seat", by=late)["view"]["members"][-1]["table"] == table["id"]
        seat.until(lambda update: update["view"]["seats"][1]["player"] == late.id)
        party.command("leave", by=cy)
        seat.until(lambda update: update["view"]["seats"][2]["bot"])
        standings = party.end_round()["standings"]
        ended = seat.until(lambda update: update["view"]["result"])["view"]
    assert (ended["result"]["reason"], ended["actions"]) == ("round_ended", [])
    assert [(p["player"], p["points"]) for p in standings] == [
        (ada.id, 50),
        (late.id, 50),
        (cy.id, 0),
    ]
    assert verify(export.read(ada.request("GET", f"tables/{table['id']}/export").content)).ended


def test_a_retry_opens_one_gathering_and_starts_one_round(server):
    party = Gathered(server, 2, id=(id := str(uuid4())))
    assert party.organiser.post("gatherings", id=id, name="Club", game="cake")["id"] == party.id
    start = order("start_round")
    with party.socket(party.organiser) as socket:
        accepted = socket.command(**start)["version"]
    again = party.organiser.post(f"{party.path}/commands", **start)
    assert (again["accepted"], again["view"]["round"]) == (accepted, 1)
    assert len(party.join(party.members[0])["view"]["members"]) == 2


def test_a_time_gives_a_calendar_file_that_follows_a_change(server):
    party = Gathered(server, 1, name="Quiz; night, BEGIN:VEVENT")
    [member], path = party.members, f"{party.path}/calendar.ics"
    assert member.problem("GET", path) == (404, "not_found")
    party.command("set_time", starts_at="2031-03-04T19:30:00+01:00")
    [event] = icalendar.Calendar.from_ical(member.request("GET", path).content).walk("VEVENT")
    assert (event["summary"], event["uid"]) == ("Quiz; night, BEGIN:VEVENT", party.id)
    assert event.decoded("dtstart").isoformat() == "2031-03-04T18:30:00+00:00"
    assert event["url"].endswith(f"/join/{party.code}")
    [listed] = member.get("gatherings", finished=False)["results"]
    assert (listed["name"], listed["starts_at"]) == (event["summary"], "2031-03-04T18:30:00Z")


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"table_size": 7}, "malformed"),
        ({"name": "x" * 61}, "too_long"),
        ({"name": "a\0b"}, "bad_text"),
        ({"options": {"mode": "solo"}}, "malformed"),
        ({"starts_at": "9999-12-31T23:59:59-12:00"}, "malformed"),
        ({"starts_at": "2031-01-01T10:00:00"}, "malformed"),
        ({"name": "Fuck maths", "options": {"word_filter": True}}, "bad_language"),
    ],
)
def test_a_bad_gathering_is_refused(server, fields, code):
    body = {"name": "Club", "game": "cake"} | fields
    assert sign_up(server, 1)[0].problem("POST", "gatherings", json=body) == (400, code)


def test_a_plan_takes_the_deck_of_its_language(server):
    party = Gathered(server, 0, language="es")
    assert party.view()["plan"]["options"]["deck"] == "spanish-1"
    changed = party.command("set_plan", game="breadcrumbs", language="de-AT")
    assert changed["view"]["plan"]["options"]["deck"] == "german-1"


def test_an_organiser_has_ten_at_a_time(server):
    [organiser], body = sign_up(server, 1), {"name": "Club", "game": "cake"}
    parties = [Gathered(server, 0, organiser) for _ in range(10)]
    assert organiser.problem("POST", "gatherings", json=body) == (409, "too_many_gatherings")
    parties[0].command("finish")
    assert organiser.post("gatherings", **body)


def test_the_organiser_sees_who_is_away(server):
    party = Gathered(server, 2)
    here, away = party.members
    query(server.database_url, LONG_AGO, party.id)
    with party.socket(here):
        presence = {member["player"]: member["here"] for member in party.view()["members"]}
        assert presence == {here.id: True, away.id: False}
        wait_until(lambda: query(server.database_url, SEEN, party.id) == [(here.id,)])
    assert {member["here"] for member in party.view(by=here)["members"]} == {None}


def test_a_screen_watches_without_a_name_and_is_no_member(server):
    party, screen = Gathered(server, 1), Browser(server).become_guest()
    assert screen.problem("POST", f"gathering-codes/{party.code}") == (403, "name_needed")
    assert len(party.join(screen, watch=True)["view"]["members"]) == 1


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((name, name) for name in ("Ada", "Zoë, Jr.", "李", "Truett", "Mark 3", "Sam #417")),
        *(
            (name, f"'{name}")
            for name in ("=1+1", "+44", "-x", "@a", "007", "1/2", "TRUE", "Mar 3", "＝1")
        ),
        ("a;=1+1", "a;'=1+1"),
    ],
)
def test_a_name_stays_text_in_a_spreadsheet(name, cell):
    assert as_text(name) == cell
