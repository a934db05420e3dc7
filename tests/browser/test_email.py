import re

from playwright.sync_api import expect

from tests.browser.driving import arrive, button, field, link, log_out, set_password


def test_an_email_is_set_confirmed_and_used_to_reset_a_password(
    database, start_server, open_page, tmp_path
):
    def mailed(path):
        latest = max(tmp_path.iterdir(), key=lambda file: file.stat().st_mtime_ns)
        return re.findall(rf"http\S+/{path}/\S+", latest.read_text())[-1]

    def save(email, outcome):
        page.goto(f"{server.url}/account")
        field(page, "Email").fill(email)
        button(page, "Save email").click()
        expect(page.get_by_text(outcome)).to_be_visible()

    def confirm():
        page.goto(mailed("confirm"))
        expect(page.get_by_text("Your email is confirmed.")).to_be_visible()

    server = start_server(database, EMAIL_URL=f"filemail:///{tmp_path}")
    page = arrive(open_page(), server, "Fig")
    save("typo@bakery.example", "Your email is saved.")
    save("old@bakery.example", "Your email is saved.")
    confirm()
    save("fig@bakery.example", "Open the link that we have sent")
    confirm()
    log_out(page)

    page.goto(f"{server.url}/reset")
    field(page, "Email").fill("fig@bakery.example")
    button(page, "Send me a link").click()
    expect(page.get_by_text("a link is on its way")).to_be_visible()
    set_password(page, mailed("reset"))
    link(page, "Account").click()
    expect(field(page, "Email")).to_have_value("fig@bakery.example")
