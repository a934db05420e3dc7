"""Correspondence games through restarts, outages, a rebuild and a restore."""

import re
from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from games.rules.cake.commands import EndTurn, Look, Move, Roll
from games.rules.table.actions import moves
from games.rules.table.events import ClockSet, TimeRanOut
from games.rules.table.roles import role_at
from tests.events.notes import query
from tests.support.api_play import next_move
from tests.support.clients import sign_up, started
from tests.support.direct_log import DirectLog
from tests.support.friends import SLOW, ask, befriend, inbox, invite, set_deadline, turns
from tests.support.notifying_site import confirm_address, notifying_site, wait_for_jobs
from tests.support.push_service import Device
from tests.support.servers import Server, wait_until

GAMES = {
    "cake": ("cake", {}, 0),
    "solo": ("breadcrumbs", {"mode": "solo", "points_to_win": 1}, 1),
    "team": ("breadcrumbs", {"mode": "team", "points_to_win": 1}, 2),
}


@pytest.fixture
def site(database, tmp_path):
    with notifying_site(database, tmp_path) as site:
        yield site


class Friend:
    """Comes to a table only when a message leads there, does all that they can, and goes."""

    def __init__(self, client, messages):
        self.client, self.messages = client, messages
        self.read, self.ended, self.rng = 0, set(), Random(client.name)

    def read_messages(self):
        unread = self.messages()[self.read :]
        self.read += len(unread)
        for message in unread:
            if found := re.search(r"/tables/([-0-9a-f]+)", message):
                self.visit({"id": found[1]})
                self.ended |= {found[1]} if "has ended" in message else set()
        return bool(unread)

    def visit(self, table):
        with self.client.socket(table) as socket:
            view = socket.next("update")["view"]
            while move := self.choose(table, view):
                answer = socket.command(move[0], **move[1])
                view = socket.reach(answer.get("version", 0))["view"]

    def choose(self, table, view):
        offered = {action["type"] for action in view["actions"]}
        if view["status"] == "open":
            return next(((kind, {}) for kind in ("join", "start") if kind in offered), None)
        if view["you"] not in view["waiting"]:
            return None
        if "flip" in offered:
            return "flip", {}
        if "accuse" in offered and view["play"]["turn_number"] > 3:
            view["play"]["turn_number"] = 99
        views = [view | {"waiting": [view["you"]]}] * len(view["seats"])
        if "guess" in offered:
            return "guess", {
                "text": DirectLog(self.client.server, table).table.play.round.phrase.text.value
            }
        return next_move(views, self.rng)[1:]


def test_two_friends_who_are_never_online_together_finish_a_game_of_each(site):
    ada, bo = befriend(*sign_up(site, 2))
    device, address = Device(site.push).subscribe(ada), confirm_address(site, bo)
    friends = [
        Friend(ada, lambda: list(map(str, device.messages))),
        Friend(bo, lambda: [m.get_content() for m in site.mail.mails if m["To"] == address]),
    ]
    tables = []
    for game, options, bots in GAMES.values():
        tables.append(table := ada.host(game, **SLOW, **options))
        for _ in range(bots):
            ada.command(table, "add_bot")
        invite(ada, bo, table)

    def over():
        # Whoever is there for the end of a game is not told of it.
        return all(DirectLog(site, table).table.ended for table in tables)

    for visits in range(100):
        wait_until(lambda: over() or any(friend.read_messages() for friend in friends))
        if over():
            break
        if visits in (1, 3):
            wait_for_jobs(site)  # A killed process's jobs would be put back after half a minute.
            site.kill() if visits == 1 else site.stop()
            site.start()
    logs = [DirectLog(site, table) for table in tables]
    assert [log.table.status for log in logs] == ["finished"] * 3
    assert not any(step.actor == "clock" for log in logs for step in log.steps())
    assert visits > 3
    wait_until(lambda: [each.read_messages() for each in friends] and any(f.ended for f in friends))

    said = re.sub(r"http\S+", "", " ".join(friends[0].messages() + friends[1].messages()))
    assert not [typed for typed in (ada.name, bo.name, "crumb ") if typed in said]


def test_a_deadline_that_passes_during_an_outage_costs_nobody_their_move(database, start_server):
    site = start_server(database)
    ada, bo = sign_up(site, 2)
    table = started([ada, bo], "cake", **SLOW)
    wait_until(lambda: query(database, "SELECT FROM jobs_uptime"))
    site.kill()
    deadline = set_deadline(site, table, 4)
    wait_until(lambda: datetime.now(UTC) > deadline)
    for _ in range(2):
        start_server(database)
    log = DirectLog(site, table)
    [step] = wait_until(lambda: [step for step in log.steps() if step.actor == "clock"])
    assert type(step.events[0]) is ClockSet
    assert step.events[0].deadline > deadline + timedelta(seconds=20)

    wait_until(lambda: log.table.decision.waiting == (1,))
    ran_out = [s for s in log.steps() if type(s.events[0]) is TimeRanOut]
    assert [each.at >= step.events[0].deadline for each in ran_out] == [True]


def test_a_rebuild_and_a_restore_send_nothing_again_and_the_game_goes_on(
    site, empty_database, start_server, tmp_path
):
    ada, bo, cy = sign_up(site, 3)
    device = Device(site.push).subscribe(bo)
    started([bo, ada], "cake", **SLOW)
    wait_until(lambda: "it is your move" in str(device.texts))
    site.run("rebuild")
    table = started([ada, bo], "cake", **SLOW)
    wait_for_jobs(site)
    before, sent = inbox(bo, "your_turn"), len(device.messages)

    # The backup has steps that have not been reacted to. The old site then pushes their news.
    site.stop()
    log = DirectLog(site, table)
    log.do(ada, Roll())
    kind, choices = next((a.type, a.options) for a in moves(log.table, role_at(log.table, 0)))
    log.do(ada, {"look": Look, "move": Move}[kind](**{k: v[0] for k, v in choices.items()}))
    log.do(ada, EndTurn())
    site.run("backup", tmp_path / "site.zip")
    site.start()
    wait_until(lambda: len(device.messages) == sent + 1)
    site.stop()

    Server(empty_database).run("restore", tmp_path / "site.zip")
    restored = start_server(empty_database, **site.senders)
    ada, bo, cy = (each.at(restored) for each in (ada, bo, cy))
    assert table["id"] in turns(bo)
    assert inbox(bo, "your_turn")[1:] == before
    ask(cy, bo)
    wait_for_jobs(restored)
    assert device.texts[sent:] == [
        "The Missing Cake: it is your move.",
        "Someone wants to be your friend.",
    ]
    clocks = "SELECT FROM jobs_alarm WHERE task = 'run_out_clock'"
    assert len(query(empty_database, clocks)) == 2
