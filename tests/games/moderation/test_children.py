import json

from tests.games.moderation.api_calls import PARENT, chat, make_child, sanction, say
from tests.support.clients import seated, sign_up, started


def test_a_child_is_sent_no_strangers_text_on_any_route_or_socket(server, mod):
    [child], strangers = sign_up(server, 1), sign_up(server, 3)
    make_child(child)
    phrases = [
        {"text": f"MARK {word}", "clues": [f"MARKED by a {word[::-1]}"]}
        for word in ("tea", "jam", "bun")
    ]
    pack = strangers[0].post("packs", name="MARK pack", phrases=phrases)
    table = seated(strangers, visibility="public", pack=pack["id"], fast_bots=True)
    strangers[0].command(table, "add_bot")
    at = f"tables/{table['id']}"
    with child.socket(table) as mine, child.socket(table, "?as=public") as screen:
        for socket in (mine, screen):
            socket.next("heartbeat")
        say(strangers[0], table, "MARK chat")
        strangers[0].command(table, "start")
        for leaver in strangers[1:]:
            leaver.command(table, "leave")
        with strangers[0].socket(table) as adult:
            view = adult.until(lambda u: u["view"]["play"]["clues"] or u["view"]["play"]["card"])[
                "view"
            ]
            if view["play"]["card"]:
                kind = strangers[0].command(table, "choose_phrase", index=0)["view"]["play"][
                    "target"
                ]["kind"]
                strangers[0].command(
                    table,
                    "choose_target",
                    **{"how_many": {"count": 1}, "who": {"seats": [1]}}.get(kind, {}),
                )
                strangers[0].command(table, "give_clue", text="MARKED clue")
            assert (
                "MARKED"
                in adult.until(lambda u: u["view"]["play"]["clues"])["view"]["play"]["clues"][0][
                    "text"
                ]
            )
        live = [child.get(at), child.replay(table), child.get(f"{at}/chat")]
        version = strangers[0].command(table, "leave")["version"]
        sanction(mod, child, "warn", "From the moderators")
        assert mine.next("notice")["reason"] == "From the moderators"
        for socket in (mine, screen):
            socket.reach(version)

    paths = [at, f"{at}/export", f"{at}/insight", f"{at}/chat", "tables", "leaderboards/cake"]
    paths += [
        f"players/{strangers[0].id}",
        f"{at}/replay?as=all",
        f"{at}/replay?as=seat:0",
        "me/export",
    ]
    opened = child.post("replays?as=all", **strangers[0].get(f"{at}/export"))
    sent = json.dumps([live, opened, mine.received, screen.received, *map(child.get, paths)])
    assert "MARK" not in sent
    assert not any(stranger.name in sent for stranger in strangers)
    assert "From the moderators" in json.dumps(child.get("notices"))


def test_in_public_a_child_plays_cake_with_reactions_under_a_made_up_name(server):
    child, stranger = sign_up(server, 2)
    table = started([stranger, make_child(child)], "cake", "public")
    assert child.name not in json.dumps([stranger.table(table), stranger.get("tables")])
    stranger.post(f"tables/{table['id']}/chat", reaction="hello")
    child.post(f"tables/{table['id']}/chat", reaction="wow")
    assert len(chat(child, table)) == 2
    not_for_children = (403, "child_mode")
    assert (
        child.problem("POST", f"tables/{table['id']}/chat", json={"text": "I am 7"})
        == not_for_children
    )
    assert child.refusal(stranger.host(visibility="public"), "join") == not_for_children


def test_a_child_needs_no_parent_to_play_with_bots_or_on_one_device(server):
    [child] = sign_up(server, 1)
    table = make_child(child).host(fast_bots=True)
    child.command(table, "add_local_seat", name="Kit")
    seats = child.command(table, "add_bot")["view"]["seats"]
    assert [seat["name"] for seat in seats[:2]] == [child.name, "Kit"]
    assert child.post(f"invitations/{table['code']}")["sheltered"]
    with child.socket(table) as socket:
        socket.command("start", first=2)
        update = socket.until(lambda u: (u["view"]["play"] or {}).get("clues"))
        assert update["view"]["play"]["clues"][0]["text"]
    child.command(table, "leave")
    assert child.table({"id": child.command(table, "rematch")["view"]["rematch"]})


def test_only_a_parent_lets_a_child_into_a_private_table_or_lifts_the_mode(server):
    child, aunt = sign_up(server, 2)
    make_child(child)
    table = aunt.host()
    say(aunt, table, "Hello, dear")
    invitation = f"invitations/{table['code']}"
    assert child.problem("POST", invitation) == (403, "parent_needed")
    assert child.problem("POST", invitation, json={"parent_password": "guess"}) == (
        403,
        "wrong_password",
    )
    assert child.post(invitation, parent_password=PARENT)["view"]["seats"][0]["name"] == aunt.name
    say(child, child.join(table), "Hello!")
    assert chat(child, table) == ["Hello, dear", "Hello!"]

    def turn(on, password):
        return child.request(
            "PUT", "me/child-mode", json={"on": on, "parent_password": password}
        ).json()

    assert (turn(True, "my own password")["code"], turn(False, "guess")["code"]) == (
        "child_already",
        "wrong_password",
    )
    assert turn(False, PARENT)["child"] is False
