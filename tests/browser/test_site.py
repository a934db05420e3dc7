"""An owner runs the site from the console, and newcomers meet what they chose."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import button, field, link, log_out, opened_as, seats, sign_up, sit_as
from tests.support import clients, openid_provider

LONG_NAME = "The Wednesday Club of Upper Wigglesworth"


@pytest.fixture
def site(database, start_server):
    return start_server(database)


@pytest.fixture
def owner(site):
    return clients.sign_up(site, 1, "administrator")[0]


@pytest.fixture
def console(owner, open_page):
    return opened_as(open_page(375, 667), owner, path="/moderation/site/members")


def turn_on(console, setting, *, asks=False):
    with console.expect_response("**/api/v1/site") as change:
        field(console, setting).check()
        if asks:
            button(console, "Turn it on").click()
    assert change.value.ok


def test_a_named_members_only_site_lets_in_whoever_is_invited(
    site, owner, console, open_page, tmp_path
):
    guest = open_page(375, 667)
    guest.goto(f"{site.url}/join/{owner.host()['code']}")
    sit_as(guest, "Gus")
    turn_on(console, "Members only", asks=True)
    expect(link(guest, "My account and data")).to_be_visible()
    field(console, "Who is it for? (optional)").fill("The club")
    button(console, "Make an invitation link").click()
    invitation = field(console, "Link").input_value()
    audit(console, "invitation")
    button(console, "Close").click()
    link(console, "Name and pages").click()
    field(console, "The site’s name").fill(LONG_NAME)
    button(console, "Save the name").click()
    Image.new("RGB", (64, 64), "teal").save(tmp_path / "logo.png")
    field(console, "Logo").set_input_files(tmp_path / "logo.png")
    expect(button(console, "Use the usual logo")).to_be_visible()
    field(console, "Contact page").fill("Ask at the <b>desk</b>")
    button(console, "Save the pages").click()
    expect(console.get_by_text("Saved.")).to_have_count(2)

    page = open_page(375, 667)
    page.goto(f"{site.url}/tables/{owner.host('cake', 'public')['id']}")
    expect(page).to_have_title(f"For members only · {LONG_NAME}")
    expect(page.locator(".brand img")).to_have_js_property("naturalWidth", 512)
    audit(page, "members only")
    link(page, "Contact").click()
    expect(page.get_by_text("Ask at the <b>desk</b>")).to_be_visible()
    page.goto(invitation)
    expect(page.get_by_text("You’re invited!")).to_be_visible()
    audit(page, "invited")
    sign_up(page, "Fig")
    expect(link(page, "Play now").first).to_be_in_viewport(ratio=1)
    audit(page, "home with a long name")
    log_out(page)
    page.goto(invitation)
    expect(page.get_by_text("This invitation has run out")).to_be_visible()

    link(console, "Members").click()
    field(console, "Account’s name").fill("fig")
    button(console, "Give the role").click()
    expect(console.get_by_role("listitem").filter(has_text="Fig")).to_contain_text("Moderator")
    link(console, "Log").click()
    for change in ("from Player to Moderator", "Members only: turned on", "The club"):
        expect(console.get_by_text(change)).to_be_visible()
    audit(console, "log of settings")


def test_newcomers_pass_the_spam_check_unaided_and_sign_up_through_a_provider(
    site, owner, console, open_page
):
    page, guest = open_page(375, 667), open_page(375, 667)
    link(console, "Logging in").click()
    turn_on(console, "Check newcomers for spam")
    with guest.expect_request("**/sign-up/challenge"):
        guest.goto(f"{site.url}/join/{owner.host()['code']}")
        sit_as(guest, "Gus")
    expect(seats(guest)).to_have_count(2)

    with openid_provider.running() as provider:
        button(console, "Set it up").last.click()
        labels = {"client_id": "Client ID", "secret": "Client secret"}
        labels |= {"name": "Name on the button", "issuer": "The provider’s address"}
        for name, label in labels.items():
            field(console, label).fill(provider.settings[name])
        audit(console, "provider")
        button(console, "Save").click()
        expect(console.get_by_text("In use")).to_be_visible()

        provider.person = None
        page.goto(f"{site.url}/games")
        go = page.get_by_role("button", name="School")
        expect(go).to_be_visible()
        audit(page, "log in with a provider")
        go.click()
        expect(page.get_by_text("It was cancelled")).to_be_visible()
        provider.person = {"sub": "7", "preferred_username": "Fig"}
        link(page, "Back to logging in").click()
        go.click()
        expect(field(page, "Name")).to_have_value("Fig")
        button(page, "Sign up").click()
        expect(page.get_by_role("heading", name="No games yet")).to_be_visible()

        provider.person = {"sub": "8"}
        console.goto(f"{site.url}/account")
        button(console, "Link").click()
        expect(button(console, "Unlink")).to_be_visible()


def test_a_notice_to_the_whole_site_is_taken_down(console):
    link(console, "Rules and notices").click()
    field(console, "Notice").fill("Back at five")
    button(console, "Post it").click()
    expect(console.locator(".announcement")).to_contain_text("Back at five")
    button(console, "Take the notice down").click()
    expect(console.locator(".announcement")).to_have_count(0)
