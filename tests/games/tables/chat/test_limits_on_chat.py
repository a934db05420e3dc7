from tests.games.moderation.api_calls import chat, say
from tests.support.clients import seated, sign_up, started

RUDE, BAD_LANGUAGE = "oh shit", (400, "bad_language")


def said(client, table, **message):
    return client.problem("POST", f"tables/{table['id']}/chat", json=message)


def test_a_host_stops_the_typing_in_mid_game_in_every_channel(server):
    *group, spectator = sign_up(server, 5)
    table = started(group, mode="team")
    spectator.post(f"invitations/{table['code']}")
    say(group[1], table, RUDE)
    with group[1].socket(table) as socket:
        group[0].command(table, "set_chat", chat="reactions")
        socket.until(lambda update: update["view"]["chat"]["writes"] == [])
    for client, channel in ((group[1], "table"), (group[1], "team"), (spectator, "spectators")):
        assert said(client, table, text="Hello", channel=channel) == (403, "cannot_speak")
    group[1].post(f"tables/{table['id']}/chat", reaction="oops")
    assert chat(group[0], table) == [RUDE, None]
    [listed] = group[0].get("tables", player=group[0].id)["results"]
    assert listed["options"] == group[0].table(table)["view"]["options"]


def test_the_filter_covers_chat_local_names_clues_and_guesses(server):
    ada, *_ = group = sign_up(server, 4)
    table = seated(group, mode="shout", word_filter=True)
    assert said(ada, table, text=RUDE) == BAD_LANGUAGE
    assert ada.refusal(table, "add_local_seat", name=RUDE) == BAD_LANGUAGE
    ada.command(table, "start", first=0)
    ada.command(table, "choose_phrase", index=0)
    assert ada.refusal(table, "give_clue", text=RUDE) == BAD_LANGUAGE
    ada.command(table, "give_clue", text="Zzz")
    assert group[1].refusal(table, "guess", text=RUDE) == BAD_LANGUAGE
    ada.command(table, "set_chat", word_filter=False)
    group[1].command(table, "guess", text=RUDE)


def test_the_filter_covers_the_pack_whichever_is_chosen_first(server):
    ada, *_ = group = sign_up(server, 3)
    pack = ada.post("packs", name="Ours", phrases=[{"text": t} for t in ("tea", "jam", RUDE)])["id"]
    both = {"game": "breadcrumbs", "options": {"pack": pack, "word_filter": True}}
    assert ada.problem("POST", "tables", json=both) == BAD_LANGUAGE
    filtered = ada.host(word_filter=True)
    assert ada.refusal(filtered, "set_options", options={"pack": pack}) == BAD_LANGUAGE
    table = seated(group, pack=pack)
    assert ada.refusal(table, "set_options", options={"word_filter": True}) == BAD_LANGUAGE
    assert ada.refusal(table, "set_chat", word_filter=True) == BAD_LANGUAGE

    # In mid-game the pack must not keep the host from filtering the rest.
    ada.command(table, "start")
    ada.command(table, "set_chat", word_filter=True)
    for leaver in group:
        leaver.command(table, "leave")
    again = {"id": ada.command(table, "rematch")["view"]["rematch"]}
    for other in group[1:]:
        other.command(again, "join")
    assert ada.refusal(again, "start") == BAD_LANGUAGE
    ada.command(again, "set_options", options={"pack": None})
    assert ada.command(again, "start")["view"]["options"]["word_filter"]
