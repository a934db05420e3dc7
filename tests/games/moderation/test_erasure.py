import json
import subprocess

import psycopg
import pytest

from config.setup import binaries
from games.history import export
from games.history.verify import verify
from tests.conftest import new_database
from tests.games.moderation.api_calls import chat, decide, lines, report, sanction, say
from tests.support.clients import Browser, fresh_name, seated, sign_up, started
from tests.support.servers import Server, wait_until
from tests.support.stored import played

PASSWORD = "a long loaf"


@pytest.fixture(scope="module")
def site(cluster):
    with new_database(cluster) as url:
        site = Server(url)
        try:
            yield site.start()
        finally:
            site.stop()


def dump(site):
    command = [binaries.postgres(None, {}) / "pg_dump", site.database_url]
    return subprocess.check_output(command, text=True).lower()


def account(site, name, **fields):
    browser = Browser(site)
    browser.post(
        f"{site.url}/auth/browser/v1/auth/signup", username=name, password=PASSWORD, **fields
    )
    browser.id, browser.name = browser.get("me")["id"], name
    return browser


def sql(site, statement, *parameters):
    with psycopg.connect(site.database_url) as connection:
        connection.execute(statement, parameters)


def test_a_marker_in_every_kind_of_text_is_gone_and_the_others_keep_their_games(site):
    leaver = account(site, "Zqmark", email="zqmark@bakery.example")
    (ada, bob), [mod] = sign_up(site, 2), sign_up(site, 1, role="moderator")
    rated = played(site, [leaver, ada])
    leaver.post("me/tokens", label="zqmark token")
    phrases = [
        {"text": f"zqmark {w}", "aliases": [f"zqmark {w} too"], "clues": [f"A zqmark {w[::-1]}x"]}
        for w in ("tea", "jam", "bun")
    ]
    pack = leaver.post("packs", name="zqmark pack", phrases=phrases)
    packed = leaver.host(pack=pack["id"], fast_bots=True)
    leaver.command(packed, "add_local_seat", name="zqmark junior")
    leaver.command(packed, "add_bot")
    with leaver.socket(packed) as socket:
        socket.command("start", first=2)
        socket.until(lambda update: (update["view"]["play"] or {}).get("clues"))
        socket.command("guess", text="zqmark guess")
    table = seated([leaver, ada, bob])
    rude = say(leaver, table, "zqmark chat")
    say(ada, table, "Mine stays")
    leaver.command(table, "start", first=0)
    leaver.command(table, "choose_phrase", index=0)
    leaver.command(table, "give_clue", text="zqmark clue")
    decide(mod, report(leaver, bob, table, reason="zqmark report"), "dismiss")
    decide(mod, report(ada, leaver, table, message=rude["id"]), "resolve")
    leaver.post("appeals", sanction=sanction(mod, leaver, "warn")["id"], reason="zqmark appeal")

    mine = json.dumps(leaver.get("me/export"))
    assert all(f"zqmark {what}" in mine for what in ("pack", "chat", "token", "report", "appeal"))
    assert "zqmark clue" in dump(site)
    record = ada.get(f"players/{ada.id}")["records"]
    with ada.socket(table) as socket:
        socket.next("heartbeat")
        assert leaver.request("DELETE", "me").status_code == 204
        view = socket.until(lambda update: update["view"]["play"]["clues"][0]["text"] is None)[
            "view"
        ]
    assert (view["seats"][0]["name"], view["seats"][0]["bot"], view["status"]) == (
        None,
        True,
        "playing",
    )
    assert "zqmark" not in dump(site)
    assert chat(ada, table) == [None, "Mine stays"]
    assert ada.get(f"players/{ada.id}")["records"] == record
    file = ada.request("GET", f"tables/{rated['id']}/export").content
    assert verify(export.read(file)).result.winners == rated["winners"]
    site.run("rebuild", "--check")
    assert leaver.problem("GET", "me") == (401, "not_logged_in")
    assert account(site, "Zqmark").request("DELETE", "me").is_success


def test_reported_text_stays_for_moderators_until_the_report_closes_or_30_days_pass(site):
    [ada], [mod], cases = sign_up(site, 1), sign_up(site, 1, role="moderator"), {}
    for word in ("zqclosed", "zqstale"):
        [pest] = sign_up(site, 1)
        table = seated([ada, pest])
        say(pest, table, "zqother")
        cases[word] = report(ada, pest, table, message=say(pest, table, word)["id"])
        pest.request("DELETE", "me")
        assert chat(ada, table) == [None, None]
        assert [line["text"] for line in lines(mod, table)] == [word]
        assert mod.get(f"moderation/reports/{cases[word]}")["named_then"] == pest.name
    decide(mod, cases["zqclosed"], "resolve")
    assert [word in dump(site) for word in ("zqother", *cases)] == [False, False, True]

    guest = Browser(site).become_guest("Zqidle")
    say(guest, guest.host(), "zqidle chat")
    sql(
        site,
        "UPDATE players_player SET seen_at = now() - interval '91 days' WHERE id = %s",
        guest.id,
    )
    sql(
        site,
        "UPDATE moderation_case SET at = now() - interval '31 days' WHERE id = %s",
        cases["zqstale"],
    )
    site.stop()
    ada.get(f"{site.start().url}/healthz")
    wait_until(lambda: "zqstale" not in (left := dump(site)) and "zqidle" not in left)


def test_a_ban_outlives_erasure(site):
    pest = account(site, fresh_name(), email="pest@bakery.example")
    [ada], [mod] = sign_up(site, 1), sign_up(site, 1, role="moderator")
    started([ada, pest], "cake")
    sanction(mod, pest, "ban")
    assert pest.request("DELETE", "me").status_code == 204
    assert "pest@bakery" not in dump(site)

    def refusal(browser, **fields):
        fields = {"username": fresh_name(), "password": PASSWORD} | fields
        answer = browser.request("POST", f"{site.url}/auth/browser/v1/auth/signup", json=fields)
        return answer.json()["errors"][0]["code"]

    assert refusal(pest) == refusal(Browser(site), email="Pest@bakery.example") == "banned"
    assert refusal(Browser(site), username=pest.name) == "name_taken"


def test_a_download_has_ones_own_words_from_a_live_game_and_no_secret_of_ones_pack(server):
    giver, owner, _ = people = sign_up(server, 3)
    pack = owner.post(
        "packs", name="Ours", phrases=[{"text": f"secret {n} word"} for n in "abcdef"]
    )
    table = seated([owner, giver, people[2]], pack=pack["id"])
    owner.command(table, "start", first=1)
    giver.command(table, "choose_phrase", index=0)
    giver.command(table, "give_clue", text="My own clue")
    owner.command(table, "guess", text="My own guess")
    typed = [[said["text"] for said in each.get("me/export")["typed"]] for each in (giver, owner)]
    assert typed == [["My own clue"], ["My own guess"]]
