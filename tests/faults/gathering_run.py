"""An organiser who runs rounds while faults are injected, and a checker of the result."""

import asyncio
from collections import Counter
from contextlib import suppress
from itertools import cycle

import httpx
import psycopg

from events import sql
from games.gatherings import storage
from games.rules.gathering.events import TableScored
from games.rules.gathering.state import fold
from tests.events.notes import query
from tests.support.clients import order
from tests.support.direct_log import DirectLog
from tests.support.servers import wait_until

# A dead worker's jobs are put back after half a minute, and failed ones wait for seconds.
HURRY_JOBS = """
UPDATE procrastinate_jobs SET status = 'todo', scheduled_at = now()
WHERE status = 'doing' OR (status = 'todo' AND attempts > 0) RETURNING id
"""
MOST_ROUNDS = 90


class GatheringRun:
    def __init__(self, party, workers):
        self.party, self.workers, self.acknowledged = party, cycle(workers), {}
        self.server = workers[0]

    async def keep_busy(self, run):
        while not run.calm and len(self.acknowledged) < 4 * MOST_ROUNDS:
            for kind in ("start_round", "pause", "resume", "end_round"):
                await self._send(order(kind))
                await asyncio.sleep(run.rng.random())  # Each command finds the jobs somewhere else.
        await asyncio.to_thread(self.settle)

    async def _send(self, command):
        """Like a browser, it sends a command again until there is an answer."""
        path = f"{self.party.path}/commands"
        while True:
            organiser = self.party.organiser.at(next(self.workers))
            with suppress(httpx.TransportError):
                answer = await asyncio.to_thread(organiser.request, "POST", path, json=command)
                if answer.status_code < 500:
                    self.acknowledged[command["id"]] = answer.raise_for_status().json()["accepted"]
                    return
            await asyncio.sleep(0.1)

    def settle(self):
        query(self.server.database_url, HURRY_JOBS)
        wait_until(lambda: not (now := self._state()).scoring and all(r.seated for r in now.rounds))

    def broken_promises(self):
        steps, gathering = self._steps(), self._state()
        stored = {str(step.command_id): step.version for step in steps}
        scores = Counter(e.table for s in steps for e in s.events if isinstance(e, TableScored))
        lost = sum(stored.get(id) != version for id, version in self.acknowledged.items())
        found = Counter({"an acknowledged command was lost": lost})
        opened = 'SELECT "table"::text FROM tables_invitation WHERE gathering_id = %s'
        ids = {id for (id,) in query(self.server.database_url, opened, self.party.id)}
        for played in gathering.rounds:
            own = ids & {each.table for each in played.tables}
            ids -= own
            tables = {id: DirectLog(self.server, {"id": id}).table for id in own}
            seated = Counter(s.player for t in tables.values() for s in t.sitters if s.player)
            found["someone was seated twice"] += sum(count > 1 for count in seated.values())
            found["someone was left out"] += len(set(gathering.members) - seated.keys())
            for id, table in tables.items():
                found["a table did not follow its round"] += table.ended != played.ended
                found["a table was not scored once"] += scores[id] != played.ended
        found["a table belongs to no round"] = len(ids)
        return +found

    def _steps(self):
        with psycopg.connect(self.server.database_url) as connection:
            rows = connection.execute(sql.READ_STREAM, [storage.stream_of(self.party.id), 0, None])
            return [storage.CODEC.step(row) for row in rows]

    def _state(self):
        gathering = None
        for step in self._steps():
            gathering = fold(gathering, step.events)
        return gathering
