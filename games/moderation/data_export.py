"""Collects all that the site holds on one player, for them to download."""

from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import OuterRef, Subquery
from django.db.models.functions import Coalesce
from msgspec import Struct

from events import log
from events.models import SharedText, StoredStep, StoredText
from events.projections import catch_up
from events.step import DamagedStep
from games.friends.online import OnlineStatus, status_of
from games.gatherings.api import lists as gathering_lists
from games.moderation.notices import PlayerNotice, notices_for
from games.notifications.api import choices, inbox
from games.players import providers
from games.players.api.me import Me, about
from games.players.models import Block, Friendship, Player
from games.rules.registry import VERSIONS
from games.rules.table.commands import COMMANDS
from games.rules.text import Text
from games.tables import ended_games, storage
from games.tables.access.text_filter import filter_for
from games.tables.api import listings
from games.tables.lobby.projection import LOBBY
from games.tables.models import LastSeen, Listing, Prediction, ReplayLink


class Utterance(Struct, frozen=True):
    """Something that the player typed. `stream` says where, such as `table:ID` or `chat:ID`."""

    stream: str
    version: int
    at: datetime
    text: str


class Dossier(Struct, frozen=True):
    """All that the site holds on one player."""

    account: Me
    joined_at: datetime
    seen_at: datetime
    past_guests: list[str]
    """The names of the guests whose games I took over. Their tables and text are listed too."""
    providers: list[str]
    """The other sites that I can log in with."""
    tokens: list[str]
    blocked: list[UUID]
    friends: list[UUID]
    """My friends, and those whom I have asked."""
    online_status: OnlineStatus
    notifications: list[inbox.Notification]
    notification_choices: choices.NotificationChoices
    push_endpoints: list[str]
    last_visits: list[dict[str, Any]]
    """When I was last at each of my tables."""
    packs: list[dict[str, Any]]
    opened_packs: list[UUID]
    """Other people's packs whose links I have opened."""
    tables: list[listings.ListedTable]
    gatherings: list[gathering_lists.ListedGathering]
    predictions: list[dict[str, Any]]
    """What I answered as a spectator. Each has its `points` once it has been judged."""
    replay_links: list[UUID]
    """The tables whose replay I have made a link to."""
    typed: list[Utterance]
    """It leaves out phrases that an unfinished game has dealt from my pack, which are secrets."""
    notices: list[PlayerNotice]


def data_of(player: Player) -> bytes:
    catch_up(LOBBY)
    guests = list(player.past_guests.all())
    attended = Listing.objects.filter(attendance__player__in=[p.pk for p in (player, *guests)])
    tables = list(attended.distinct().order_by("position"))
    whole = Dossier(
        account=about(player),
        joined_at=player.joined_at,
        seen_at=player.seen_at,
        past_guests=[guest.name for guest in guests],
        providers=providers.linked_to(player),
        tokens=[token.label for token in player.tokens.all()],
        blocked=[block.blocked_id for block in Block.objects.filter(player=player)],
        friends=[each.friend_id for each in Friendship.objects.filter(player=player)],
        online_status=status_of(player),
        notifications=inbox.listed(player.notifications.all()),
        notification_choices=choices.choices_of(player),
        push_endpoints=[each.endpoint for each in player.push_subscriptions.all()],
        last_visits=[
            {"table": seen.table, "version": seen.version, "at": seen.here_until}
            for seen in LastSeen.objects.filter(player=player.pk)
        ],
        packs=[
            {"id": p.id, "name": p.name, "language": p.language, "phrases": p.phrases}
            | {"shared": p.link_key is not None}
            for p in player.packs.all()
        ],
        opened_packs=list(player.pack_grants.values_list("pack", flat=True)),
        tables=[listings.listed(table) for table in tables],
        gatherings=gathering_lists.listed(list(gathering_lists.admitting(player))),
        predictions=[
            {"table": p.table, "question": p.question, "answer": p.answer}
            | {"points": None if p.judged_at is None else p.points}
            for p in Prediction.objects.filter(player__in=[p.pk for p in (player, *guests)])
        ],
        replay_links=[link.invitation_id for link in ReplayLink.objects.filter(player=player)],
        typed=[said for author in (*guests, player) for said in _typed(str(author.pk))],
        notices=notices_for(player, most=None),
    )
    return filter_for(player, listings.players_in(tables)).encode(whole)


def _typed(author: str) -> list[Utterance]:
    step = StoredStep.objects.filter(position=OuterRef("position"))
    columns = {name: Subquery(step.values(name)) for name in ("stream", "version", "at", "actor")}
    texts = StoredText.objects.filter(author=author).annotate(**columns)
    shared = SharedText.objects.filter(pk=OuterRef("shared")).values("body")
    body = Coalesce(Subquery(shared), "body")
    rows = list(texts.order_by("position", "slot").values_list(*columns, body, "position", "slot"))
    tables = {storage.table_of(row[0]) for row in rows if row[0].startswith("table:")}
    ended = ended_games.ended(tables)
    so_far = {label for table in tables - ended for label in _typed_during(table, author)}

    def is_theirs(stream: str, actor: str, label: str) -> bool:
        if stream.startswith("table:"):
            return storage.table_of(stream) in ended or label in so_far
        return actor == author

    return [
        Utterance(stream, version, at, text)
        for stream, version, at, actor, text, position, slot in rows
        if is_theirs(stream, actor, f"{position}.{slot}")
    ]


def _typed_during(table: UUID, player: str) -> set[str]:
    """The labels of the text that came from the player's own commands, and not from their pack.

    An event keeps such text under the name that the command gave it.
    """
    try:
        steps = log.read_labelled(storage.CODEC, storage.stream_of(table))
    except DamagedStep:
        return set()
    commands = (*COMMANDS, *(command for game in VERSIONS.values() for command in game.commands))
    fields = {field for command in commands for field in command.typed_fields}
    events = (event for step in steps if step.actor == player for event in step.events)
    values = (getattr(event, field, None) for event in events for field in fields)
    return {text.value for text in values if isinstance(text, Text) and text.value}
