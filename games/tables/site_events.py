"""The one stream that every worker follows, to learn that what it has cached is out of date."""

from datetime import datetime
from functools import partial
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


class PlayerChanged(Event, frozen=True, tag="site.player_changed/1"):
    """Their name, standing, blocks or logins."""

    player: str
    erased: bool = False


class TextChanged(Event, frozen=True, tag="site.text_changed/1"):
    """Something said at this table was hidden or restored."""

    table: UUID


class SettingsChanged(Event, frozen=True, tag="site.settings_changed/1"):
    pass


class NoticeGiven(Event, frozen=True, tag="site.notice_given/1"):
    """To one player or, with none, to everyone."""

    player: str | None
    kind: str
    reason: Text | None
    until: datetime | None


CODEC = Codec[Event]([PlayerChanged, TextChanged, SettingsChanged, NoticeGiven], Text)


def post(*events: Event) -> int:
    """Gives the step's position. The log is locked until the commit, so do it last."""
    return log.append_next(CODEC, STREAM, SITE, events)


def watch_models() -> None:
    """Accounts are changed by django-allauth and the admin too, which know nothing of the log."""
    post_save.connect(_player_saved, Player)
    post_save.connect(_settings_saved, SiteSettings)
    post_save.connect(_players_row_changed, Block)
    for model in (Block, Token):
        post_delete.connect(_players_row_changed, model)
    post_delete.connect(_session_ended, Session)


def _post_later(event: Event) -> None:
    transaction.on_commit(partial(post, event))


def _player_saved(instance: Player, created: bool, update_fields: Any, **_: Any) -> None:
    if not created and update_fields != {"last_login"}:
        _post_later(PlayerChanged(str(instance.pk)))


def _settings_saved(**_: Any) -> None:
    _post_later(SettingsChanged())


def _players_row_changed(instance: Block | Token, **_: Any) -> None:
    _post_later(PlayerChanged(str(instance.player_id)))


def _session_ended(instance: Session, **_: Any) -> None:
    player = instance.get_decoded().get("_auth_user_id")
    if player and instance.expire_date > timezone.now():
        _post_later(PlayerChanged(player))
