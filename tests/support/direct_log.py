"""Reads and writes a table's steps directly in the log, as another server process would."""

import hashlib
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import msgspec
import psycopg

from events import sql
from events.step import Step
from games.rules.table.command_specs import Context
from games.rules.table.decide import decide
from games.rules.table.events import ClockSet
from games.tables.storage import CODEC, stream_of
from games.tables.timeline import moments


class DirectLog:
    def __init__(self, server, table):
        self.url, self.stream = server.database_url, stream_of(table["id"])

    def steps(self):
        with psycopg.connect(self.url) as connection:
            rows = connection.execute(sql.READ_STREAM, [self.stream, 0, None])
            return [CODEC.step(row) for row in rows]

    @property
    def table(self):
        """The table's current state, including all its secrets."""
        return list(moments(self.steps()))[-1].after

    def write(self, *events, actor="site", at=None, notify=True):
        at = at or datetime.now(UTC)
        step = Step(self.stream, len(self.steps()) + 1, actor, uuid4(), at, events)
        statement = sql.APPEND if notify else sql.APPEND.replace("pg_notify", "concat")
        with psycopg.connect(self.url) as connection:
            rows = msgspec.json.encode([CODEC.row(step)]).decode()
            assert connection.execute(statement, [rows]).fetchone()[0]
        return step.version

    def do(self, client, command, seed=0):
        """Stores a player's command without the server, so the player is not marked present."""
        new_seed = hashlib.sha256(str(seed).encode()).hexdigest
        events = decide(self.table, command, Context(client.id, datetime.now(UTC), new_seed))
        return self.write(*events, actor=client.id)

    def set_clock(self, seconds, at=None):
        return self.write(ClockSet(datetime.now(UTC) + timedelta(seconds=seconds)), at=at)

    def pad(self, until):
        """Adds steps that change nothing to an open table, until it reaches the version `until`."""
        with psycopg.connect(self.url) as connection:
            connection.execute(f"SELECT pg_advisory_xact_lock(hashtext('{sql.CHANNEL}'))")
            connection.execute(
                "INSERT INTO events_step (stream, version, actor, command_id, at, events)"
                " SELECT %s, n, 'site', gen_random_uuid(), now(), %s"
                " FROM generate_series(%s::int, %s::int) AS n",
                [self.stream, _NO_CHANGE, len(self.steps()) + 1, until],
            )


_NO_CHANGE = '[{"event": "table.clock_set/1", "deadline": null}]'


def seconds_left(view):
    return (datetime.fromisoformat(view["deadline"]) - datetime.now(UTC)).total_seconds()
