"""What all moderation shares: who may act on whom, the reason, the log entry and the notices."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from uuid import UUID, uuid4, uuid5

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from events import log
from events.models import StoredStep
from events.step import Step
from games.moderation.events import CODEC, PREFIX, Filed, stream_of
from games.moderation.models import Notice, Sanction
from games.players.models import Player, Role
from games.rules.contract import Event
from games.rules.text import Text, typed
from games.sentences import sentence
from games.tables import site_events
from games.web.problems import Problem


def reason_of(author: Player, raw: str) -> Text:
    return typed(raw, author=str(author.pk), what="reason", limit=settings.CHAT_LENGTH)


def id_for(actor: Player, request_id: UUID | None) -> UUID:
    """Derives an id that is the same when a request is sent again, and differs between actors."""
    return uuid5(actor.pk, str(request_id or uuid4()))


def is_recorded(id: UUID) -> bool:
    return bool(log.read(CODEC, stream_of(id), limit=1))


def reports_at(table: UUID) -> list[Filed]:
    """The reports made at a table, read from the log, because they unlock its private text."""
    first_steps = StoredStep.objects.filter(
        stream__startswith=PREFIX, version=1, events__contains=[{"table": str(table)}]
    )
    streams = first_steps.values_list("stream", flat=True)
    firsts = (log.read(CODEC, stream, limit=1)[0].events[0] for stream in streams)
    return [event for event in firsts if isinstance(event, Filed)]


def subject(moderator: Player, player_id: UUID | str) -> Player:
    """Finds the player to act on, who must rank below the moderator or administrator."""
    player = Player.objects.filter(pk=player_id).first()
    if player is None:
        raise Problem(404, "not_found", sentence("There is no such player."))
    ranks = list(Role)
    if ranks.index(Role(player.role)) >= ranks.index(Role(moderator.role)):
        raise Problem(
            403, "staff", sentence("You cannot act on yourself, or on staff of your rank or above.")
        )
    return player


@contextmanager
def recorded(actor: Player, id: UUID, event: Event, version: int = 1) -> Iterator[list[Event]]:
    """Commits `event` together with the block's changes and the site events that it lists."""
    with transaction.atomic():
        announced: list[Event] = []
        with site_events.atomic():
            yield announced
        step = Step(stream_of(id), version, str(actor.pk), uuid4(), timezone.now(), [event])
        if not log.append(CODEC, step):
            raise Problem(409, "done_already", sentence("That has just been done. Look again."))
        for site_event in announced:
            position = site_events.post(site_event)
            if isinstance(site_event, site_events.NoticeGiven):
                Notice.objects.create(
                    position=position,
                    player_id=site_event.player,
                    kind=site_event.kind,
                    until=site_event.until,
                    sanction=Sanction.objects.filter(pk=id).first(),
                )


def notice(
    player: str | None, kind: str, reason: Text | None = None, until: datetime | None = None
) -> Event:
    return site_events.NoticeGiven(player, kind, reason, until)
