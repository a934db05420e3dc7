"""Finds a player by id, token or session, on the event loop and without the ORM."""

from uuid import UUID

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.db import DEFAULT_DB_ALIAS
from django.utils.crypto import constant_time_compare

from events.live import LiveLog
from events.lookups import Lookup
from games.players import tokens
from games.players.models import Player
from games.tables.access import approvals

_COLUMNS = [field.attname for field in Player._meta.concrete_fields]
_PLAYER = f"SELECT {', '.join(_COLUMNS)} FROM players_player WHERE id ="
_BY_ID = Lookup("id uuid", f"{_PLAYER} asked.id")
_BY_TOKEN = Lookup(
    "digest text", f"{_PLAYER} (SELECT player_id FROM players_token WHERE digest = asked.digest)"
)
_APPROVAL = Lookup(
    "id uuid, player uuid",
    f"SELECT FROM tables_invitation AS invitation, LATERAL ({approvals.ADMISSION}) AS admission"
    ' WHERE "table" = asked.id AND approved',
)
_SESSION = Lookup(
    "key text",
    "SELECT session_data FROM django_session WHERE session_key = asked.key AND expire_date > now()",
)


async def by_id(log: LiveLog, id: str) -> Player | None:
    row = await log.look_up(_BY_ID, id=UUID(id))
    return Player.from_db(DEFAULT_DB_ALIAS, _COLUMNS, row) if row else None


async def is_approved(log: LiveLog, table: UUID, child: Player) -> bool:
    """Whether a parent has let the child into the table."""
    return await log.look_up(_APPROVAL, id=table, player=child.pk) is not None


async def by_token(log: LiveLog, digest: str) -> Player:
    if row := await log.look_up(_BY_TOKEN, digest=digest):
        return Player.from_db(DEFAULT_DB_ALIAS, _COLUMNS, row)
    raise tokens.not_valid()


async def by_session(log: LiveLog, key: str) -> Player | None:
    """Makes the checks of Django's `get_user`."""
    row = await log.look_up(_SESSION, key=key) if key.isascii() and key.isalnum() else None
    session = SessionStore().decode(row[0]) if row else {}
    if SESSION_KEY not in session or not (player := await by_id(log, session[SESSION_KEY])):
        return None
    # This hash changes with the password, which logs every other device out.
    current = constant_time_compare(
        session.get(HASH_SESSION_KEY, ""), player.get_session_auth_hash()
    )
    return player if current and player.is_active else None
