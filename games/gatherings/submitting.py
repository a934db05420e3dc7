"""Opens a gathering, and takes its commands. These run in threads, as none is a move of a game."""

import secrets
from datetime import datetime
from uuid import UUID, uuid4, uuid5

from django.conf import settings
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from events import reactions
from events.models import StoredStep
from events.step import Step
from games.gatherings import access, storage
from games.players.models import Block, Player
from games.rules.contract import Command, Event
from games.rules.gathering import commands as c
from games.rules.gathering import events as e
from games.rules.gathering.decide import Context, decide
from games.rules.gathering.state import Gathering
from games.rules.gathering.tables import checked_plan
from games.rules.table.roles import SITE
from games.rules.text import Text
from games.sentences import counted
from games.tables import models, site_events
from games.tables.api.games import game_called
from games.tables.lobby.languages import without_region
from games.tables.models import GatheringAdmission
from games.tables.room import pack_choice
from games.web.problems import Problem


def plan_for(organiser: str, asked: c.SetPlan) -> e.Plan:
    """Copying a pack is slow work, so this must not be called in a transaction."""
    chosen, table_size = game_called(asked.game), asked.table_size
    usual = chosen.options_in(without_region(asked.language)) if asked.language else {}
    options = {**usual, **asked.options}
    filtered = options.get("word_filter") is True
    checked_plan(chosen, options, table_size, None)
    pack = pack_choice.for_new_table(
        options.get("pack"), organiser, public=False, filtered=filtered
    )
    return checked_plan(chosen, options, table_size, pack)


@transaction.atomic
def open_gathering(
    *,
    organiser: Player,
    name: Text,
    plan: e.Plan,
    made_up_names: bool,
    starts_at: datetime | None,
    request_id: UUID,
) -> UUID:
    """If this request has opened a gathering already, it gives that one."""
    id, actor = uuid5(organiser.pk, f"gathering {request_id}"), str(organiser.pk)
    Player.objects.select_for_update(no_key=True).get(pk=organiser.pk)
    if not models.Gathering.objects.filter(pk=id).exists():
        _check_limit(organiser)
        models.Gathering.objects.create(
            id=id, code=access.free_code(), organiser=organiser, starts_at=starts_at
        )
        GatheringAdmission.objects.create(
            gathering_id=id, player=organiser, approved=organiser.is_child
        )
        opened = e.GatheringOpened(actor, name, plan, made_up_names, starts_at)
        storage.append(Step(storage.stream_of(id), 1, actor, request_id, timezone.now(), [opened]))
    return id


def _check_limit(organiser: Player) -> None:
    unfinished = models.Gathering.objects.filter(organiser=organiser, finished=False)
    if unfinished.count() >= settings.GATHERINGS_PER_ORGANISER:
        detail = counted(
            "You can organise {count} gathering at a time. Finish it first.",
            "You can organise {count} gatherings at a time. Finish one first.",
            count=settings.GATHERINGS_PER_ORGANISER,
        )
        raise Problem(409, "too_many_gatherings", detail)


def submit(id: UUID, actor: str, command_id: UUID, command: Command) -> int:
    """The version of the command's step, once it is committed, however often it is sent."""
    plan = None
    if isinstance(command, c.SetPlan) and storage.load(id).organiser == actor:
        plan = plan_for(actor, command)
    version = _commit(id, actor, command_id, command, plan)
    reactions.catch_up()  # The server would do this by itself, but seconds later.
    return version


def site_command(id: UUID, command: c.SiteCommand) -> None:
    """These need no id of their own, because the rules ignore one that has been carried out."""
    _commit(id, SITE, uuid4(), command)


@transaction.atomic
def join(id: UUID, player: Player) -> None:
    _lock(id)
    access.admit(id, player)
    _commit(id, str(player.pk), uuid4(), c.JoinGathering())


def _lock(id: UUID) -> None:
    """Commands take turns, so that 200 people who join at once do not each try many times."""
    models.Gathering.objects.select_for_update(no_key=True).get(pk=id)


@transaction.atomic
def _commit(
    id: UUID, actor: str, command_id: UUID, command: Command, plan: e.Plan | None = None
) -> int:
    _lock(id)
    stream = storage.stream_of(id)
    sent = StoredStep.objects.filter(stream=stream, actor=actor, command_id=command_id)
    if version := sent.values_list("version", flat=True).first():
        return version
    now = storage.load(id)
    if not (events := decide(now, command, _context(id, now, actor, command, plan))):
        return now.version
    changed = [player for event in events if (player := _write_rows(id, event))]
    stored = storage.append(
        Step(stream, now.version + 1, actor, command_id, timezone.now(), events)
    )
    assert stored, "the lock keeps other writers out"
    for player in changed:
        site_events.post(site_events.PlayerChanged(player))
    return now.version + 1


def _context(
    id: UUID, now: Gathering, actor: str, command: Command, plan: e.Plan | None
) -> Context:
    if not isinstance(command, c.StartRound | c.TakeBotsSeat):
        return Context(id, actor, "", plan)
    unapproved_child = Q(approved=False) & ~Q(player__parent_password="")
    unavailable = GatheringAdmission.objects.filter(
        unapproved_child | access.GONE | Q(player__banned_until__gt=timezone.now()),
        gathering=id,
    )
    members = list(map(UUID, now.members))
    blocks = Block.objects.filter(player__in=members, blocked__in=members)
    return Context(
        id,
        actor,
        secrets.token_hex(32),
        unavailable=set(map(str, unavailable.values_list("player", flat=True))),
        blocks=[(str(one), str(other)) for one, other in blocks.values_list("player", "blocked")],
    )


def _write_rows(id: UUID, event: Event) -> str | None:
    """Gives a player whose sockets must then be checked again, if there is one."""
    row = models.Gathering.objects.filter(pk=id)
    match event:
        case e.TimeSet(starts_at):
            row.update(starts_at=starts_at)
        case e.GatheringFinished():
            row.update(finished=True)
        case e.MemberReplaced(old, new):
            row.filter(organiser=UUID(old)).update(organiser=new)
        case e.MemberRemoved(player):
            GatheringAdmission.objects.filter(gathering=id, player=UUID(player)).update(barred=True)
            return player
    return None
