"""Players who keep playing while faults are injected, and a checker of what they saw."""

import asyncio
import json
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from uuid import uuid4

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from games.rules.cake.events import Looked
from games.rules.table.commands import Join
from games.rules.table.roles import role_at
from games.rules.table.view import view
from games.tables.timeline import moments
from tests.faults.deadline_run import DeadlineRun
from tests.faults.gathering_run import GatheringRun
from tests.support.clients import sign_up
from tests.support.direct_log import DirectLog
from tests.support.gatherings import Gathered
from tests.support.sitting import Sitting
from tests.support.stored import NAMED, steps_of, store

SILENCE_SECONDS = 25


@dataclass
class Notes:
    """What one seat sent and was told."""

    sent: set = field(default_factory=set)
    refused: set = field(default_factory=set)
    acknowledged: dict = field(default_factory=dict)
    shown: set = field(default_factory=set)
    lifted: dict = field(default_factory=dict)
    version: int = 0


def digest(play):
    return hash(json.dumps(play, sort_keys=True))


class FaultRun:
    def __init__(self, workers, turns_in_a_game):
        self.workers, self.turns, self.calm = workers, turns_in_a_game, False
        self.gathering = self.deadlines = None
        self.games, self.links, self.moves, self.rng = [], set(), 0, Random(0)

    async def keep_a_table_busy(self, players):
        """Plays game after game, with one seat on each worker, until the faults are over."""
        while not self.calm:
            table = await self._open(players)
            notes = [Notes(), Notes()]
            self.games.append((table, players, notes))
            await asyncio.gather(*map(self._sit, [table] * 2, players, self.workers, notes))

    async def _open(self, players):
        sitting = Sitting(
            "cake", 1, sit=False, visibility="public", timer_seconds=None, seed=uuid4()
        )
        for player in players:
            sitting.do(player.id, Join())
        while True:
            with suppress(Exception):  # The database may be away.
                steps = steps_of(sitting if sitting.table.play else sitting.start())
                return await asyncio.to_thread(store, self.workers[0], steps)
            await asyncio.sleep(0.2)

    async def _sit(self, table, player, worker, notes):
        unanswered = {}
        while True:
            url = f"ws://127.0.0.1:{worker.port}/ws/v1/tables/{table['id']}?since={notes.version}"
            with suppress(OSError, TimeoutError, WebSocketException):
                async with connect(
                    url, additional_headers=player.headers, proxy=None, close_timeout=0
                ) as link:
                    self.links.add(link)
                    try:
                        if await self._play(link, notes, unanswered):
                            return
                    finally:
                        self.links.discard(link)
            await asyncio.sleep(0.1)

    async def _play(self, link, notes, unanswered):
        """Returns True once the game ends. Like a browser, it resends an unanswered command."""
        for command in unanswered.values():
            await link.send(command)
        seen = None
        while not (seen and seen["result"] and not unanswered):
            async with asyncio.timeout(SILENCE_SECONDS):
                frame = json.loads(await link.recv())
            if frame["type"] == "update":
                seen, notes.version = frame["view"], frame["version"]
                notes.shown.add((notes.version, digest(seen["play"])))
                self._note_secrets(notes, frame)
            elif frame["type"] == "accepted":
                notes.acknowledged[frame["id"]] = frame["version"]
                self.moves += 1
            elif frame["type"] == "refused":
                notes.refused.add(frame["id"])
            elif frame["type"] == "closing":
                return False
            unanswered.pop(frame.get("id"), None)
            if seen and seen["you"] in seen["waiting"] and not unanswered:
                command = self._choose(seen)
                notes.sent.add(command["id"])
                unanswered[command["id"]] = json.dumps(command)
                await link.send(unanswered[command["id"]])
        return True

    def _note_secrets(self, notes, frame):
        play = frame["view"]["play"]
        told = [event for step in frame["happened"] for event in step["events"]]
        lifted = [
            *play["seen"],
            *(each["token"] for each in [*told, play["look"] or {}] if each.get("base")),
        ]
        if not frame["view"]["result"]:
            whole = (
                ["the solution"]
                if play["solution"] or play["bases"] or frame["view"]["seed"]
                else []
            )
            for token in lifted + whole:
                notes.lifted.setdefault(token, frame["version"])

    def _choose(self, seen):
        late = self.calm or seen["play"]["turn_number"] > self.turns
        kinds = ["accuse"] if late else ["roll", "look", "move", "end_turn"]
        action = self.rng.choice([action for action in seen["actions"] if action["type"] in kinds])
        fields = {name: self.rng.choice(values) for name, values in action["options"].items()}
        return {"id": str(uuid4()), "type": action["type"], "window": seen["window"], **fields}

    def broken_promises(self):
        found = self.gathering.broken_promises() if self.gathering else Counter()
        found += self.deadlines.broken_promises() if self.deadlines else Counter()
        for table, players, seats in self.games:
            steps = DirectLog(self.workers[0], table).steps()
            tables = [moment.after for moment in moments(steps)]
            found["a game could not finish"] += not tables[-1].ended
            for seat, (player, notes) in enumerate(zip(players, seats, strict=True)):
                found += _against_the_log(
                    notes, seat, [s for s in steps[4:] if s.actor == player.id], tables
                )
        return dict(+found)


def _against_the_log(notes, seat, own_steps, tables):
    stored = {str(step.command_id): step.version for step in own_steps}
    looks = [(e.token, s.version) for s in own_steps for e in s.events if isinstance(e, Looked)]
    first_looked = dict(reversed(looks))

    def committed(version, shown):
        table = tables[version - 1] if version <= len(tables) else None
        return (
            table
            and digest(json.loads(NAMED.encode(view(table, role_at(table, seat)).play))) == shown
        )

    return Counter(
        {
            "an acknowledged move was lost": sum(
                stored.get(id) != at for id, at in notes.acknowledged.items()
            ),
            "a move was applied twice": len(own_steps) - len(stored.keys() & notes.sent),
            "a refused move was applied": len(stored.keys() & notes.refused),
            "something uncommitted was shown": sum(not committed(*each) for each in notes.shown),
            "a secret was sent": sum(
                at < first_looked.get(token, at + 1) for token, at in notes.lifted.items()
            ),
            "a client did not catch up": notes.version != len(tables),
        }
    )


async def play_through(workers, faults, *, tables, moves_between, turns_in_a_game=30, gathered=0):
    """Injects each fault in turn, and waits for play to go on between one and the next.

    With `gathered`, a gathering of that many plays its rounds meanwhile, and slow clocks run out.
    """
    run = FaultRun(workers, turns_in_a_game)
    pairs = [sign_up(workers[0], 2) for _ in range(tables)]
    async with asyncio.TaskGroup() as group:
        if gathered:
            run.deadlines = DeadlineRun(workers[0], sign_up(workers[0], 2))
            group.create_task(run.deadlines.keep_busy(run))
            party = await asyncio.to_thread(Gathered, workers[0], gathered)
            run.gathering = GatheringRun(party, workers)
            group.create_task(run.gathering.keep_busy(run))
        for players in pairs:
            group.create_task(run.keep_a_table_busy(players))
        for fault in [*faults, None]:
            goal = run.moves + moves_between
            async with asyncio.timeout(120):
                while run.moves < goal:  # noqa: ASYNC110
                    await asyncio.sleep(0.02)
            if fault:
                await fault(run)
        run.calm = True
    return run
