import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from uuid import uuid4

import psycopg

from tests.games.moderation.api_calls import chat, decide, lines, notices, report, say
from tests.support.api_play import at_the_first_clue
from tests.support.clients import Client, seated, sign_up, started
from tests.support.direct_log import DirectLog
from tests.support.servers import wait_until


def test_a_message_is_reported_hidden_restored_and_the_reporter_hears(server, twin, mod):
    ada, pest = sign_up(server, 2)
    table = seated([ada, pest])
    message = say(pest, table, "You soggy biscuit")
    assert lines(mod, table) == [], "a private table is closed to moderators without a report"
    case = report(ada, pest, table, message=message["id"])
    [listed] = [each for each in mod.get("moderation/reports")["results"] if each["id"] == case]
    assert (listed["player"]["name"], listed["reason"], listed["message"]) == (pest.name, "Rude", 1)

    decide(mod, case, "claim")
    assert mod.get(f"moderation/reports/{case}")["moderator"]["id"] == mod.id
    [line] = lines(mod, table)
    with ada.at(twin).socket(table) as socket:
        socket.next("heartbeat")
        for hidden, shown in ((True, None), (False, "You soggy biscuit")):
            mod.post(
                f"moderation/tables/{table['id']}/hide",
                label=line["label"],
                hidden=hidden,
                reason="Rude",
            )
            socket.next("revised")
            assert chat(ada.at(twin), table) == [shown]
            assert lines(mod, table) == [line | {"hidden": hidden}]
    decide(mod, case, "resolve")
    assert [notice["kind"] for notice in notices(ada)] == ["report_upheld"]
    again = {"decision": "dismiss", "reason": "No"}
    assert mod.problem("POST", f"moderation/reports/{case}/decision", json=again) == (
        409,
        "done_already",
    )


def test_a_hidden_clue_goes_from_the_live_view_the_replay_and_the_export(server, twin, mod):
    (pest, ada, _), table = at_the_first_clue(server)
    report(ada, pest, table, version=table["version"])
    [line] = lines(mod, table)
    with ada.at(twin).socket(table) as socket:
        socket.next("heartbeat")
        mod.post(f"moderation/tables/{table['id']}/hide", label=line["label"], reason="Rude")
        socket.until(lambda update: update["view"]["play"]["clues"][0]["text"] is None)
    mod.post(f"moderation/tables/{table['id']}/stop", reason="Enough")
    assert ada.table(table)["view"]["result"] == {"winners": [], "reason": "stopped"}
    assert "qqq" not in json.dumps(
        [ada.replay(table, "all"), ada.get(f"tables/{table['id']}/export")]
    )


def test_a_moderator_at_a_live_table_sees_the_reported_text_and_no_secret(server, mod):
    giver, rival, mate, rivals_mate, giver2 = others = sign_up(server, 5)
    pack = giver.post(
        "packs", name="Ours", phrases=[{"text": f"secret {n} word"} for n in "abcdef"]
    )
    table = started([giver, rival, mate, rivals_mate, giver2, mod], mode="team", pack=pack["id"])
    giver.command(table, "choose_phrase", index=0)
    giver.command(table, "give_clue", text="A public clue")
    say(mate, table, "secret plan", channel="team")
    rude = say(mate, table, "A rude whisper", channel="team")
    laid = mate.command(table, "guess", text="secret guess")
    cases = [
        report(giver2, mate, table, message=rude["id"]),
        report(giver2, mate, table, version=laid["version"]),
    ]
    theirs = {"player": mate.id, "table": table["id"], "reason": "Nosy", "message": 1}
    assert mod.problem("POST", "reports", json=theirs) == (404, "not_found")

    paths = [f"tables/{table['id']}", f"search?q={table['code']}", "reports", "log"]
    paths += [f"reports/{case}" for case in cases] + [f"players/{each.id}" for each in others]
    assert "secret " not in json.dumps([mod.get(f"moderation/{path}") for path in paths])
    assert [line["text"] for line in lines(mod, table)] == [
        "Ours",
        "A public clue",
        "A rude whisper",
    ]
    assert mod.problem(
        "POST", f"moderation/tables/{table['id']}/stop", json={"reason": "I am losing"}
    ) == (403, "own_table")
    assert "secret " not in json.dumps(giver.get("me/export")["typed"])


def test_a_report_about_a_moderator_is_kept_from_them(server, mod):
    [ada], [boss] = sign_up(server, 1), sign_up(server, 1, role="administrator")
    case = report(ada, mod)
    assert case not in json.dumps(
        [mod.get("moderation/reports"), mod.get(f"moderation/players/{mod.id}")]
    )
    verdict = {"decision": "dismiss", "reason": "No"}
    assert mod.problem("POST", f"moderation/reports/{case}/decision", json=verdict) == (
        404,
        "not_found",
    )
    decide(boss, case, "dismiss")
    assert [notice["kind"] for notice in notices(ada)] == ["report_dismissed"]


def test_a_player_is_removed_and_a_damaged_table_is_closed(server, mod):
    ada, pest, _ = people = sign_up(server, 3)
    table = started(people, "cake", "public")
    mod.post(f"moderation/tables/{table['id']}/remove", player=pest.id, reason="Stalling")
    assert pest.refusal(table, "join") == (403, "barred")
    with psycopg.connect(server.database_url) as connection:
        connection.execute(
            "INSERT INTO events_step (stream, version, actor, command_id, at, events)"
            """ VALUES (%s, %s, 'site', gen_random_uuid(), now(), '[{"event": "cake.eaten/1"}]')""",
            [DirectLog(server, table).stream, ada.table(table)["version"] + 1],
        )
    assert mod.get(f"moderation/tables/{table['id']}")["damaged"]
    mod.post(f"moderation/tables/{table['id']}/stop", reason="Damaged")
    assert [listed["status"] for listed in ada.get("tables", player=ada.id)["results"]] == [
        "abandoned"
    ]
    assert ada.get(f"players/{ada.id}")["records"] == []
    assert ada.get(f"{server.url}/healthz")["stalled_projections"] == []


def test_a_blocked_player_is_neither_heard_nor_seated(server):
    ada, pest, bob = sign_up(server, 3)
    table = seated([bob, ada, pest])
    with ada.socket(table) as socket:
        socket.next("heartbeat")
        ada.request("PUT", f"me/blocks/{pest.id}").raise_for_status()
        socket.next("revised")
        say(pest, table, "Oi")
        say(bob, table, "Hello")
        assert socket.next("chat")["text"] == "Hello"
    assert (chat(ada, table), chat(bob, table)) == (["Hello"], ["Oi", "Hello"])
    assert pest.refusal(ada.host(visibility="public"), "join") == (403, "unwelcome")
    assert ada.get("me/blocks")["results"] == [{"player": pest.id, "name": pest.name}]

    bob.command(table, "start")
    for leaver in (bob, pest, ada):
        ada.request("DELETE" if leaver is ada else "PUT", f"me/blocks/{pest.id}")
        leaver.command(table, "leave")
    assert chat(ada, table) == ["Oi", "Hello"]


def test_the_filter_covers_names_and_public_tables_and_lets_friends_be(server, mod):
    word = f"frob{uuid4().hex[:8].translate(str.maketrans('0123456789', 'ghijklmnop'))}"
    rules = mod.get("moderation/rules")
    edited = {"rules": rules["rules"], "blocked_words": [word], "reason": "A new one"}
    mod.request("PUT", "moderation/rules", json=edited).raise_for_status()
    people, refused = sign_up(server, 3), (400, "bad_language")
    assert people[0].problem("PATCH", "me", json={"name": f"Big {word}"}) == refused
    public = seated(people, visibility="public")
    for text in ("oh shit", word):
        wait_until(
            lambda t=text: (
                people[0]
                .request("POST", f"tables/{public['id']}/chat", json={"text": t})
                .status_code
                == 400
            )
        )
    giver = people[people[0].command(public, "start")["view"]["play"]["cluegiver"]]
    giver.command(public, "choose_phrase", index=0)
    assert giver.refusal(public, "give_clue", text=word) == refused
    pack = giver.post("packs", name="Ours", phrases=[{"text": t} for t in ("tea", "jam", word)])
    hosted = {"game": "breadcrumbs", "visibility": "public", "options": {"pack": pack["id"]}}
    assert giver.problem("POST", "tables", json=hosted) == refused
    assert say(giver, giver.host(pack=pack["id"]), word)


def test_staff_are_alerted_and_the_whole_site_can_be_told(database, start_server, tmp_path):
    posted = []

    class Hook(BaseHTTPRequestHandler):
        def do_POST(self):
            posted.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(204)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Hook) as hook:
        hook.timeout = 30
        address = f"http://127.0.0.1:{hook.server_port}/hook"
        site = start_server(
            database, CRUMBTABLE_REPORT_WEBHOOK=address, EMAIL_URL=f"filemail:///{tmp_path}"
        )
        (ada, pest), [mod] = sign_up(site, 2), sign_up(site, 1, role="moderator")
        with psycopg.connect(database) as connection:
            connection.execute(
                "UPDATE players_player SET email = 'mod@bakery.example' WHERE id = %s", [mod.id]
            )
        case = report(ada, pest, reason="Private words")
        hook.handle_request()
    mail = wait_until(lambda: "".join(file.read_text() for file in tmp_path.iterdir()))
    assert case in posted[0]["url"]
    assert "mod@bakery.example" in mail
    assert "Private words" not in mail + json.dumps(posted)

    with Client(site).socket(ada.host(visibility="public")) as socket:
        socket.next("heartbeat")
        mod.post("moderation/announcements", text="Back in five")
        assert socket.next("notice")["reason"] == "Back in five"
    assert [notice["reason"] for notice in Client(site).get("notices")["results"]] == [
        "Back in five"
    ]
