import pytest

from games.rules.refusal import Refusal
from games.rules.registry import PACK_RULES
from games.tables.room import pack_filter
from tests.support.clients import Browser, order, seated, sign_up
from tests.support.servers import wait_until

OWNER = "the owner's id"


def refused(client, path, language="en", **body):
    """The values in the filter's refusal, or None if the request is accepted."""
    response = client.request("POST", path, json=body, headers={"Accept-Language": language})
    if response.is_success:
        return None
    assert response.json()["code"] == "bad_language"
    return response.json()["params"]


def pack_of(clue, language="en", name="Ours"):
    rows = [("tea", [], ["A Maine"]), ("jam", [], ["Sweet", clue]), ("bun", [], [])]
    return PACK_RULES.pack(rows, "id", name, OWNER, language)


def refusal_of(pack, host=OWNER):
    with pytest.raises(Refusal) as error:
        pack_filter.check(pack, host)
    return error.value.detail.params


def test_the_author_is_told_the_word_and_the_log_is_not(server):
    ada, *_ = group = sign_up(server, 4)
    table = seated(group, mode="shout", word_filter=True)
    commands = f"tables/{table['id']}/commands"
    assert refused(ada, commands, **order("add_local_seat", name="La Puta")) == {"word": "Puta"}
    assert refused(ada, commands, **order("add_local_seat", name="Cumming")) is None
    ada.command(table, "start", first=0)
    ada.command(table, "choose_phrase", index=0)
    with ada.socket(table) as socket:
        assert socket.command("give_clue", text="Oh Sh1iiite")["params"] == {"word": "Sh1iiite"}
    assert refused(Browser(server), "guests", name="Big Sh1iiite") == {"word": "Sh1iiite"}
    assert "Sh1iiite" not in server.output


def test_the_tables_language_counts_or_in_a_game_without_words_the_writers(server):
    [ada] = sign_up(server, 1)
    cake, words = (f"tables/{ada.host(g, 'public')['id']}/chat" for g in ("cake", "breadcrumbs"))
    assert refused(ada, cake, "fr", text="En retard, connard") == {"word": "connard"}
    assert refused(ada, cake, "fr", text="Shit") == {"word": "Shit"}
    assert refused(ada, cake, "en", text="One bite") is None
    assert refused(ada, words, "fr", text="One bite, retard") == {"word": "retard"}


def test_a_packs_owner_is_told_the_word_and_its_row(database):
    assert refusal_of(pack_of("A COON")) == {"word": "COON", "row": 2}
    assert refusal_of(pack_of("A COON"), host="someone else") == {}
    assert refusal_of(pack_of("Red", name="Shite")) == {"word": "Shite"}
    assert refusal_of(pack_of("Negro")) == {"word": "Negro", "row": 2}
    pack_filter.check(pack_of("Negro", "es-AR"), OWNER)


def test_a_moderator_allows_a_word_in_every_worker_and_takes_it_back(server, twin):
    [mod], [ada] = sign_up(server, 1, "moderator"), sign_up(twin, 1)
    chat = f"tables/{ada.host(visibility='public')['id']}/chat"
    pack = ada.post("packs", name="Ours", phrases=[{"text": t} for t in ("a", "Coon", "b")])["id"]
    table = {"game": "breadcrumbs", "visibility": "public", "options": {"pack": pack}}

    before = {"rules": mod.get("moderation/rules")["rules"], "blocked_words": []}

    def edit(**fields):
        edited = before | {"reason": "A surname", **fields}
        return mod.request("PUT", "moderation/rules", json=edited)

    assert refused(ada, "tables", **table) == {"word": "Coon", "row": 2}
    edit(allowed_words=["coon"])
    assert edit().json()["allowed_words"] == ["coon"]
    assert refused(ada, "tables", **table) is None
    assert refused(Browser(server), "guests", name="Carrie Coon") is None
    wait_until(lambda: refused(ada, chat, text="Coon") is None)

    edit(allowed_words=[])
    assert refused(ada, "tables", **table) == {"word": "Coon", "row": 2}
    wait_until(lambda: refused(ada, chat, text="Coon"))
    [change] = mod.get("moderation/log")["results"][0]["changes"]
    assert change == {"setting": "allowed_words", "removed": "coon", "added": None}
    assert [edit(allowed_words=w).status_code for w in (["a"] * 1001, ["a" * 201])] == [400, 400]
