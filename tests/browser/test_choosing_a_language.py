"""The browser chooses the language, the menu overrides it, and an account carries it along."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit, screenshot
from tests.browser.driving import PASSWORD, button, field, link, opened_as, unique
from tests.events.notes import query
from tests.support.catalogues import page_says, server_says
from tests.support.clients import order, sign_up, started

ONE_ROW = 70


def expect_language(page, language):
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.locator("main")).to_be_visible()


def choose(page, language, name):
    """Uses the menu of a page that is in `language`."""
    button(page, page_says(language, "Language")).click()
    with page.expect_event("load"):
        button(page, name).click()


def test_three_people_at_one_table_read_three_languages(server, open_page):
    people = sign_up(server, 4)
    table = started(people, mode="shout")
    people[0].command(table, "choose_phrase", index=0)
    people[0].command(table, "give_clue", text="Zzyzx")
    pages = {
        language: opened_as(open_page(locale=locale), client, table)
        for language, locale, client in zip(
            ("es", "fr", "de"), ("es-MX", "fr-CA", "en-US"), people[1:], strict=True
        )
    }
    button(pages["de"], "Chat").click()
    pages["de"].get_by_role("dialog").get_by_role("textbox").fill("halb fertig")
    pages["de"].keyboard.press("Escape")
    button(pages["de"], "Table").click()
    choose(pages["de"], "en", "Deutsch")

    for (language, page), client in zip(pages.items(), people[1:], strict=True):
        expect_language(page, language)
        expect(page.get_by_role("heading", level=1)).to_have_text(
            server_says(language, "Breadcrumbs", "breadcrumbs")
        )
        # The table is played in English, so a screen reader must say its clue in English.
        expect(page.locator(".crumb [lang=en], .story [lang=en]")).to_contain_text(["Zzyzx"] * 2)
        if language == "de":
            button(page, page_says(language, "Chat")).click()
            expect(page.get_by_role("dialog").get_by_role("textbox")).to_have_value("halb fertig")
            page.keyboard.press("Escape")
        # No guess may hold a control character, and the page sends its guesses over the socket.
        guess = field(page, page_says(language, "Your guess"))
        guess.fill("bell\a")
        guess.press("Enter")
        refusal = client.request(
            "POST",
            f"tables/{table['id']}/commands",
            json=order("guess", text="bell\a"),
            headers={"Accept-Language": language},
        )
        assert refusal.headers["Content-Language"] == language
        expect(page.locator(".toasts")).to_have_text(refusal.json()["detail"])
    assert [client.get("me")["language"] for client in people] == ["", "", "", "de"]


def test_hosting_and_the_lobby_follow_the_readers_language(server, open_page):
    ada, bob = sign_up(server, 2)
    host = opened_as(open_page(375, 667, locale="de-AT"), ada, path="/host/breadcrumbs")
    chosen = field(host, page_says("de", "Phrases")).locator("option:checked")
    expect(chosen).to_have_text("Deutsch")
    field(host, page_says("de", "Anyone")).check()
    host.get_by_role("radio", name="5", exact=True).check()
    audit(host, "host-in-german")
    button(host, page_says("de", "Open the table")).click()
    host.wait_for_url("**/tables/*")
    table = {"id": host.url.rpartition("/")[2]}
    options = ada.table(table)["view"]["options"]
    assert (options["deck"], options["points_to_win"]) == ("german-1", 5)

    page = opened_as(open_page(375, 667), bob)
    lobby = page.get_by_role("region", name="Open tables")
    listed = lobby.locator(f"a[href*='{table['id']}']")
    expect(lobby).not_to_contain_text("Warming the oven")
    expect(listed).to_have_count(0)
    field(page, "Show tables in other languages").check()
    expect(listed).to_contain_text("German")
    audit(page, "lobby-in-every-language")
    listed.click()
    expect(page.get_by_text("Language of the game: German")).to_be_visible()
    expect(page.locator(".terms")).to_contain_text("First to 5")


@pytest.mark.parametrize("language", ["es", "fr", "de"])
def test_the_home_page_fits_a_phone_and_its_sample_is_in_its_language(server, open_page, language):
    page = open_page(375, 667, locale=language)
    page.goto(server.url)
    page.evaluate("document.fonts.ready")
    for name in ("Play now", "Host a game"):
        expect(link(page, page_says(language, name)).first).to_be_in_viewport(ratio=1)
    page.goto(f"{server.url}/samples/breadcrumbs?step=30")
    expect(page.locator(f".crumb [lang={language}]").first).to_be_visible()


def test_a_visitors_choice_follows_their_new_account_until_they_take_it_back(server, open_page):
    phone, name = open_page(375, 667), unique("Ada")
    phone.goto(f"{server.url}/signup")
    button(phone, "Language").click()
    audit(phone, "language-menu")
    phone.keyboard.press("Escape")
    choose(phone, "en", "Deutsch")
    field(phone, page_says("de", "Name")).fill(name)
    field(phone, page_says("de", "Password")).fill(PASSWORD)
    button(phone, page_says("de", "Sign up")).click()
    expect(link(phone, page_says("de", "My games"))).to_be_visible()

    laptop = open_page(1440, 900, locale="fr-FR")
    laptop.goto(f"{server.url}/login")
    field(laptop, page_says("fr", "Name or email")).fill(name)
    field(laptop, page_says("fr", "Password")).fill(PASSWORD)
    button(laptop, page_says("fr", "Log in")).click()
    expect(link(laptop, page_says("de", "My games"))).to_be_visible()

    choose(phone, "de", page_says("de", "Same as my browser"))
    expect_language(phone, "en")
    laptop.reload()
    expect_language(laptop, "fr")


def test_a_new_device_opens_in_the_accounts_language(server, open_page):
    [ada] = sign_up(server, 1)
    ada.request("PATCH", "me", json={"language": "es"})
    page = opened_as(open_page(), ada, path="/games")
    expect(page.get_by_role("heading", level=1)).to_have_text(page_says("es", "My games"))


def test_the_tv_has_the_menu_too(server, open_page):
    table = started(sign_up(server, 2), "cake")
    tv = open_page(1280, 720)
    tv.goto(f"{server.url}/tv/{table['code']}")
    choose(tv, "en", "Français")
    expect(tv.get_by_role("heading", level=1)).to_have_text(
        server_says("fr", "The Missing Cake", "cake")
    )


@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
def test_the_header_and_the_consoles_tabs_fit_a_small_phone(server, open_page, language):
    [player], [administrator] = sign_up(server, 1), sign_up(server, 1, role="administrator")
    page = open_page(375, 667, locale=language)

    def check(who, *bars):
        for bar in bars:
            expect(page.locator(bar)).to_be_visible()
        page.evaluate("document.fonts.ready")
        screenshot(page, f"header-{language}-{who}")
        assert page.evaluate("document.documentElement.scrollWidth") == 375
        for bar in bars:
            assert page.locator(bar).bounding_box()["height"] < ONE_ROW, (who, bar)

    page.goto(server.url)
    check("visitor", ".site-header")
    opened_as(page, player, path="/games")
    check("player", ".site-header")
    opened_as(page, administrator, path="/moderation/site/dashboard")
    check("administrator", ".site-header nav", ".console-tabs")


def test_dates_follow_the_browsers_region_if_it_has_the_pages_language(server, open_page):
    [ada] = sign_up(server, 1)
    stored = (
        "UPDATE players_token SET made_at = '2026-01-31 12:00Z' WHERE player_id = %s RETURNING 1"
    )
    query(server.database_url, stored, ada.id)
    for locale, date in (("en-GB", "31 Jan 2026"), ("en-US", "Jan 31, 2026"), ("de", "31.01.2026")):
        page = opened_as(open_page(locale=locale, timezone_id="UTC"), ada, path="/account")
        expect(page.locator("main")).to_contain_text(date)
