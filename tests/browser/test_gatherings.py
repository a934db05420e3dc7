"""A gathering as its organiser, its TV and its members' phones see it."""

import csv
import re
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from tests.browser.audit import audit, screenshot
from tests.browser.cake_table import solve
from tests.browser.driving import button, enter_code, field, link, opened_as, prompt
from tests.browser.fit import TVS, long_named, out_of_sight
from tests.events.notes import query
from tests.games.moderation.api_calls import PARENT, make_child
from tests.support.clients import Client, sign_up
from tests.support.gatherings import Gathered

AT_A_TABLE = re.compile("/tables/")
# Those who join through the API have no page open, and would soon count as away.
STILL_HERE = """
UPDATE tables_gatheringadmission SET seen_at = now() + interval '1 hour'
WHERE gathering_id = %s RETURNING 1
"""
LONG_GONE = """
UPDATE tables_gatheringadmission SET seen_at = '2000-01-01' WHERE player_id = %s RETURNING 1
"""


def client_of(page, server):
    """An API client with the page's own login."""
    cookies = {cookie["name"]: cookie["value"] for cookie in page.context.cookies()}
    client = Client(server)
    client.headers = {
        "Cookie": "; ".join(f"{name}={value}" for name, value in cookies.items()),
        "X-CSRFToken": cookies["csrftoken"],
    }
    client.id = client.get("me")["id"]
    return client


def give_name(page, name):
    field(page, "Your name").fill(name)
    button(page, "Let’s play").click()


def test_a_class_of_28_plays_two_rounds_to_the_podium_and_the_results(server, open_page):
    teacher = open_page(1440, 900, reduced_motion="reduce")
    teacher.goto(server.url)
    link(teacher, "Start a gathering").click()
    give_name(teacher, "Teacher")
    field(teacher, "What is it called?").fill("Year 5")
    field(teacher, "It is for a class").check()
    screenshot(teacher, "gathering-new")
    button(teacher, "Get the code").click()
    code = teacher.get_by_role("figure", name="Gathering code").inner_text()

    tv = open_page(*TVS[0], reduced_motion="reduce")
    tv.goto(f"{server.url}/tv/{code}")
    phone, child = (open_page(375, 667, reduced_motion="reduce") for _ in range(2))
    phone.goto(server.url)
    enter_code(phone, "Q" * 7)
    expect(phone.get_by_role("heading", name="Check the code")).to_be_visible()
    expect(field(phone, "Join with a code")).to_have_value("Q" * 7)
    enter_code(phone, code.lower())
    expect(phone.get_by_text(re.compile("You are joining .*Year 5"))).to_be_visible()
    give_name(phone, "Zoë")
    expect(phone.get_by_text(re.compile("You’re in, as .Zoë"))).to_be_in_viewport()
    opened_as(child, make_child(*sign_up(server, 1))).goto(f"{server.url}/join/{code}")
    field(child, "Parent’s password").fill(PARENT)
    button(child, "Let them in").click()
    pupils = sign_up(server, 26)
    for pupil in pupils:
        path = f"gatherings/{pupil.post(f'gathering-codes/{code}')['id']}"
    query(server.database_url, STILL_HERE, path.partition("/")[2])
    for page in (teacher, tv):
        expect(page.get_by_role("heading", name="28 people have joined")).to_be_visible()
    expect(tv.get_by_text("Zoë")).to_be_in_viewport()
    pages = {"teacher": teacher, "tv": tv, "phone": phone}

    def look(moment):
        assert out_of_sight(tv, tv=True) == []
        for name, page in pages.items():
            screenshot(page, f"gathering-{moment}-{name}")

    look("waiting")
    expect(button(teacher, "Start round 1")).to_be_in_viewport()
    button(teacher, "Start round 1").click()
    for page in (phone, child):
        page.wait_for_url(AT_A_TABLE)
    expect(tv.locator(".table-card")).to_have_count(6)
    first_table = phone.url
    assert pupils[0].table({"id": first_table.rpartition("/")[2]})["view"]["options"]["word_filter"]
    button(teacher, "Pause all").click()
    expect(prompt(phone)).to_have_text("The organiser has paused every table.")
    audit(teacher, "gathering-paused-teacher")
    button(teacher, "Go on").click()
    expect(prompt(tv)).to_have_text("Round 1: 6 tables are playing")
    look("playing")
    button(teacher, "End the round").click()
    button(teacher.get_by_role("dialog"), "End the round").click()
    expect(phone.get_by_text("you are number 1 with 50 points")).to_be_in_viewport()
    expect(tv.get_by_role("heading", name="Standings")).to_be_visible()
    look("between")

    button(teacher, "Change the game").click()
    field(teacher, "The Missing Cake").check()
    button(teacher, "Save the options").click()
    button(teacher, "Start round 2").click()
    button(teacher, "Seat 28 people").click()
    expect(child.get_by_role("region", name="The mansion")).to_be_visible()
    expect(phone.get_by_role("region", name="The mansion")).to_be_visible()

    # At each table, whoever goes first solves the case.
    people = {
        each.id: each for each in (*pupils, client_of(phone, server), client_of(child, server))
    }
    for id in pupils[0].get(path)["view"]["tables"]:
        view = pupils[0].table({"id": id})["view"]
        solve(people[view["seats"][view["waiting"][0]]["player"]], {"id": id})
    expect(link(phone, "See the standings")).to_be_in_viewport()
    button(teacher, "Finish").click()
    button(teacher.get_by_role("dialog"), "Finish").click()
    for page in (*pages.values(), child):
        expect(page.get_by_role("heading", name="6 players share first place!")).to_be_in_viewport()
    look("podium")

    with teacher.expect_download() as download:
        link(teacher, "Download the results").click()
    rows = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert len(rows) == 28
    assert [(row["Rank"], row["Points"]) for row in rows[:6]] == [("1", "150")] * 6
    assert "Zoë" in [row["Name"] for row in rows]
    button(phone, "Rounds and replays").click()
    link(phone, "Replay table 1").click()
    expect(phone.get_by_role("slider")).to_be_visible()


def test_the_tv_holds_the_largest_gatherings_with_the_longest_names(server, open_page):
    """It is in German, whose words are the longest."""
    party = Gathered(server, 0, name="W" * 30 + " " + "Wholemeal" * 3, table_size=8)
    people = long_named(server, 200)
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(party.join, people))
    tv = open_page(locale="de", reduced_motion="reduce")
    tv.goto(f"{server.url}/tv/{party.code}")

    def check(moment, selector, count):
        expect(tv.locator(selector)).to_have_count(count)
        for width, height in TVS:
            tv.set_viewport_size({"width": width, "height": height})
            faults = out_of_sight(tv, tv=True)
            screenshot(tv, f"gathering-200-{moment}-{width}")
            assert faults == []

    check("waiting", ".crowd > li", 49)
    party.start_round(without=[each.id for each in people[96:]])
    check("12-tables", ".table-card", 12)
    party.end_round()
    check("standings", ".ranking > li", 30)
    party.command("set_plan", game="cake", table_size=2)
    party.start_round()
    check("100-tables", ".table-card", 100)
    party.command("finish")
    check("podium", ".podium", 1)


def test_an_organiser_on_a_phone_sees_who_is_behind_each_made_up_name(server, open_page):
    party = Gathered(server, 8, options={"mode": "team"}, made_up_names=True)
    table, _ = party.start_round()
    gone, pest = party.sitting_at(table)[:2]
    query(server.database_url, STILL_HERE, party.id)
    query(server.database_url, LONG_GONE, gone.id)
    teacher = opened_as(open_page(375, 667), party.organiser, path=f"/{party.path}")
    pupil, tv = open_page(375, 667), open_page(*TVS[0])
    opened_as(pupil, pest, path=f"/tables/{table['id']}")
    opened_as(tv, party.organiser, path=f"/tv/{pest.table(table)['code']}")
    expect(pupil.get_by_text("Table 1", exact=True)).to_be_in_viewport()
    expect(teacher.locator(".table-trouble", has_text=gone.name)).to_contain_text("is away")
    audit(teacher, "gathering-teams-teacher")
    button(teacher, "Send a bot").click()
    expect(button(teacher, "Send a bot")).to_have_count(0)
    button(teacher, "8 people").click()
    teacher.get_by_role("button", name=re.compile(f"Remove .{pest.name}")).click()
    button(teacher, "Send them away").click()
    expect(pupil.get_by_text("You were removed")).to_be_visible()
    party.end_round()
    party.start_round()
    expect(tv.locator(".table-card")).to_have_count(2)
    screenshot(tv, "gathering-teams-tv")
    assert gone.name not in tv.content()
