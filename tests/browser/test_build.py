import re

import pytest
from playwright.sync_api import expect

from config.setup import ui_build
from tests.browser.driving import button, game_box
from tests.support.servers import CHECKOUT

FIRST_VISIT_BYTES = 250_000
LANGUAGES = sorted(path.stem for path in (CHECKOUT / "frontend/src/locales").glob("*.po"))


def test_the_generated_types_match_the_schema():
    stale = ui_build.npm(CHECKOUT / "frontend", "run", "--silent", "types", "--", "--check")
    assert not stale, "Run `npm run types` in frontend/, and commit the result"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_first_visit_is_light_and_fetches_one_language_at_once(server, open_page, language):
    page = open_page(locale=language)
    page.goto(server.url, wait_until="networkidle")
    files = page.evaluate("performance.getEntriesByType('resource').map((r) => r.toJSON())")
    print(f"{language}: {sum(file['transferSize'] for file in files):,} bytes")
    assert 0 < sum(file["transferSize"] for file in files) < FIRST_VISIT_BYTES

    fetched = {
        each: file for each in LANGUAGES for file in files if f"/assets/{each}-" in file["name"]
    }
    assert set(fetched) == {language} - {"en"}
    script = next(file for file in files if re.search(r"/assets/index-.*\.js", file["name"]))
    assert all(file["startTime"] < script["responseEnd"] for file in fetched.values())


def test_a_game_loads_on_demand(server, open_page):
    page = open_page()
    page.goto(server.url, wait_until="networkidle")
    with page.expect_request("**/assets/frontEnd-*.js"):
        button(game_box(page, "Breadcrumbs"), "How to play").click()
    expect(page.get_by_role("dialog")).to_contain_text("Pick a secret")
