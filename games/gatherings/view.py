"""What a gathering shows. It holds no secret of any game."""

from collections.abc import Collection, Mapping
from datetime import datetime
from typing import Self
from uuid import UUID

from msgspec import Struct

from games.gatherings import access, storage
from games.players.display_names import Person
from games.rules.contract import Action, Seat
from games.rules.gathering.events import Plan
from games.rules.gathering.standings import standings
from games.rules.gathering.state import Gathering, Round, Status
from games.rules.table.commands import Avatar
from games.rules.table.view import AnyOptions, PackView
from games.rules.text import Name, Text
from games.tables.access.roster import Roster
from games.tables.access.text_filter import Reader, TextFilter
from games.tables.timeline import Timeline


class PlanView(Struct, frozen=True):
    game: str
    options: AnyOptions
    table_size: int
    pack: PackView | None

    @classmethod
    def of(cls, plan: Plan) -> Self:
        pack = PackView(plan.pack.name, plan.pack.size) if plan.pack else None
        return cls(plan.game, plan.options, plan.table_size, pack)


class GatheringMember(Struct, frozen=True):
    player: str
    name: Text
    table: str | None
    """Their table in the latest round, once it has been opened."""
    here: bool | None = None
    """For the organiser: whether they are at the gathering's page or at one of its tables."""
    own_name: str | None = None
    """For the organiser, if names are made up: what they call themselves."""


class GatheringStanding(Struct, frozen=True):
    player: str
    name: Text
    points: int
    rank: int
    rounds: int


class ProgressSeat(Struct, frozen=True):
    player: str | None
    name: Text
    bot: bool
    avatar: Avatar
    team: int | None
    score: int


class TableProgress(Struct, frozen=True):
    """One of the round's tables, as any spectator could describe it."""

    id: UUID
    ended: bool
    turn: int
    goal: int | None
    seats: list[ProgressSeat]
    waiting: tuple[Seat, ...]
    since: datetime
    """The time of its latest step."""

    @classmethod
    def of(cls, id: UUID, timeline: Timeline) -> Self:
        table = timeline.table
        progress = table.rules.progress(table.play)
        seats = [
            ProgressSeat(
                each.player, each.name, each.bot is not None, each.avatar, each.team, score
            )
            for each, score in zip(table.sitters, progress.scores, strict=True)
        ]
        waiting, since = table.decision.waiting, timeline.recent[-1].at
        return cls(id, table.ended, progress.turn, progress.goal, seats, waiting, since)


class GatheringView(Struct, frozen=True):
    name: Text
    organiser: str
    organiser_name: Text
    starts_at: datetime | None
    made_up_names: bool
    plan: PlanView
    """What the next round will play."""
    status: Status
    """It is `open` before each round, and `playing` during one."""
    paused: bool
    scoring: bool
    """A round has ended, and the standings do not have all its points yet."""
    round: int
    """The number of the latest round, or 0."""
    members: list[GatheringMember]
    tables: list[str]
    """The latest round's tables, once all of them have been opened."""
    scored: list[str]
    """Those of `tables` that have ended, and whose points are in the standings."""
    standings: list[GatheringStanding]
    progress: list[TableProgress]
    """For the organiser, and with `as=public`: how each of `tables` is going."""
    used_a_pack: bool
    """Whether any round has been played with a pack, so that `phrases.csv` may have rows."""
    actions: list[Action]


class RoundSeat(Struct, frozen=True):
    """A seat without a `player` was a bot's, or that of someone who has been removed."""

    player: str | None
    name: Text | None
    points: int | None


class RoundTable(Struct, frozen=True):
    id: str
    scored: bool
    seats: list[RoundSeat]


class GatheringRound(Struct, frozen=True):
    number: int
    plan: PlanView
    tables: list[RoundTable]


class Snapshot:
    """A gathering with its people's names, from which any reader's view is made without a query."""

    def __init__(self, gathering: Gathering, people: Mapping[str, Person]) -> None:
        self.gathering = gathering
        self._own_names = Roster(people)
        self._roster = Roster(people, made_up=True) if gathering.made_up_names else self._own_names
        latest = gathering.rounds[-1] if gathering.rounds else None
        self.seated = latest if latest and latest.seated else None
        self.standings = [
            GatheringStanding(each.player, Name(each.player), each.points, each.rank, each.rounds)
            for each in standings(gathering)
        ]
        for roster in (self._roster, self._own_names):
            roster.prepare()

    @classmethod
    def load(cls, id: UUID) -> Self:
        gathering = storage.load(id)
        return cls(gathering, access.people_at(id, gathering))

    def filter(self, reader: Reader, *, own_names: bool = False) -> TextFilter:
        return TextFilter(self._own_names if own_names else self._roster, reader)

    def view(
        self, actions: list[Action], progress: list[TableProgress], here: Collection[str] | None
    ) -> GatheringView:
        """Only the organiser is given who is `here`."""
        now, seated = self.gathering, self.seated
        places = seated.places if seated else {}
        return GatheringView(
            name=now.name,
            organiser=now.organiser,
            organiser_name=Name(now.organiser),
            starts_at=now.starts_at,
            made_up_names=now.made_up_names,
            plan=PlanView.of(now.plan),
            status=now.status,
            paused=now.paused,
            scoring=now.scoring,
            round=len(now.rounds),
            members=[self._member(player, places.get(player), here) for player in now.members],
            tables=[each.table for each in seated.tables] if seated else [],
            scored=list(seated.scores) if seated else [],
            standings=self.standings,
            progress=progress,
            used_a_pack=any(played.plan.pack for played in now.rounds),
            actions=actions,
        )

    def round(self, played: Round) -> GatheringRound:
        points, people = played.points, self.gathering.people

        def seat(player: str | None) -> RoundSeat:
            if player is None or player not in people:
                return RoundSeat(None, None, None)
            return RoundSeat(player, Name(player), points.get(player))

        tables = [
            RoundTable(each.table, each.table in played.scores, list(map(seat, each.seats)))
            for each in (played.tables if played.seated else ())
        ]
        return GatheringRound(played.number, PlanView.of(played.plan), tables)

    def _member(
        self, player: str, table: str | None, here: Collection[str] | None
    ) -> GatheringMember:
        if here is None:
            return GatheringMember(player, Name(player), table)
        disguised = self.gathering.made_up_names and player in self._own_names.people
        own_name = self._own_names.name_of(player, all_made_up=False) if disguised else None
        return GatheringMember(player, Name(player), table, player in here, own_name)
