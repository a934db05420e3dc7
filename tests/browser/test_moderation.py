import re
from datetime import UTC, datetime, timedelta

from allauth.mfa.totp.internal import auth as totp
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import (
    PASSWORD,
    arrive,
    button,
    field,
    link,
    log_in,
    log_out,
    opened_as,
    seats,
    unique,
)
from tests.games.moderation.api_calls import PARENT, decide, report, sanction, say
from tests.support.clients import seated, sign_up, started

RULE = "No insults, threats or hate"
NASTY = "<img src=x onerror=alert(1)>\u202eevil" + "W" * 300


def test_from_abuse_through_report_hide_and_ban_to_appeal(database, start_server, open_page):
    site, elsewhere = start_server(database), start_server(database)
    (ada, pest), (mod, second) = sign_up(site, 2), sign_up(site, 2, role="moderator")
    table = started([ada, pest], "cake", "public")
    victim, offender = (
        opened_as(open_page(), ada, table),
        opened_as(open_page(1440, 900), pest.at(elsewhere), table),
    )
    console = opened_as(open_page(), mod, path="/moderation")
    expect(console.get_by_text("All quiet")).to_be_visible()

    field(offender, "Say to the table").fill("You soggy biscuit")
    button(offender, "Send").click()
    victim.get_by_role("button", name="Chat").click()
    victim.get_by_role("log").get_by_role("button", name="Report").click()
    audit(victim, "report")
    button(victim, RULE).click()

    expect(link(console, "Open")).to_be_visible()
    audit(console, "queue")
    link(console, "Open").click()
    button(console, "Claim").click()
    expect(console.locator(".reported")).to_contain_text("You soggy biscuit")
    audit(console, "case")
    button(console, "Hide").click()
    button(console, RULE).click()
    expect(victim.get_by_role("log")).to_contain_text("(hidden)")
    expect(offender.get_by_role("log")).not_to_contain_text("soggy")
    button(console, "Ban").click()
    field(console, "1 week").check()
    expect(console.get_by_text("The player will read the reason")).to_be_visible()
    audit(console, "ban")
    button(console, RULE).click()
    expect(offender.get_by_role("heading", name="You are banned")).to_be_visible()
    expect(offender.get_by_role("main")).to_contain_text(re.compile(f"{RULE}.*It lasts until"))
    button(console, "Resolve").click()
    button(console, "Acted on it").click()
    expect(victim.get_by_text("A moderator has acted on your report")).to_be_visible()
    assert ada.table(table)["view"]["seats"][1]["bot"]

    button(offender, "Appeal").click()
    field(offender, "Why should it be lifted?").fill("I am sorry")
    audit(offender, "banned")
    button(offender, "Send my appeal").click()
    expect(offender.get_by_text("You have appealed")).to_be_visible()
    link(opened_as(console, second, path="/moderation"), "Open").click()
    button(console, "Grant and lift").click()
    button(console, "A second chance").click()
    link(console, "Log").click()
    expect(console.locator(".log-entry > p:first-child > b")).to_have_text(
        ["Resolve", "Lift", "Resolve", "Ban", "Hide", "Claim"]
    )
    offender.goto(elsewhere.url)
    expect(offender.get_by_role("dialog")).to_contain_text("A ban was lifted")


def test_markup_overrides_and_long_words_break_no_page(server, open_page):
    [boss], people = sign_up(server, 1, role="administrator"), sign_up(server, 3)
    pest, ada, _ = people
    name = pest.request("PATCH", "me", json={"name": unique("W" * 18)}).json()["name"]
    table = seated(people)
    pest.command(table, "add_local_seat", name="<b>\u202e" + "W" * 20)
    message = say(pest, table, NASTY)
    pest.command(table, "start", first=0)
    kind = pest.command(table, "choose_phrase", index=0)["view"]["play"]["target"]["kind"]
    pest.command(
        table, "choose_target", **{"how_many": {"count": 1}, "who": {"seats": [1]}}.get(kind, {})
    )
    pest.command(table, "give_clue", text=NASTY)
    case = report(ada, pest, table, reason=NASTY, message=message["id"])
    sanction(boss, ada, "warn", NASTY)

    def intact(page, label, text="onerror"):
        expect(page.get_by_text(text).locator("visible=true").first).to_be_visible()
        expect(page.locator("img[src=x]")).to_have_count(0)
        audit(page, f"nasty {label}")

    page = opened_as(open_page(), ada, table)
    intact(page, "notice")
    button(page, "I understand").click()
    intact(page, "table")
    page.goto(f"{server.url}/account")
    intact(page, "account")

    console = opened_as(open_page(), boss, path=f"/moderation/reports/{case}")
    expect(console.locator(".reported")).to_be_visible()
    intact(console, "case")
    for path, text in {"/log": "onerror", f"/find?q={name}": name, "/site": "House rules"}.items():
        console.goto(f"{server.url}/moderation{path}")
        intact(console, path[1:4], text)
    link(console, "Dashboard").click()
    link(console, "Browse accounts and ended games in the database").click()
    link(console, "Players").last.click()
    link(console, name).click()
    console.get_by_label("Role").select_option("moderator")
    button(console, "Save").click()
    expect(console.get_by_text("changed successfully")).to_be_visible()
    assert (
        boss.get("moderation/log", q=name, kind="configure")["results"][0]["reason"]
        == "role: moderator"
    )


def allow(page, password):
    field(page.get_by_role("dialog", name="Ask a parent"), "Parent’s password").fill(password)
    button(page, "Allow it").click()


def test_a_parent_locks_an_account_and_lets_it_into_a_table_and_it_is_erased(server, open_page):
    [aunt], page = sign_up(server, 1), arrive(open_page(), server, unique("Pip"))
    link(page, "Account").click()
    field(page, "Parent’s password").fill(PARENT)
    button(page, "Turn child mode on").click()
    expect(button(page, "Turn child mode off")).to_be_visible()
    table = aunt.host()
    page.goto(f"{server.url}/join/{table['code']}")
    field(page, "Parent’s password").fill(PARENT)
    button(page, "Let them in").click()
    expect(seats(page)).to_contain_text([aunt.name])
    button(page, "Take a seat").click()
    expect(seats(page)).to_have_count(2)

    page.goto(f"{server.url}/account")
    field(page, "What is it for?").fill("My robot")
    button(page, "Make a token").click()
    allow(page, PASSWORD)
    expect(page.get_by_role("alert")).to_have_text("That is not the parent's password.")
    audit(page, "parent")
    allow(page, PARENT)
    expect(field(page, "Your new token")).to_have_value(re.compile("^crumb_"))
    button(page, "Erase my account").click()
    field(page.get_by_role("dialog"), "Your password").fill(PASSWORD)
    button(page, "Erase it").click()
    allow(page, PARENT)
    expect(link(page, "Log in")).to_be_visible()
    assert len(aunt.table(table)["view"]["seats"]) == 1


def test_any_player_can_turn_on_two_factor_login_which_also_guards_the_admin(server, open_page):
    name = unique("Warden")
    page = arrive(open_page(), server, name)
    page.goto(f"{server.url}/account")
    field(page, "Your password").fill(PASSWORD)
    button(page, "Set it up").click()
    key = field(page, "Key").input_value()
    another_tab = page.context.new_page()
    another_tab.goto(f"{server.url}/account")
    expect(button(another_tab, "Set it up")).to_be_visible()
    # The previous period's code is accepted too, but only until this period ends.
    _previous, current, _next = totp.yield_hotp_counters_from_time()
    field(page, "Code").fill(totp.format_hotp_value(totp.hotp_value(key, current)))
    button(page, "Turn it on").click()
    spare = field(page, "Recovery codes").input_value().split()[0]
    log_out(page)

    sign_up(server, 1, "administrator")[0].post("site/roles", name=name, role="administrator")
    page.goto(f"{server.url}/admin/")
    log_in(page, name)
    field(page, "Code").fill("000000")
    button(page, "Log in").click()
    expect(page.get_by_role("alert")).to_be_visible()
    field(page, "Code").fill(spare)
    button(page, "Log in").click()
    expect(page.get_by_role("heading", name="Administration")).to_be_visible()


def test_a_ban_whose_answer_is_lost_is_one_ban_and_the_longest_is_what_the_player_sees(
    server, open_page
):
    [pest], (mod, second) = sign_up(server, 1), sign_up(server, 2, role="moderator")
    offender = opened_as(open_page(375, 667), pest)
    console = opened_as(open_page(), mod, path=f"/moderation/players/{pest.id}")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    console.route("**/sanctions", lose_the_answer, times=1)
    button(console, "Ban").click()
    field(console, "For good").check()
    button(console, RULE).click()
    expect(console.get_by_text("The site cannot be reached")).to_be_visible()
    button(console, RULE).click()
    expect(console.get_by_role("dialog")).to_have_count(0)
    expect(button(console, "Lift")).to_have_count(1)

    hour = (datetime.now(UTC) + timedelta(hours=1)).isoformat()
    brief = sanction(mod, pest, "ban", "Spam", until=hour)
    offender.reload()
    expect(offender.locator(".card")).to_contain_text(["It has no end date", "It lasts until"])
    audit(offender, "two bans")
    decide(second, pest.post("appeals", sanction=brief["id"], reason="Sorry")["id"], "resolve")
    offender.reload()
    lifted = offender.get_by_role("dialog", name="One ban was lifted, but you are still banned")
    expect(lifted).to_contain_text(re.compile("Spam.*Still in force: Banned for good"))
    audit(offender, "one ban lifted")
