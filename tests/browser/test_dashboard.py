import re
from datetime import UTC, datetime, timedelta

import psycopg
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import field, opened_as
from tests.games.moderation.api_calls import report
from tests.support.clients import sign_up
from tests.support.sitting import Sitting
from tests.support.stored import steps_of, store


def test_the_dashboard_shows_what_is_wrong_first_and_then_each_days_use(
    database, start_server, open_page, tmp_path
):
    site = start_server(database, CRUMBTABLE_DATA_DIR=tmp_path)
    [admin], (ada, bob) = sign_up(site, 1, "administrator"), sign_up(site, 2)
    with psycopg.connect(database) as db:
        db.execute(
            "INSERT INTO events_checkpoint (name, position, error) VALUES ('scores', 0, '?')"
        )
    # West of Greenwich, midnight UTC falls on the day before.
    page = open_page(375, 667, timezone_id="America/Los_Angeles")
    opened_as(page, admin, path="/moderation/site/dashboard")
    expect(page.get_by_text("have stopped updating: scores.")).to_be_in_viewport()
    expect(page.get_by_text("No backup has been recorded.")).to_be_visible()
    expect(page.get_by_text("No games in these days")).to_be_visible()
    audit(page, "dashboard-empty")

    now = datetime.now(UTC)
    for players, days_ago in [(2, 3), (3, 3), (2, 10), (5, 60)]:
        sitting = Sitting("cake", players)
        sitting.now = now - timedelta(days=days_ago)
        store(site, steps_of(sitting.start()))
    report(ada, bob)
    with psycopg.connect(database) as db:
        db.execute("INSERT INTO dashboard_lastbackup (at) VALUES (now())")
        db.execute("DELETE FROM events_checkpoint WHERE name = 'scores'")
    page.reload()
    headlines = page.locator(".dashboard-headlines dd")
    expect(headlines).to_have_text(["3", "3", "0", "1"])
    expect(page.get_by_role("main")).not_to_contain_text(re.compile("No backup|stopped updating"))
    expect(page.get_by_role("img", name=re.compile("Games started.*Highest: 2"))).to_be_visible()
    page.get_by_text("Every day, as a table").click()
    busiest = now - timedelta(days=3)
    row = page.get_by_role("row", name=f"{busiest:%b} {busiest.day} ")
    expect(row.filter(has_text="3200").get_by_role("cell")).to_have_text(["3", "2", "0", "0"])
    audit(page, "dashboard")

    page.set_viewport_size({"width": 1440, "height": 900})
    field(page, "Last 90 days").check()
    expect(headlines).to_have_text(["5", "4", "0", "1"])
    audit(page, "dashboard-laptop")
