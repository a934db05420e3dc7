"""A table's state, and how each event changes it."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any, Literal

from msgspec import Struct, convert
from msgspec.structs import replace

from games.rules.contract import (
    Company,
    Decision,
    Event,
    Game,
    Options,
    Pack,
    Question,
    Result,
    Rules,
    Seat,
    Setup,
)
from games.rules.registry import VERSIONS
from games.rules.table import events as e
from games.rules.table.commands import AVATARS, Avatar, Level
from games.rules.text import Name, Text

Status = Literal["open", "playing", "finished", "abandoned"]

OWN_EVENTS = frozenset(e.EVENTS)


class Sitter(Struct, frozen=True):
    """Who has a seat. With both a player and a bot, the bot is standing in."""

    ticket: int
    """Identifies the sitter. Unlike the seat's number, it does not change when others leave."""
    player: str | None
    name: Text
    local: bool
    bot: Level | None
    team: int | None
    avatar: Avatar
    avatar_choices: int = 0
    """How often they have chosen an avatar. Until they do, they have one by default."""
    misses: int = 0
    """How many times in a row they have let the clock run out when it counted."""
    absences: int = 0
    """How often, since their last move, their time has run out while they had no connection."""
    turnovers: int = 0
    """How often the seat has passed between a person and a bot."""


class Table(Struct, frozen=True):
    game: Game
    rules: Rules[Any]
    options: Options
    edition: str
    visibility: e.Visibility
    host: str
    version: int = 0
    status: Status = "open"
    pack: Pack | None = None
    drawn: Mapping[str, tuple[int, ...]] = {}
    """What this group's earlier games drew, by deck."""
    sitters: tuple[Sitter, ...] = ()
    tickets: int = 0
    in_hand: Mapping[str, Seat] = {}
    """For each player with several seats, the one that has, or last had, the move."""
    locked: bool = False
    chat_changes: int = 0
    barred: frozenset[str] = frozenset()
    first: Seat | None = None
    seed: str = ""
    rated: bool = False
    play: Any = None
    deadline: datetime | None = None
    pause: e.Paused | None = None
    hurried: bool = False
    result: Result | None = None
    rematch: str | None = None
    gathering: str | None = None
    number: int | None = None
    made_up_names: bool = False

    @property
    def ended(self) -> bool:
        return self.result is not None

    @property
    def private(self) -> bool:
        return self.visibility == "private"

    @property
    def filtered(self) -> bool:
        """Whether the word filter applies."""
        return not self.private or self.options.word_filter

    @property
    def keeps_its_host(self) -> bool:
        """Whether the host stays host while they are not connected."""
        return self.gathering is not None or self.options.correspondence

    @property
    def people(self) -> set[str]:
        """The host and all who have a seat, even if a bot is standing in for them."""
        seated = {sitter.player for sitter in self.sitters if sitter.player}
        return {self.host, *seated} - self.barred

    @property
    def deck(self) -> str:
        return self.pack.id if self.pack else self.edition

    @property
    def language(self) -> str | None:
        """The BCP 47 tag of the language that is played in, or None for a game without words."""
        return self.pack.language if self.pack else self.game.language(self.edition)

    @property
    def decision(self) -> Decision:
        if self.status == "playing":
            return self.rules.decision(self.play)
        return Decision(self.status, waiting=(), seconds=None)

    @property
    def questions(self) -> Sequence[Question]:
        """What the audience may predict now."""
        return self.rules.questions(self.play) if self.status == "playing" else ()

    @property
    def company(self) -> Company:
        return Company(
            size=len(self.sitters),
            humans=frozenset(seat for seat, sitter in enumerate(self.sitters) if not sitter.bot),
            teams=tuple(sitter.team for sitter in self.sitters),
            host=next(iter(self.seats_of(self.host)), None),
            private=self.private,
            timer_seconds=self.options.timer_seconds,
            correspondence=self.options.correspondence,
        )

    def setup(self, first: Seat) -> Setup:
        drawn = self.drawn.get(self.deck, ())
        version = self.game.version
        return Setup(self.company, self.options, self.edition, self.pack, drawn, first, version)

    def any_person(self, seats: Iterable[Seat]) -> bool:
        return any(not self.sitters[seat].bot for seat in seats)

    def players_in(self, seats: Iterable[Seat]) -> tuple[str, ...]:
        """The people who are playing these seats themselves, each named once."""
        sitters = (self.sitters[seat] for seat in seats)
        return tuple(dict.fromkeys(each.player for each in sitters if each.player and not each.bot))

    def seats_of(self, player: str) -> list[Seat]:
        if player in self.barred:
            return []
        return [seat for seat, sitter in enumerate(self.sitters) if sitter.player == player]


def fold(table: Table | None, events: Iterable[Event]) -> Table:
    """Gives the table after one more step."""
    for event in events:
        table = evolve(table, event) if table else _opened(event)
    if table is None:
        raise ValueError("a table's first step must open it")
    hurried = table.hurried and not (table.ended or table.any_person(table.decision.waiting))
    return replace(table, version=table.version + 1, in_hand=_in_hand(table), hurried=hurried)


def evolve(table: Table, event: Event) -> Table:
    if type(event) not in OWN_EVENTS:
        return replace(table, play=table.rules.evolve(table.play, event))
    match event:
        case e.ClockSet(deadline=deadline) | e.ClockCalled(deadline=deadline):
            return replace(table, deadline=deadline)
        case e.Paused():
            return replace(table, deadline=None, pause=event)
        case e.Resumed(deadline):
            return replace(table, deadline=deadline, pause=None)
        case e.BotsHurried():
            return replace(table, hurried=True)
        case e.GroupCarriedOver(first, drawn):
            return replace(table, first=first, drawn=drawn)
        case e.OptionsSet() | e.ChatSet():
            return _with_options(table, event)
        case e.PackChosen(pack):
            return replace(table, pack=pack)
        case e.LockSet(locked):
            return replace(table, locked=locked)
        case e.GameStarted(seed, first, rated=rated):
            play = table.rules.begin(table.setup(first))
            return replace(table, status="playing", seed=seed, first=first, rated=rated, play=play)
        case e.GameFinished(winners, reason):
            return _ended(table, "finished", Result(winners, reason))
        case e.TableAbandoned(reason):
            return _ended(table, "abandoned", Result((), reason))
        case e.RematchCalled(rematch):
            return replace(table, rematch=rematch)
    table = _evolve_people(table, event)
    if table.play is None:
        return table
    return replace(table, play=replace(table.play, company=table.company))


def _evolve_people(table: Table, event: Event) -> Table:
    match event:
        case e.SeatTaken(player, name, bot, team):
            local = player is not None and name is not None
            name, avatar = name or Name(str(player)), _free_avatar(table)
            sitter = Sitter(table.tickets, player, name, local, bot, team, avatar)
            return replace(table, sitters=(*table.sitters, sitter), tickets=table.tickets + 1)
        case e.SeatVacated(seat):
            sitters = table.sitters[:seat] + table.sitters[seat + 1 :]
            first = table.first - 1 if table.first and seat < table.first else table.first
            return replace(table, sitters=sitters, first=first)
        case e.AvatarChosen(seat, avatar):
            return _with_avatar(table, seat, avatar)
        case e.TeamsSet(teams):
            dealt = (replace(s, team=team) for s, team in zip(table.sitters, teams, strict=True))
            return replace(table, sitters=tuple(dealt))
        case e.StandInSeated(seat, bot):
            return _turned_over(table, seat, bot=bot)
        case e.SeatReclaimed(seat):
            return _turned_over(table, seat, bot=None)
        case e.SeatHandedOver(seat, player):
            return _turned_over(
                table,
                seat,
                bot=None,
                player=player,
                name=Name(player),
                local=False,
                avatar_choices=0,
            )
        case e.PlayerReplaced(old, new):
            return _with_player_replaced(table, old, new)
        case e.HostChanged(host):
            return replace(table, host=host)
        case e.Gathered(gathering, number, made_up):
            return replace(table, gathering=gathering, number=number, made_up_names=made_up)
        case e.PlayerBarred(player):
            return replace(table, barred=table.barred | {player})
    return _evolve_waiting(table, event)


def _evolve_waiting(table: Table, event: Event) -> Table:
    match event:
        case e.AttentionNeeded():  # It only repeats what the state says.
            return table
        case e.TimeRanOut(seats, counted):
            for seat in seats if counted else ():
                table = _with_sitter(table, seat, misses=table.sitters[seat].misses + 1)
            return table
        case e.AbsenceNoted(seats):
            for seat in seats:
                table = _with_sitter(table, seat, absences=table.sitters[seat].absences + 1)
            return table
        case e.MissesForgiven(seat):
            return _with_sitter(table, seat, misses=0, absences=0)
    raise TypeError("a table can be opened only once")


def _opened(event: Event) -> Table:
    if not isinstance(event, e.TableOpened):
        raise TypeError("a table's first event must open it")
    game = VERSIONS[event.game, event.rules_version]
    options = convert(event.options, game.options)
    return Table(game, game.rules(options), options, event.edition, event.visibility, event.host)


def _with_options(table: Table, event: e.OptionsSet | e.ChatSet) -> Table:
    if isinstance(event, e.ChatSet):
        options = replace(table.options, chat=event.chat, word_filter=event.word_filter)
        return replace(table, options=options, chat_changes=table.chat_changes + 1)
    options = convert(event.options, table.game.options)
    edition = table.game.edition_chosen(options) or table.edition
    return replace(table, options=options, rules=table.game.rules(options), edition=edition)


def _ended(table: Table, status: Status, result: Result) -> Table:
    return replace(table, status=status, result=result, deadline=None, pause=None)


def _turned_over(table: Table, seat: Seat, **changes: object) -> Table:
    turnovers = table.sitters[seat].turnovers + 1
    return _with_sitter(table, seat, misses=0, absences=0, turnovers=turnovers, **changes)


def _with_player_replaced(table: Table, old: str, new: str) -> Table:
    for seat in table.seats_of(old):
        sitter = table.sitters[seat]
        name = sitter.name if sitter.local else Name(new)
        table = _with_sitter(table, seat, player=new, name=name)
    in_hand = {new if player == old else player: seat for player, seat in table.in_hand.items()}
    return replace(table, host=new if table.host == old else table.host, in_hand=in_hand)


def _free_avatar(table: Table) -> Avatar:
    """The first avatar that no seat has. They repeat only in a game with more seats than that."""
    taken = {sitter.avatar for sitter in table.sitters}
    return next((avatar for avatar in AVATARS if avatar not in taken), AVATARS[0])


def _with_avatar(table: Table, seat: Seat, avatar: Avatar) -> Table:
    choices = table.sitters[seat].avatar_choices + 1
    table = _with_sitter(table, seat, avatar=avatar, avatar_choices=choices)
    for other, sitter in enumerate(table.sitters):
        if other != seat and sitter.avatar == avatar:
            table = _with_sitter(table, other, avatar=_free_avatar(table))
    return table


def _with_sitter(table: Table, seat: Seat, **changes: object) -> Table:
    sitters = list(table.sitters)
    sitters[seat] = replace(sitters[seat], **changes)
    return replace(table, sitters=tuple(sitters))


def _in_hand(table: Table) -> Mapping[str, Seat]:
    sharing = {sitter.player for sitter in table.sitters if sitter.local}
    if not sharing:
        return table.in_hand
    in_hand = dict(table.in_hand)
    for seat in reversed(table.decision.waiting):
        sitter = table.sitters[seat]
        if sitter.player and sitter.player in sharing and not sitter.bot:
            in_hand[sitter.player] = seat
    return in_hand
