"""The projection behind the lobby and everyone's list of games."""

import logging
from collections.abc import Sequence

import msgspec

from events.projections import Projection, upsert
from events.step import Step
from games.rules.contract import Event
from games.rules.registry import GAMES
from games.rules.table import events as e
from games.rules.table.state import fold
from games.tables.lobby.languages import language_of, without_region
from games.tables.models import Attendance, Listing
from games.tables.storage import CODEC, table_of

logger = logging.getLogger(__name__)


def _apply(steps: Sequence[Step[Event]]) -> None:
    listings = Listing.objects.in_bulk({table_of(step.stream) for step in steps})
    for step in steps:
        table = table_of(step.stream)
        if step.version == 1:
            listings[table] = _opened(step)
        try:
            for index, event in enumerate(step.events):
                _evolve_seats(listings[table], event, step, index)
                _evolve(listings[table], event, step)
        except LookupError:
            logger.warning(
                "Step %d of %s names a seat that is not there", step.version, step.stream
            )

    for listing in listings.values():
        people = any(seat["player"] for seat in listing.seats)
        listing.correspondence = listing.options.get("correspondence", False)
        listing.bots_only = listing.started_at is not None and not people
    upsert(Listing, listings.values())
    Attendance.objects.filter(listing__in=listings.values()).delete()
    Attendance.objects.bulk_create(
        Attendance(player=player, listing=listing, won=_won(listing, player))
        for listing in listings.values()
        for player in _attending(listing)
    )


def _attending(listing: Listing) -> set[str]:
    # A gathering's organiser hosts all of its tables, and finds them on its own page.
    hosts = () if listing.gathering else (listing.host, listing.organiser)
    people = (*hosts, *(seat["player"] for seat in listing.seats))
    return {str(player) for player in people if player}


def _won(listing: Listing, player: str) -> bool | None:
    winners = listing.result["winners"] if listing.result else ()
    for number, seat in enumerate(listing.seats if listing.started_at and listing.result else ()):
        if seat["player"] == player and not seat["local"] and (winners or seat["away"]):
            return number in winners and not seat["away"]
    return None


def _opened(step: Step[Event]) -> Listing:
    table, opened = fold(None, step.events), step.events[0]
    assert isinstance(opened, e.TableOpened), "the fold has checked it"
    return Listing(
        table=table_of(step.stream),
        position=step.position,
        game=table.game.id,
        # These are the options as stored, so that a new option changes no earlier table's row.
        options=opened.options,
        language=table.game.language(table.edition),
        visibility=table.visibility,
        status="open",
        host=table.host,
        organiser=table.host,
        gathering=table.gathering,
        made_up_names=table.made_up_names,
        seats=[],
        max_seats=table.rules.seats[-1],
        opened_at=step.at,
    )


def _evolve_seats(listing: Listing, event: Event, step: Step[Event], index: int) -> None:
    match event:
        case e.SeatTaken(player, name):
            bot = name.value if name and player is None else None
            listing.seats.append(_seat(player, bot, local=bool(player and name)))
            if player and name:
                # A local seat's name is typed text, which must stay erasable. So the listing has
                # only the place in the log of the event that holds it.
                listing.seats[-1]["named_at"] = [step.position, index]
            if player == str(listing.organiser):
                listing.organiser = None
        case e.SeatVacated(seat):
            del listing.seats[seat]
        case e.SeatHandedOver(seat, player):
            listing.seats[seat] = _seat(player, None, local=False)
        case e.PlayerReplaced(old, new):
            _replace_player(listing, old, new)
        case e.StandInSeated(seat) | e.SeatReclaimed(seat):
            listing.seats[seat]["away"] = isinstance(event, e.StandInSeated)


def _evolve(listing: Listing, event: Event, step: Step[Event]) -> None:
    match event:
        case e.OptionsSet(options):
            game = GAMES[listing.game]
            seats = game.rules(msgspec.convert(options, game.options)).seats
            listing.options, listing.max_seats = options, seats[-1]
            if not options.get("pack"):
                listing.language = language_of(game, options)
        case e.PackChosen(pack) if pack:
            listing.language = without_region(pack.language)
        case e.ChatSet(chat, word_filter):
            listing.options = listing.options | {"chat": chat, "word_filter": word_filter}
        case e.LockSet(locked):
            listing.locked = locked
        case e.HostChanged(host):
            listing.host = host
        case e.GameStarted():
            listing.status, listing.started_at = "playing", step.at
        case e.GameFinished(winners, reason):
            listing.status, listing.ended_at = "finished", step.at
            listing.result = {"winners": winners, "reason": reason}
        case e.TableAbandoned(reason):
            listing.status, listing.ended_at = "abandoned", step.at
            listing.result = {"winners": [], "reason": reason}


def _replace_player(listing: Listing, old: str, new: str) -> None:
    seats = [seat for seat in listing.seats if seat["player"] == old]
    for seat in seats:
        seat["player"] = new
    if str(listing.host) == old:
        listing.host = new
    if str(listing.organiser) in (old, new):
        listing.organiser = None if seats else new


def _seat(player: str | None, bot: str | None, *, local: bool) -> dict[str, object]:
    return {"player": player, "bot": bot, "local": local, "away": False}


LOBBY = Projection[Event](
    name="lobby",
    codec=CODEC,
    wants=(
        e.TableOpened,
        e.SeatTaken,
        e.SeatVacated,
        e.SeatHandedOver,
        e.StandInSeated,
        e.SeatReclaimed,
        e.PlayerReplaced,
        e.OptionsSet,
        e.PackChosen,
        e.ChatSet,
        e.LockSet,
        e.HostChanged,
        e.GameStarted,
        e.GameFinished,
        e.TableAbandoned,
    ),
    tables=(Attendance, Listing),
    apply=_apply,
)
