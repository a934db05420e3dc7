"""A room on a real log, with no server round it."""

import json
from uuid import uuid4

import pytest
from asgiref.sync import sync_to_async

from events.live import LiveLog
from games.players.models import Player
from games.rules.refusal import Refusal
from games.rules.registry import GAMES
from games.rules.table.commands import AddBot, Join, Lock, Unlock
from games.tables import background
from games.tables.access.text_filter import Reader
from games.tables.chat.messages import NewMessage
from games.tables.feeds.recipient import Recipient
from games.tables.lobby import new_tables
from games.tables.room.envelope import Envelope
from games.tables.room.room import Room
from tests.games.tables.recording_socket import RecordingSocket


@pytest.fixture
async def log(database):
    log = LiveLog(database)
    yield log
    await background.cancel_all()
    await log.close()


@pytest.fixture
async def room(log):
    player = await Player.objects.acreate(name="Host")
    opened = await sync_to_async(new_tables.host)(
        player=player, game=GAMES["cake"], visibility="public", options={}
    )
    return await loaded(opened.table, log)


@pytest.fixture
def host(room):
    return room.timeline.table.host


async def loaded(table, log):
    room = Room(table, log)
    await room.catch_up()
    return room


async def connect(room, player=None, since=None, **standing):
    socket = RecordingSocket()
    recipient = Recipient(Reader(player, **standing), player)
    return socket, await room.connect(socket, recipient, since)


async def submit(room, actor, command):
    return await room.submit(actor, Envelope(uuid4(), command))


async def say(room, player, text):
    await room.chat.say(player, NewMessage(text), vet=lambda table: None)


def types(frames):
    return [json.loads(frame)["type"] for frame in frames]


def versions_told(update):
    return [step["version"] for step in update["happened"]]


async def test_frames_leave_in_the_order_update_chat_presence_answer(room, host):
    socket, sender = await connect(room, host)
    sender.hold()
    watcher, _ = await connect(room)
    await watcher.until(lambda: watcher.of_type("presence"))
    await say(room, host, "Hello")
    await submit(room, host, AddBot())
    await sender.send_and_wait('{"type": "accepted"}')
    assert types(socket.frames) == ["update", "update", "chat", "presence", "accepted"]


@pytest.mark.parametrize(("since", "told"), [(None, []), (1, [2, 3]), (3, []), (99, [])])
async def test_a_new_socket_gets_an_update_and_no_earlier_chat(room, host, since, told):
    await say(room, host, "Said before")
    for _ in range(2):
        await submit(room, host, AddBot())
    socket, _ = await connect(room, host, since)
    [update] = map(json.loads, socket.frames)
    assert (update["version"], versions_told(update)) == (3, told)


async def test_each_socket_keeps_its_own_place(room, host):
    (quick, _), (slow, _) = await connect(room, host), await connect(room, host)
    slow.stall()
    for number in range(3):
        await submit(room, host, AddBot())
        await say(room, host, f"Message {number}")
    slow.resume()
    await slow.until(lambda: len(slow.of_type("chat")) == 3)
    assert [versions_told(u) for u in quick.of_type("update")] == [[], [2], [3], [4]]
    assert [versions_told(u) for u in slow.of_type("update")] == [[], [2], [3, 4]]
    assert slow.of_type("chat") == quick.of_type("chat")


async def test_spectators_share_an_update_and_a_player_has_their_own(room, host):
    sockets = [(await connect(room, player))[0] for player in (host, None, str(uuid4()))]
    await submit(room, host, AddBot())
    for socket in sockets:
        await socket.until(lambda socket=socket: len(socket.of_type("update")) == 2)
    own, anonymous, stranger = ([f for f in s.frames if '"update"' in f][-1] for s in sockets)
    assert anonymous is stranger
    assert (json.loads(own)["view"]["you"], json.loads(anonymous)["view"]["you"]) == (0, None)


async def test_a_blocked_players_chat_is_passed_over(room, host):
    other = str((await Player.objects.acreate(name="Other")).pk)
    await submit(room, other, Join())
    socket, _ = await connect(room, other, blocked=frozenset({host}))
    await say(room, host, "Blocked")
    await say(room, other, "Mine")
    await socket.until(lambda: socket.of_type("chat"))
    assert [message["text"] for message in socket.of_type("chat")] == ["Mine"]


async def test_reloading_sends_the_new_state_and_then_says_that_it_is_revised(room, host):
    socket, _ = await connect(room, host)
    await socket.until(lambda: socket.of_type("presence"))
    await room.reload()  # This leaves a shared update with the old name in it.
    await Player.objects.filter(pk=host).aupdate(name="Renamed")
    await room.names.relearn(host)
    await room.reload()
    assert types(socket.writes[-1]) == ["update", "presence", "revised"]
    assert socket.of_type("update")[-1]["view"]["seats"][0]["name"] == "Renamed"


async def test_a_disconnected_socket_gets_nothing_more(room, host):
    socket, sender = await connect(room, host)
    assert room.attended
    room.disconnect(sender)
    await submit(room, host, AddBot())
    assert types(socket.frames) == ["update"]
    assert not room.attended


async def test_a_command_counts_once_even_in_a_room_that_is_behind(room, log, host):
    behind, envelope = await loaded(room.id, log), Envelope(uuid4(), AddBot())
    assert [await each.submit(host, envelope) for each in (room, room, behind)] == [2, 2, 2]
    assert len(behind.timeline.table.sitters) == 2


async def test_a_room_that_is_behind_reads_the_log_before_it_refuses(room, log, host):
    behind = await loaded(room.id, log)
    with pytest.raises(Refusal):
        await submit(behind, host, Unlock())
    await submit(room, host, Lock())
    assert await submit(behind, host, Unlock()) == 3


async def test_drivers_are_checked_after_each_step(room, host):
    class Driver:
        def check(self):
            checked_at.append(room.version)

    checked_at, room.drivers = [], [Driver()]
    await submit(room, host, AddBot())
    await submit(room, host, Lock())
    assert checked_at == [2, 3]
