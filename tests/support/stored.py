"""Plays whole games in memory, and writes them directly to a server's log."""

from uuid import uuid4

import msgspec
import psycopg

from events import sql
from events.step import Step
from games.bots import simulation
from games.bots.registry import BOTS
from games.players.display_names import Person
from games.rules.registry import GAMES
from games.rules.table.events import GameFinished
from games.tables.access.text_filter import TextFilter
from games.tables.storage import CODEC, stream_of
from tests.support.sitting import player

NAMED = TextFilter({player(number): Person(f"Player {number}", False) for number in range(20)})


def steps_of(sitting, table=None):
    stream = stream_of(table or uuid4())
    made = zip(sitting.made, sitting.steps, strict=True)
    return [
        Step(stream, version, actor, uuid4(), at, events)
        for version, ((actor, at), events) in enumerate(made, 1)
    ]


def simulated(players, game="cake", visibility="public", seed=0, **options):
    """Returns the steps of a game that bots play under these ids. Only the first bot is sharp."""
    levels = ["sharp", *["gentle"] * (len(players) - 1)]
    steps = simulation.play(
        GAMES[game],
        [(BOTS[game], level) for level in levels],
        seed=str(seed),
        options={"timer_seconds": 60, **options},
        visibility=visibility,
        players=players,
    )
    stream = stream_of(uuid4())
    return [Step(stream, s.table.version, s.actor, uuid4(), s.at, s.events) for s in steps]


def winners(steps):
    return next(e.winners for step in steps for e in step.events if isinstance(e, GameFinished))


def store(server, steps, admitted=()):
    """Writes the steps to the log, and returns the table's id and code for test clients to use."""
    table, code = steps[0].stream.removeprefix("table:"), uuid4().hex[:10].upper()
    with psycopg.connect(server.database_url) as connection:
        connection.execute(
            'INSERT INTO tables_invitation ("table", code, public, attended_at)'
            " VALUES (%s, %s, %s, '2000-01-01')",
            [table, code, steps[0].events[0].visibility == "public"],
        )
        rows = [[msgspec.json.encode([CODEC.row(step)]).decode()] for step in steps]
        connection.cursor().executemany(sql.APPEND, rows)
    for client in admitted:
        client.post(f"invitations/{code}")
    return {"id": table, "code": code}


def played(server, clients, *arguments, **options):
    """Stores a simulated game among these clients, and returns its id, code and winners."""
    steps = simulated([client.id for client in clients], *arguments, **options)
    return store(server, steps, clients) | {"winners": winners(steps)}
