from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import (
    add_local_seat,
    button,
    field,
    link,
    open_curtain,
    opened_as,
    start,
    unique,
)
from tests.browser.pseudo_locale import accented
from tests.support.clients import sign_up

LIST = "Our phrases\r\n\r\nphrase;aliases\r\nCrème brûlée;\r\nThe school play;\r\n" + "".join(
    f"Uncle’s {thing};\r\n"
    for thing in ("shed", "van", "hat", "dog", "pie", "boat", "shed", "kite")
)


def test_a_guest_uploads_a_list_edits_it_and_plays_with_it(server, open_page):
    page, name = open_page(reduced_motion="reduce"), unique("Quince")
    page.goto(f"{server.url}/packs")
    field(page, "Your name").fill(name)
    audit(page, "name-door")
    button(page, "Let’s play").click()
    link(page, "Make a pack").click()
    expect(button(page, "Read my list")).to_be_visible()
    audit(page, "pack-new")
    file = {"name": "Family.csv", "mimeType": "text/csv", "buffer": LIST.encode("cp1252")}
    page.locator("input[type=file]").set_input_files(file)
    expect(field(page, "Phrase 1")).to_have_value("Crème brûlée")
    expect(page.get_by_text("to check")).to_be_visible()
    field(page, "Phrase 2").fill("Uncle’s play")
    audit(page, "pack-editor")
    button(page, "Save the pack").click()
    button(page, "Play with this pack").click()

    expect(page.locator(".terms")).to_contain_text("Family")
    button(page, "Options").click()
    expect(field(page, "Phrases").locator("option:checked")).to_contain_text("Family")
    audit(page, "options")
    page.keyboard.press("Escape")
    for other in ("Fig", "Bun"):
        add_local_seat(page, other)
    start(page, first=name)
    open_curtain(page, name)
    expect(page.get_by_role("group", name="Pick one phrase")).to_contain_text("Uncle’s")


def test_the_editor_goes_to_the_row_at_fault_in_any_language(server, open_page):
    [owner] = sign_up(server, 1)
    pack = owner.post(
        "packs", name="Food", phrases=[{"text": text} for text in ("pie", "jam", "bun")]
    )
    page = opened_as(open_page(locale="en-XA"), owner, path=f"/packs/{pack['id']}")
    row = field(page, accented("Phrase 2"))
    row.fill("long " * 100)
    button(page, accented("Save the pack")).click()
    expect(page.get_by_role("alert")).to_contain_text(accented("Row 2"))
    expect(row).to_be_focused()
