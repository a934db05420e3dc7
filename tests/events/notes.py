"""Sample events that belong to no game, and database functions for testing the log by itself."""

from datetime import UTC, datetime
from uuid import uuid4

import msgspec
import psycopg

from events import sql
from events.codec import Codec
from events.step import Step
from games.rules.text import Text
from tests.support.servers import wait_until


class Note(msgspec.Struct, frozen=True, tag_field="event"):
    pass


class Counted(Note, frozen=True, tag="notes.counted/3"):
    amount: int
    unit: str = "crumbs"


class Said(Note, frozen=True, tag="notes.said/1"):
    words: Text


class OnceCounted(Note, frozen=True, tag="notes.counted/1"):
    """An old shape of `Counted`. Tests can write it, but it is read back only through upcasts."""

    n: int


UPCASTS = {
    "notes.counted/1": lambda old: {"event": "notes.counted/2", "amount": old["n"]},
    "notes.counted/2": lambda old: old | {"event": "notes.counted/3", "unit": "loaves"},
}
CODEC = Codec([Counted, Said], Text, UPCASTS)
NOON = datetime(2030, 1, 1, 12, 0, 0, 123456, UTC)


def step(stream, version, *events, actor="ada", command_id=None):
    return Step(stream, version, actor, command_id or uuid4(), NOON, events or (Counted(version),))


def append_on(connection, one_step, statement=sql.APPEND):
    """Appends a step inside whatever transaction the connection has open."""
    connection.execute(statement, [msgspec.json.encode([CODEC.row(one_step)]).decode()])


def query(url, statement, *parameters):
    with psycopg.connect(url, autocommit=True) as connection:
        return connection.execute(statement, parameters or None).fetchall()


def cut_connections(url, last_query="%"):
    """Ends this database's other connections whose last query matches, and returns their number.

    They all end at once, as in a restart. One by one, some would end after the site had recovered.
    """
    others = """
        SELECT pid, pg_terminate_backend(pid) FROM pg_stat_activity
        WHERE datname = current_database() AND pid <> pg_backend_pid() AND query LIKE %s
            AND backend_type = 'client backend'
    """
    ended = [pid for pid, _ in query(url, others, last_query)]
    wait_until(lambda: not query(url, "SELECT 1 FROM pg_stat_activity WHERE pid = ANY(%s)", ended))
    return len(ended)


def waiting_for_a_lock(url):
    waiters = """
        SELECT count(*) FROM pg_stat_activity
        WHERE datname = current_database() AND wait_event_type = 'Lock'
    """
    return query(url, waiters)[0][0]
