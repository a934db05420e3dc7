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
from tests.games.packs.sample_files import edited, texts_of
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
    button(page, "Use 9 phrases").click()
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


def test_the_host_says_what_each_column_holds(server, open_page):
    [owner] = sign_up(server, 1)
    page = opened_as(open_page(), owner, path="/packs/new")
    page.set_viewport_size({"width": 375, "height": 667})
    cards = "kite\tDrachen\tfliegt im Wind\nmoon\tMond\tscheint nachts\npear\tBirne\tein Obst"
    field(page, "Paste or type your phrases").fill(cards)
    field(page, "Language of the phrases").select_option("de")
    button(page, "Read my list").click()
    field(page, "Column 2").select_option("phrase")
    expect(page.get_by_role("alert")).to_contain_text("Choose one column")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    field(page, "Column 1").select_option("alias")
    expect(button(page, "Use 3 phrases")).to_be_enabled()
    expect(button(page, "Use 3 phrases")).to_be_in_viewport(ratio=1)
    audit(page, "pack-columns")
    page.set_viewport_size({"width": 1440, "height": 900})
    audit(page, "pack-columns-laptop")
    button(page, "Use 3 phrases").click()
    field(page, "Name of the pack").fill("Unit 5")
    button(page, "Save the pack").click()
    expect(button(page, "Play with this pack")).to_be_visible()

    pack = owner.get(page.url.removeprefix(f"{server.url}/"))
    assert pack["language"] == "de"
    assert pack["phrases"][1] == {"text": "Mond", "aliases": ["moon"], "clues": ["scheint nachts"]}


def test_saving_from_an_older_tab_keeps_newer_phrases(server, open_page):
    [owner] = sign_up(server, 1)
    path = f"packs/{owner.post('packs', **edited(['pie', 'jam', 'bun']))['id']}"
    page = opened_as(open_page(), owner, path=f"/{path}")
    field(page, "Phrase 1").fill("tart")
    owner.request("PUT", path, json=edited(["pie", "jam", "bun", "scone"])).raise_for_status()
    button(page, "Save the pack").click()
    expect(page.get_by_text("changes that were made elsewhere")).to_be_visible()
    expect(field(page, "Phrase 4")).to_have_value("scone")
    audit(page, "pack-merged")
    assert texts_of(owner.get(path)) == ["tart", "jam", "bun", "scone"]


def test_a_shared_pack_is_played_copied_reported_and_taken_down(server, open_page):
    [owner], [mod] = sign_up(server, 1), sign_up(server, 1, "moderator")
    phrases = [{"text": text, "clues": ["Sweet", "For tea"]} for text in ("pie", "jam", "bun")]
    path = f"packs/{owner.post('packs', name='Food', phrases=phrases)['id']}"
    page = opened_as(open_page(), owner, path=f"/{path}")
    button(page, "Share the pack").click()
    button(page, "Make a link").click()
    expect(button(page, "Withdraw the link")).to_be_visible()
    audit(page, "pack-share")
    address = owner.get(path)["link"]

    guest = open_page()
    guest.goto(address)
    field(guest, "Your name").fill(unique("Quince"))
    button(guest, "Let’s play").click()
    expect(button(guest, "Take a copy")).to_be_visible()
    audit(guest, "pack-shared")
    guest.set_viewport_size({"width": 1440, "height": 900})
    audit(guest, "pack-shared-laptop")
    button(guest, "Play with this pack").click()
    expect(guest.locator(".terms")).to_contain_text("Food")
    guest.goto(address)
    button(guest, "Take a copy").click()
    expect(field(guest, "Phrase 3")).to_have_value("bun")

    guest.goto(address)
    button(guest, "Report this pack").click()
    guest.get_by_role("dialog").locator(".reasons button").first.click()
    expect(guest.get_by_text("A moderator will look")).to_be_visible()
    reports = mod.get("moderation/reports")["results"]
    [case] = [each["id"] for each in reports if f"packs/{each['pack']}" == path]
    console = opened_as(open_page(), mod, path=f"/moderation/reports/{case}")
    expect(console.get_by_text("as it was when it was reported")).to_be_visible()
    audit(console, "pack-reported")
    button(console, "Take the link down").click()
    console.get_by_role("dialog").locator(".reasons button").first.click()
    expect(console.get_by_text("It can no longer be shared.")).to_be_visible()
    guest.reload()
    expect(guest.get_by_text("This link leads to no pack")).to_be_visible()
    audit(guest, "pack-withdrawn")
