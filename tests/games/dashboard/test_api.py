import psycopg

from tests.games.moderation.api_calls import report, sanction
from tests.support.clients import Client, sign_up, started
from tests.support.servers import wait_until


def test_administrators_see_games_and_reports_and_an_upgrade_counts_the_past(
    database, start_server, tmp_path
):
    site = start_server(database, CRUMBTABLE_DATA_DIR=tmp_path)
    [admin], [mod] = sign_up(site, 1, "administrator"), sign_up(site, 1, "moderator")
    ada, bob = sign_up(site, 2)
    assert Client(site).problem("GET", "site/dashboard")[0] == 401
    assert mod.problem("GET", "site/dashboard") == (403, "forbidden")
    assert admin.problem("GET", "site/dashboard?days=10000") == (400, "malformed")
    assert len(admin.get("site/dashboard")["days"]) == 30

    started([ada, bob], "cake")
    report(ada, bob)
    bob.post("appeals", sanction=sanction(mod, bob, "warn")["id"], reason="It was my cat")
    days = admin.get("site/dashboard", days=90)["days"]
    names = ("people", "games_started", "games_finished", "reports")
    assert (len(days), [sum(day[name] for day in days) for name in names]) == (90, [2, 1, 0, 1])
    assert "activity: matches the log" in site.run("rebuild", "--check").stdout

    site.stop()
    with psycopg.connect(database, autocommit=True) as db:
        db.execute("TRUNCATE dashboard_dailygames, dashboard_dailyperson")
        db.execute("DELETE FROM events_checkpoint WHERE name = 'activity'")
        site.start()
        wait_until(lambda: db.execute("SELECT FROM dashboard_dailyperson").rowcount == 2)
