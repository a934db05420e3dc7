"""What all moderation shares: who may act on whom, the reason, the log entry and the notices."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID, uuid4, uuid5

from django.conf import settings
from django.db import IntegrityError, transaction
from django.utils import timezone

from events import log
from events.models import StoredStep
from events.step import Step
from games.moderation.events import CODEC, PREFIX, Filed, stream_of
from games.moderation.models import Notice
from games.players.models import Player, Role
from games.rules.contract import Event
from games.rules.refusal import Refusal
from games.rules.text import Text, typed
from games.sentences import sentence
from games.tables import site_events
from games.web.problems import Problem

NO_REASON = Text(None)


@dataclass(frozen=True)
class Act:
    """One request that goes in the log. It has the same `id` however often it is sent."""

    id: UUID
    by: Player
    reason: Text
    case: UUID | None = None
    """The report or appeal that it decides. Any other act has a stream of its own."""

    @property
    def stream(self) -> str:
        return stream_of(self.case or self.id)


@dataclass(frozen=True)
class NewNotice:
    player: str | None
    kind: str
    reason: Text | None = None
    until: datetime | None = None
    sanction: UUID | None = None
    case: UUID | None = None
    table: UUID | None = None
    pack: UUID | None = None


def act_of(
    by: Player, request_id: UUID | None, reason: str | None = None, case: UUID | None = None
) -> Act:
    """The id is derived from the request's, so that two people's requests never share one."""
    id = uuid5(by.pk, str(request_id or uuid4()))
    return Act(id, by, NO_REASON if reason is None else reason_of(by, reason), case)


def once(act: Act, work: Callable[[Act], object]) -> None:
    """Does the work, unless a request with the same id has done it or is just doing it."""
    if _is_recorded(act):
        return
    try:
        work(act)
    except (Problem, Refusal, IntegrityError):
        if not _is_recorded(act):
            raise


def _is_recorded(act: Act) -> bool:
    steps = StoredStep.objects.filter(stream=act.stream)
    return (steps.filter(command_id=act.id) if act.case else steps).exists()


def reason_of(author: Player, raw: str) -> Text:
    return typed(raw, author=str(author.pk), what="reason", limit=settings.CHAT_LENGTH)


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
    if not outranks(moderator, player):
        raise out_of_reach()
    return player


def outranks(one: Player, other: Player) -> bool:
    ranks = list(Role)
    return ranks.index(Role(one.role)) > ranks.index(Role(other.role))


def out_of_reach() -> Problem:
    detail = sentence("You cannot act on yourself, or on staff of your rank or above.")
    return Problem(403, "staff", detail)


@contextmanager
def recorded(
    act: Act, event: Event, version: int = 1, *, shared: Iterable[Text] = ()
) -> Iterator[list[Event | NewNotice]]:
    """Commits `event` together with the block's changes, and the site events and notices that the
    block lists. `shared` are any of its texts that other steps may hold too.
    """
    with transaction.atomic():
        announced: list[Event | NewNotice] = []
        with site_events.atomic():
            yield announced
        step = Step(act.stream, version, str(act.by.pk), act.id, timezone.now(), [event])
        if not log.append(CODEC, step, shared=shared):
            raise Problem(409, "done_already", sentence("That has just been done. Look again."))
        for each in announced:
            if isinstance(each, NewNotice):
                _give(each)
            else:
                site_events.post(each)


def record(act: Act, event: Event) -> None:
    """For an act that changes nothing else."""
    with recorded(act, event):
        pass


def _give(notice: NewNotice) -> None:
    given = site_events.NoticeGiven(notice.player, notice.kind, notice.reason, notice.until)
    Notice.objects.create(
        position=site_events.post(given),
        player_id=notice.player,
        kind=notice.kind,
        until=notice.until,
        sanction_id=notice.sanction,
        case=notice.case,
        table=notice.table,
        pack=notice.pack,
    )
