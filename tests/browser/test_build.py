from playwright.sync_api import expect

from config.setup import ui_build
from tests.browser.driving import button, game_box
from tests.support.servers import CHECKOUT

FIRST_VISIT_BYTES = 250_000


def test_the_generated_types_match_the_schema():
    stale = ui_build.npm(CHECKOUT / "frontend", "run", "--silent", "types", "--", "--check")
    assert not stale, "Run `npm run types` in frontend/, and commit the result"


def test_a_first_visit_is_light_and_a_game_loads_on_demand(server, open_page):
    page = open_page()
    page.goto(server.url, wait_until="networkidle")
    sizes = page.evaluate("performance.getEntriesByType('resource').map((r) => r.transferSize)")
    assert 0 < sum(sizes) < FIRST_VISIT_BYTES

    with page.expect_request("**/assets/frontEnd-*.js"):
        button(game_box(page, "Breadcrumbs"), "How to play").click()
    expect(page.get_by_role("dialog")).to_contain_text("Pick a secret")
