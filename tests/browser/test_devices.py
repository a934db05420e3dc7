"""What browsers and phones need before they will translate, speak, ring or stay awake.

Chromium does not have iOS's rules, so those tests check that the page does what iOS asks for.
"""

from playwright.sync_api import expect

from tests.browser import solo
from tests.browser.driving import button, on_the_lan, opened_as, prompt
from tests.support.api_play import at_the_first_clue
from tests.support.clients import sign_up, started

STILL = {"reduced_motion": "reduce"}

# A translator puts its own elements in place of the page's text nodes. This one uses capitals.
TRANSLATE = """() => {
  function translate() {
    for (const element of document.querySelectorAll("body :not(font, svg, svg *)")) {
      for (const node of [...element.childNodes]) {
        if (!(node instanceof Text && node.data.trim())) continue;
        const font = document.createElement("font");
        font.textContent = node.data.toUpperCase();
        node.replaceWith(font);
      }
    }
  }
  translate();
  new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
}"""


def test_a_page_that_the_browser_translates_keeps_up_with_the_game(server, open_page):
    (giver, guesser, other), table = at_the_first_clue(server)
    page = opened_as(open_page(**STILL), guesser, table)
    expect(prompt(page)).to_contain_text("Know it?")
    page.evaluate(TRANSLATE)
    expect(prompt(page)).to_contain_text("KNOW IT?")

    for client in (guesser, other):
        client.command(table, "wait")
    expect(prompt(page)).to_contain_text("IS THINKING UP CLUE 2")
    expect(prompt(page)).not_to_contain_text("KNOW IT?")
    phrase = giver.command(table, "give_clue", text="Xyzzy")["view"]["play"]["phrase"]
    guesser.command(table, "guess", text=phrase)
    other.command(table, "guess", text="Zzyzx")
    giver.command(table, "move_on")
    solo.expect_scores(page, [3, 3, 0])
    expect(page.locator(".crumbs-round h2")).to_have_text("ROUND 2")


def test_remembered_reading_aloud_speaks_once_from_the_first_tap(server, open_page):
    people = sign_up(server, 2)
    page = opened_as(open_page(**STILL), people[0], started(people, "cake"))
    button(page, "Yes, read it").click()
    page.add_init_script(
        "window.duringTaps = 0;"
        "speechSynthesis.speak = () => { duringTaps += window.event?.type === 'click' };"
    )
    page.reload()
    button(page, "Hide my sheet").click()
    button(page, "Show my sheet").click()
    assert page.evaluate("duringTaps") == 1


def test_every_notification_of_a_move_asks_to_be_heard(server, open_page):
    (giver, guesser, other), table = at_the_first_clue(server)
    page = open_page(**STILL)
    page.add_init_script("""
      window.notified = [];
      localStorage.setItem("notifications", "true");
      Object.defineProperty(document, "hidden", { value: true });
      const worker = { showNotification: (_, options) => notified.push(options) };
      Object.defineProperty(navigator.serviceWorker, "ready", { value: Promise.resolve(worker) });
    """)
    opened_as(page, guesser, table).wait_for_function("() => notified.length === 1")
    for client in (guesser, other):
        client.command(table, "wait")
    expect(page).to_have_title("Breadcrumbs · Crumbtable")
    giver.command(table, "give_clue", text="Xyzzy")
    page.wait_for_function("() => notified.length === 2")
    assert [(each["tag"], each["renotify"]) for each in page.evaluate("notified")] == [
        (table["id"], True)
    ] * 2


def test_a_tv_without_a_wake_lock_plays_a_video_with_sound_after_a_tap(server, open_page):
    table = sign_up(server, 1)[0].host("cake")
    page = open_page(1280, 720)
    page.goto(f"{on_the_lan(server)}/tv/{table['code']}")
    button(page, "Hide the code").click()
    assert page.locator("video").evaluate(
        "(video) => [video.muted, video.paused, video.srcObject.getAudioTracks().length]"
    ) == [False, False, 1]
