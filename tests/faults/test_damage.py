"""What the site does when rows in its database have been damaged."""

import psycopg
import pytest

from tests.support.clients import Client, order, sign_up, started
from tests.support.direct_log import DirectLog

DAMAGE = {
    "an unknown event": """UPDATE events_step SET events = '[{"event": "cake.eaten/1"}]'""",
    "not a list of events": "UPDATE events_step SET events = '7'",
    "an impossible event": (
        """UPDATE events_step SET events = '[{"event": "table.seat_reclaimed/1", "seat": 9}]'"""
    ),
    "a missing step": "DELETE FROM events_step",
}


def run(site, statement, *parameters):
    with psycopg.connect(site.database_url) as connection:
        connection.execute("SET session_replication_role = replica")  # No trigger fires.
        connection.execute(statement, parameters)


def unvisited(site):
    """A table of three steps, the last two of which no process has read."""
    [host] = sign_up(site, 1)
    table = host.host("cake", "public")
    DirectLog(site, table).pad(until=3)
    return host, table


def test_rebuild_check_finds_a_changed_row_and_rebuild_mends_it_beside_the_running_site(site):
    ada, bob = sign_up(site, 2)
    started([ada, bob], "cake", "public")
    bob.command(ada.join(bob.host()), "leave")
    lobby = ada.get("tables")
    run(site, "UPDATE tables_listing SET status = 'finished' WHERE host = %s", ada.id)
    tampered = ada.get("tables")

    checked = site.run("rebuild", "--check", check=False)
    assert (checked.returncode, "tables_listing" in checked.stderr) == (1, True)
    assert "tables_attendance" not in checked.stderr
    assert ada.get("tables") == tampered != lobby
    assert "lobby: rebuilt" in site.run("rebuild").stdout
    assert ada.get("tables") == lobby


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_table_says_so_and_no_other_page_suffers(site, damage):
    host, table = unvisited(site)
    path = f"tables/{table['id']}"
    run(site, f"{DAMAGE[damage]} WHERE stream = %s AND version = 2", f"table:{table['id']}")

    for _ in ("read for the first time", "read again"):
        failure = host.request("GET", path)
        assert (failure.status_code, failure.json()["code"]) == (500, "damaged_table")
        assert "step 2" in failure.json()["detail"]
    assert host.problem("GET", f"{path}/replay") == (500, "damaged_table")
    assert host.problem("POST", f"{path}/commands", json=order("lock")) == (500, "damaged_table")
    with host.socket(table) as socket:
        assert socket.next("closing")["code"] == "damaged_table"
    assert socket.updates == []

    other = started([host, *sign_up(site, 1)], "cake")
    assert host.command(other, "roll")["accepted"]
    listed = host.get("tables", player=host.id)["results"]
    assert [found["id"] for found in listed] == [other["id"], table["id"]]
    assert Client(site).get(f"{site.url}/healthz")["stalled_projections"] == []


def test_a_step_that_the_lobby_cannot_read_stops_it_visibly_until_it_is_mended(site):
    host, table = unvisited(site)
    stream, health = f"table:{table['id']}", f"{site.url}/healthz"
    run(
        site,
        "INSERT INTO events_step (stream, version, actor, command_id, at, events)"
        " VALUES (%s, 4, 'site', gen_random_uuid(), now(), %s)",
        stream,
        '[{"event": "table.lock_set/1", "locked": "maybe"}]',
    )
    other = started([host, *sign_up(site, 1)], "cake")
    assert host.command(other, "roll")["accepted"]
    assert other["id"] not in str(host.get("tables"))
    assert host.get(health)["stalled_projections"] == ["lobby"]
    assert f"step 4 of {stream}" in site.output

    mended = '[{"event": "table.lock_set/1", "locked": true}]'
    run(
        site, "UPDATE events_step SET events = %s WHERE stream = %s AND version = 4", mended, stream
    )
    listed = host.get("tables", player=host.id)["results"]
    assert [(found["status"], found["locked"]) for found in listed] == [
        ("playing", False),
        ("open", True),
    ]
    assert host.get(health)["stalled_projections"] == []
