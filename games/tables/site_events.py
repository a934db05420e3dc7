"""The `site` stream, from which every process learns that something it has cached is stale."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import datetime
from typing import Any
from uuid import UUID

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models.signals import post_delete, post_save
from django.utils import timezone

from events import log
from events.codec import Codec
from games.players.models import Block, Player, SiteSettings, Token
from games.rules.contract import Event
from games.rules.table.roles import SITE
from games.rules.text import Text

STREAM = "site"
MOST_TO_LOOK_THROUGH = 1000


class PlayerChanged(Event, frozen=True, tag="site.player_changed/1"):
    """A player's name, sanctions, blocks or logins have changed."""

    player: str
    erased: bool = False


class TextChanged(Event, frozen=True, tag="site.text_changed/1"):
    """Something said at this table was hidden or restored."""

    table: UUID


class SettingsChanged(Event, frozen=True, tag="site.settings_changed/1"):
    pass


class NoticeGiven(Event, frozen=True, tag="site.notice_given/1"):
    """A notice to one player, or to everyone if `player` is None."""

    player: str | None
    kind: str
    reason: Text | None
    until: datetime | None


SHAPES = PlayerChanged, TextChanged, SettingsChanged, NoticeGiven
CODEC = Codec[Event](SHAPES, Text)


_held_back: ContextVar[list[Event] | None] = ContextVar("held_back", default=None)


def post(*events: Event) -> int:
    """Append the events, and return their step's position.

    The log stays locked until the commit, so this should be the last write of a transaction.
    """
    return log.append_next(CODEC, STREAM, SITE, events)


def last_version() -> int:
    return log.last_version(STREAM)


def text_changed_since(version: int, table: UUID) -> bool:
    """Whether any text of a table or a gathering may have been hidden, restored or erased."""
    steps = log.read(CODEC, STREAM, version, MOST_TO_LOOK_THROUGH)
    return len(steps) == MOST_TO_LOOK_THROUGH or any(
        event == TextChanged(table) or (isinstance(event, PlayerChanged) and event.erased)
        for step in steps
        for event in step.events
    )


@contextmanager
def atomic() -> Iterator[None]:
    """A transaction that announces its changes to watched models at its end, not one by one.

    Use it when slow work follows such a change, so that no move waits for the log meanwhile.
    """
    events: list[Event] = []
    with transaction.atomic():
        token = _held_back.set(events)
        try:
            yield
        finally:
            _held_back.reset(token)
        for event in dict.fromkeys(events):
            _announce(event)


def watch_models() -> None:
    """Announce each change to a player, a login, a block or the settings, in its own transaction.

    This uses signals because django-allauth and Django's admin make such changes too.
    """
    post_save.connect(_player_saved, Player)
    post_save.connect(_settings_saved, SiteSettings)
    post_save.connect(_players_row_changed, Block)
    for model in (Block, Token):
        post_delete.connect(_players_row_changed, model)
    post_delete.connect(_session_ended, Session)


def _announce(event: Event) -> None:
    """The event commits with the change, so no crash can leave a revoked login's sockets open."""
    if (held_back := _held_back.get()) is None:
        post(event)
    else:
        held_back.append(event)


def _player_saved(instance: Player, created: bool, update_fields: Any, **_: Any) -> None:
    if not created and update_fields != {"last_login"}:
        _announce(PlayerChanged(str(instance.pk)))


def _settings_saved(**_: Any) -> None:
    _announce(SettingsChanged())


def _players_row_changed(instance: Block | Token, **_: Any) -> None:
    _announce(PlayerChanged(str(instance.player_id)))


def _session_ended(instance: Session, **_: Any) -> None:
    player = instance.get_decoded().get("_auth_user_id")
    if player and instance.expire_date > timezone.now():
        _announce(PlayerChanged(player))
