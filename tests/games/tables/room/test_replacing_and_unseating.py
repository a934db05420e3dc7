"""What replacing and unseating a player do beyond the rules: admission, names and the lobby."""

import psycopg
import pytest

from tests.games.moderation.api_calls import make_child
from tests.support.clients import Browser, fresh_name, seated, sign_up, started

SCRIPT = """
from uuid import UUID
from games.rules.refusal import Refusal
from games.rules.table.commands import ReplacePlayer, Unseat
from games.tables.live.from_threads import on_the_loop
from games.tables.room.envelope import Envelope
from uuid import uuid4

async def send(runtime):
    for table, command in [{}]:
        try:
            async with runtime.rooms.enter(UUID(table)) as room:
                await room.submit("site", Envelope(uuid4(), command))
            print("accepted")
        except Refusal as refusal:
            print(refusal.code)

on_the_loop(send)
"""


def site_sends(server, *commands):
    """Sends each command to its table from another process, and gives the outcomes."""
    listed = ", ".join(f"({table['id']!r}, {command})" for table, command in commands)
    return server.run("shell", "-v", "0", "-c", SCRIPT.format(listed)).stdout.split()


@pytest.fixture
def site(database, start_server):
    return start_server(database)


def test_an_account_takes_over_a_guests_tables_unless_it_could_not_sit_there(site):
    account, ada, child = sign_up(site, 3)
    guest = Browser(site).become_guest(fresh_name())
    playing = seated([guest, ada], "cake")
    guest.command(playing, "add_local_seat", name="Kit")
    guest.command(playing, "start", first=0)
    organised, alone = guest.host("cake", sit=False), guest.host("cake")
    shared, public = seated([ada, guest]), seated([ada, guest], visibility="public")
    by_account, by_child = (
        f"ReplacePlayer({guest.id!r}, {new.id!r})" for new in (account, make_child(child))
    )
    with ada.socket(playing) as socket:
        socket.next("heartbeat")
        commands = [(table, by_account) for table in (playing, organised)]
        commands += [(table, by_child) for table in (alone, shared, public)]
        assert site_sends(site, *commands) == ["accepted"] * 3 + ["child_mode"] * 2
        seats = socket.until(lambda u: u["view"]["host"] == account.id)["view"]["seats"]
    assert [seat["name"] for seat in seats] == [account.name, ada.name, "Kit"]
    assert account.command(playing, "roll")["view"]["you"] == 0
    assert child.table(alone)["view"]["you"] == 0
    assert guest.problem("GET", f"tables/{playing['id']}") == (404, "not_found")

    hosted = account.get("tables", hosting=True, player=account.id)["results"]
    assert [table["id"] for table in hosted] == [organised["id"], playing["id"]]
    assert [seat["player"] for seat in hosted[1]["seats"]] == [account.id, ada.id, account.id]
    assert "matches the log" in site.run("rebuild", "--check").stdout


def test_someone_unseated_as_muted_reaches_no_stranger_until_the_mute_ends(server):
    muted, *others = group = sign_up(server, 3)
    playing, over = (started(group, visibility="public") for _ in range(2))
    waiting = muted.host(visibility="public")
    pack = muted.post("packs", name="Mine", phrases=[{"text": t} for t in ("tea", "jam", "bun")])

    def mute_for(interval):
        with psycopg.connect(server.database_url) as connection:
            statement = "UPDATE players_player SET muted_until = now() + %s::interval WHERE id = %s"
            connection.execute(statement, [interval, muted.id])

    mute_for("1 hour")
    unseat = f"Unseat({muted.id!r}, 'muted')"
    assert site_sends(server, (playing, unseat), (over, unseat)) == ["accepted"] * 2
    for other in others:
        other.command(over, "leave")
    assert {
        muted.refusal(playing, "join"),
        muted.refusal(playing, "guess", text="Hello"),
        muted.problem("POST", f"tables/{over['id']}/chat", json={"text": "Hello"}),
        muted.refusal(over, "rematch"),
        muted.refusal(waiting, "set_options", options={"pack": pack["id"]}),
    } == {(403, "muted")}
    mute_for("-1 second")
    assert not muted.command(playing, "join")["view"]["seats"][0]["bot"]
    muted.command(waiting, "leave")


def test_child_mode_finds_a_table_that_a_stopped_projection_has_not_listed(site):
    child, ada = sign_up(site, 2)
    assert ada.get("tables")["results"] == []
    with psycopg.connect(site.database_url) as connection:
        connection.execute("ALTER TABLE tables_listing ADD CONSTRAINT broken CHECK (false)")
    table = seated([ada, child], visibility="public")
    make_child(child)
    assert ada.get("tables")["results"] == []
    assert [seat["player"] for seat in ada.table(table)["view"]["seats"]] == [ada.id]
