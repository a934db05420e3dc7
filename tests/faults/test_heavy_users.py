"""Large packs and long games are stored, checked and folded no more often than they must be."""

import threading

import pytest

from events import live
from games.bots.breadcrumbs import phrasebook_cache
from games.history import checkpoints
from games.packs import store as packs
from games.packs.phrases import PackPhrase
from games.players import word_filter
from games.players.models import Player, SiteSettings
from games.rules.breadcrumbs.deck import STANDARD, Entry
from games.rules.breadcrumbs.packs import packed
from games.rules.refusal import Refusal
from games.tables import timeline
from games.tables.room import pack_choice
from games.tables.room.room import Room
from games.tables.storage import table_of
from tests.events.notes import query
from tests.games.moderation.api_calls import lines, report
from tests.support.api_play import at_the_first_clue
from tests.support.clients import sign_up
from tests.support.direct_log import DirectLog
from tests.support.heavy import large_pack, long_game
from tests.support.servers import Server
from tests.support.stored import store


def stored_bytes(site, author):
    return query(
        site.database_url,
        "SELECT sum(length(body)) FROM (SELECT author, body FROM events_text"
        " UNION ALL SELECT author, body FROM events_shared_text) AS texts WHERE author = %s",
        author.id,
    )[0][0]


def test_a_pack_is_stored_once_however_often_it_is_chosen(site, start_server):
    [host] = sign_up(site, 1)
    pack = large_pack(host, 300)
    table = host.host(pack=pack)
    once = stored_bytes(site, host)
    for _ in range(5):
        host.host(visibility="public", pack=pack)
        host.command(table, "set_options", options={"pack": None})
        host.command(table, "set_options", options={"pack": pack})
    assert 20_000 < once < stored_bytes(site, host) < once + 1000

    # Another process has only the log to go by.
    elsewhere = host.at(start_server(site.database_url))
    for _ in range(2):
        elsewhere.command(table, "add_bot")
    card = elsewhere.command(table, "start", first=0)["view"]["play"]["card"]
    assert len(set(card) & {each["text"] for each in host.get(f"packs/{pack}")["phrases"]}) == 3


def test_new_packs_have_a_daily_quota_and_those_used_before_do_not(database, start_server):
    site = start_server(database, CRUMBTABLE_PACK_BYTES_A_DAY=1000)
    [host] = sign_up(site, 1)
    first, second = (large_pack(host, 20, seed) for seed in range(2))
    table = host.host(pack=first)
    assert host.refusal(table, "set_options", options={"pack": second}) == (429, "pack_quota")
    assert host.host(pack=first)["view"]["pack"]["size"] == 20
    query(database, "UPDATE events_shared_text SET stored_at = now() - interval '25h' RETURNING 1")
    assert host.command(table, "set_options", options={"pack": second})["accepted"]


def test_a_pack_is_filtered_once_until_the_blocked_words_change(database, monkeypatch):
    filtered, in_text = [], word_filter.in_text
    monkeypatch.setattr(word_filter, "in_text", lambda *a: filtered.append(a[0]) or in_text(*a))
    owner = Player.objects.create(name="Owner")
    phrases = [PackPhrase(text, [], []) for text in ("Kite", "Moon", "Pear")]
    pack = str(packs.add(owner=owner, id=None, name="Mine", phrases=phrases).pk)
    for _ in range(3):
        assert pack_choice.for_new_table(pack, str(owner.pk), public=True).size == 3
    assert filtered == ["Mine", "Kite", "Moon", "Pear"]
    SiteSettings(blocked_words="pear").save()
    with pytest.raises(Refusal, match="Pear"):
        pack_choice.for_new_table(pack, str(owner.pk), public=True)


def test_building_one_phrasebook_holds_up_neither_another_nor_an_erasure(monkeypatch):
    slow, quick = (
        packed([Entry("custom", name, (), ("A clue",))] * 3, id=name, name=name, owner="ada")
        for name in ("slow", "quick")
    )
    building, finish, build = threading.Event(), threading.Event(), phrasebook_cache._of_pack

    def slowly(pack):
        if pack == slow:
            building.set()
            assert finish.wait(30)
        return build(pack)

    monkeypatch.setattr(phrasebook_cache, "_of_pack", slowly)
    builder = threading.Thread(target=phrasebook_cache.phrasebook, args=[STANDARD, slow])
    builder.start()
    assert building.wait(30)
    assert phrasebook_cache.phrasebook(STANDARD, quick).entries[0].text == "quick"
    kept = phrasebook_cache.phrasebook(STANDARD, quick)
    phrasebook_cache.forget_packs("bob")
    assert phrasebook_cache.phrasebook(STANDARD, quick) is kept
    phrasebook_cache.forget_packs("ada")
    assert phrasebook_cache.phrasebook(STANDARD, quick) is not kept
    assert builder.is_alive()
    finish.set()
    builder.join()


@pytest.fixture
def long_table(database):
    steps = long_game(1230)
    store(Server(database), steps)
    return table_of(steps[0].stream), list(timeline.moments(steps))


def test_a_page_of_a_replay_folds_only_its_own_steps(long_table, monkeypatch):
    table, whole = long_table
    checkpoints.of(table)
    folded, fold = [], timeline.fold
    monkeypatch.setattr(timeline, "fold", lambda *a: folded.append(1) or fold(*a))
    for after, count, folds in [(0, 500, 500), (1000, 500, 230), (499, 2, 501), (1230, 500, 0)]:
        folded.clear()
        found = checkpoints.of(table).moments(after, count)
        assert [m.after for m in found] == [m.after for m in whole[after : after + count]]
        assert len(folded) == folds


def test_a_replay_that_was_read_before_loses_text_that_is_hidden_or_erased(site):
    (giver, reader, _), table = at_the_first_clue(site)
    [mod] = sign_up(site, 1, role="moderator")
    report(reader, giver, table)
    DirectLog(site, table).pad(checkpoints.INTERVAL + 1)

    def clue():
        page = reader.get(f"tables/{table['id']}/replay", **{"from": checkpoints.INTERVAL + 1})
        return page["results"][0]["view"]["play"]["clues"][0]["text"]

    [line] = lines(mod, table)
    for hidden, shown in [(None, "qqq"), (True, None), (False, "qqq")]:
        if hidden is not None:
            path = f"moderation/tables/{table['id']}/hide"
            mod.post(path, label=line["label"], hidden=hidden, reason="Looked")
        assert clue() == shown
    giver.request("DELETE", "me").raise_for_status()
    assert clue() is None


async def test_a_long_table_loads_a_page_at_a_time(long_table, database, monkeypatch):
    table, whole = long_table
    log, added, add = live.LiveLog(database), [], timeline.Timeline.add
    monkeypatch.setattr(timeline.Timeline, "add", lambda t, s: added.append(len(s)) or add(t, s))
    room = Room(table, log)
    await room.catch_up()
    await log.close()
    assert (added[0], max(added[1:]), sum(added)) == (live.FIRST_PAGE_STEPS, live.PAGE_STEPS, 1230)
    assert room.timeline.table == whole[-1].after
