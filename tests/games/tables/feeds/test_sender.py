"""The sender alone, with feeds and a socket that the test controls."""

import asyncio

import pytest

from games.tables.access.text_filter import ANYONE
from games.tables.feeds.recipient import Recipient
from games.tables.feeds.sender import Sender
from tests.games.tables.recording_socket import RecordingSocket


class CountingFeed:
    """Like the updates: it gives only its latest value, and only once."""

    def __init__(self, name):
        self.name, self.value, self.sent = name, 0, 0

    def next_frame(self):
        if self.sent == self.value:
            return None
        self.sent = self.value
        return f"{self.name} {self.value}"

    def repeat(self):
        self.sent = None


@pytest.fixture
def socket():
    return RecordingSocket()


@pytest.fixture
def feeds():
    return CountingFeed("first"), CountingFeed("second")


@pytest.fixture
def sender(socket, feeds):
    return Sender(socket, Recipient(ANYONE, None), feeds)


async def test_feeds_go_in_the_order_given_and_single_frames_follow(sender, socket, feeds):
    feeds[1].value = feeds[0].value = 1
    sender.send_once("notice")
    sender.flush()
    assert socket.writes == [["first 1", "second 1", "notice"]]


async def test_a_held_update_leaves_in_one_write_with_the_answer(sender, socket, feeds):
    sender.hold()
    feeds[0].value = 1
    sender.flush()
    sender.send_if_idle("heartbeat")
    assert socket.writes == []
    await sender.send_and_wait("accepted")
    assert socket.writes == [["first 1", "accepted"]]


async def test_a_slow_socket_gets_fewer_and_later_frames(sender, socket, feeds):
    socket.stall()
    for feeds[0].value in range(1, 1001):
        sender.flush()
        sender.send_once("revised")
        sender.send_if_idle("heartbeat")
        await asyncio.sleep(0)
    assert socket.frames == []
    socket.resume()
    await sender.send_and_wait("accepted")
    assert socket.frames == ["first 1", "first 1000", "revised", "accepted"]


async def test_an_idle_socket_gets_the_frame_that_a_busy_one_does_without(sender, socket):
    sender.send_if_idle("heartbeat")
    assert socket.frames == ["heartbeat"]


async def test_repeating_sends_every_feeds_state_again(sender, socket, feeds):
    feeds[0].value, feeds[1].value = 3, 5
    sender.flush()
    sender.repeat_feeds()
    sender.flush()
    assert socket.writes == [["first 3", "second 5"]] * 2


async def test_closing_frees_whoever_waits_on_a_stalled_socket(sender, socket):
    socket.stall()
    waiting = asyncio.create_task(sender.send_and_wait("accepted"))
    await socket.blocked.wait()
    assert not waiting.done()
    sender.close()
    await waiting
    assert socket.frames == []
