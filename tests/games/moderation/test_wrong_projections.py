"""A projection can be stale or wrong, so none of them may unlock private text or a secret."""

import json

import psycopg
import pytest

from tests.games.moderation.api_calls import lines, report, say
from tests.support.clients import Browser, seated, sign_up, started


@pytest.fixture
def site(database, start_server):
    return start_server(database)


def tamper(site, statement, *values):
    with psycopg.connect(site.database_url) as connection:
        assert connection.execute(statement, values).rowcount


def test_a_private_tables_text_is_unlocked_by_the_report_in_the_log(site):
    [mod], (reporter, pest) = sign_up(site, 1, role="moderator"), sign_up(site, 2)
    reported, other = seated([reporter, pest]), seated([reporter, pest])
    say(pest, other, "Nobody reported this")
    report(reporter, pest, reported, message=say(pest, reported, "Rude")["id"])
    assert mod.get("moderation/reports")["results"]

    tamper(site, 'UPDATE moderation_case SET "table" = %s', other["id"])
    assert lines(mod, other) == []
    assert [line["text"] for line in lines(mod, reported)] == ["Rude"]


def test_a_live_game_that_is_listed_as_ended_keeps_its_secrets(site):
    [boss], players = sign_up(site, 1, role="administrator"), sign_up(site, 3)
    phrases = [{"text": f"secret {letter} word"} for letter in "abcdef"]
    pack = players[0].post("packs", name="Ours", phrases=phrases)
    table = started(players, pack=pack["id"])
    assert players[0].get("tables")["results"]

    tamper(site, "UPDATE tables_listing SET ended_at = now()")
    assert "secret" not in json.dumps(players[0].get("me/export")["typed"])
    page = f"{site.url}/admin/tables/listing/{table['id']}/change/"
    browser = Browser(site)
    browser.post("device-logins", key=boss.post("device-links")["url"].rpartition("/")[2])
    assert browser.request("GET", page).status_code == 404
