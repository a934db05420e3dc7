from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import (
    NEW_PASSWORD,
    arrive,
    button,
    field,
    link,
    log_in,
    log_out,
    set_password,
)
from tests.support.mail_server import MailServer

OLD, NEW = "old@bakery.example", "fig@bakery.example"


def test_an_email_is_changed_while_mail_is_down_and_then_resets_a_password_and_logs_in(
    database, start_server, open_page, tmp_path
):
    def save(email, outcome):
        field(page, "Email").fill(email)
        button(page, "Save email").click()
        expect(page.get_by_text(outcome)).to_be_visible()

    with MailServer(tmp_path) as smtp:
        server = start_server(database, **smtp.env)
        page = arrive(open_page(), server, "Fig")
        link(page, "Account").click()
        save(OLD, "Your email is saved.")
        expect(button(page, "Remove my email")).to_be_visible()
        save(NEW, "stays your email until you open the link")
        audit(page, "email awaited")
        page.goto(smtp.start().link_to(NEW, "confirm"))
        expect(page.get_by_text("Your email is confirmed.")).to_be_visible()
        log_out(page)

        page.goto(f"{server.url}/reset")
        field(page, "Email").fill(NEW)
        button(page, "Send me a link").click()
        expect(page.get_by_text("a link is on its way")).to_be_visible()
        set_password(page, smtp.link_to(NEW, "reset"))
    log_out(page)
    link(page, "Log in").click()
    log_in(page, NEW, NEW_PASSWORD)
    link(page, "Account").click()
    expect(field(page, "Email")).to_have_value(NEW)
    button(page, "Remove my email").click()
    expect(field(page, "Email")).to_have_value("")
