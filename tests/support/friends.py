"""Friends, their notifications and their correspondence games, through the API."""

from datetime import UTC, datetime, timedelta

from msgspec.structs import replace

from games.rules.table.correspondence import attention
from games.rules.table.events import ClockSet
from tests.support.clients import sign_up
from tests.support.direct_log import DirectLog
from tests.support.servers import wait_until

DAY = 86_400
SLOW = {"correspondence": True, "timer_seconds": DAY}


def ask(client, other, **body):
    client.request("PUT", f"me/friends/{other.id}", json=body).raise_for_status()


def befriend(one, other):
    ask(one, other)
    ask(other, one)
    return one, other


def two_friends(server):
    return befriend(*sign_up(server, 2))


def friends_of(client):
    return {each["player"]: each for each in client.get("me/friends")["results"]}


def invite(client, friend, table, **body):
    client.post(f"tables/{table['id']}/invites", player=friend.id, **body)


def inbox(client, *kinds, **query):
    found = client.get("notifications", **query)["results"]
    return [each for each in found if not kinds or each["kind"] in kinds]


def news(client):
    """The kinds of the notifications that are still true, oldest first."""
    return [each["kind"] for each in reversed(inbox(client, current=True))]


def told(client, kind):
    return wait_until(lambda: inbox(client, kind, current=True), 30)[0]


def turns(client):
    return [table["id"] for table in client.get("me/turns")["results"]]


def set_deadline(server, table, seconds):
    """Moves a correspondence game's deadline to some seconds from now, and returns it."""
    log, deadline = DirectLog(server, table), datetime.now(UTC) + timedelta(seconds=seconds)
    log.write(ClockSet(deadline), replace(attention(log.table), deadline=deadline))
    return deadline
