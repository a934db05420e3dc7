"""The projection behind the lobby and everyone's list of games."""

from collections.abc import Sequence

import msgspec

from events.projections import Projection
from events.step import Step
from games.rules.contract import Event
from games.rules.registry import GAMES
from games.rules.table import events as e
from games.rules.table.state import fold
from games.tables.models import Attendance, Listing
from games.tables.storage import CODEC, table_of


def _apply(steps: Sequence[Step[Event]]) -> None:
    listings = Listing.objects.in_bulk({table_of(step.stream) for step in steps})
    for step in steps:
        table = table_of(step.stream)
        if step.version == 1:
            listings[table] = _opened(step)
        for event in step.events:
            _evolve(listings[table], event, step)

    Listing.objects.bulk_create(
        listings.values(),
        update_conflicts=True,
        unique_fields=["table"],
        update_fields=[field.name for field in Listing._meta.fields if not field.unique],
    )
    Attendance.objects.filter(listing__in=listings.values()).delete()
    Attendance.objects.bulk_create(
        Attendance(player=player, listing=listing)
        for listing in listings.values()
        for player in {str(listing.host), *(seat["player"] for seat in listing.seats)} - {None}
    )


def _opened(step: Step[Event]) -> Listing:
    table = fold(None, step.events)
    return Listing(
        table=table_of(step.stream),
        position=step.position,
        game=table.game.id,
        options=msgspec.to_builtins(table.options),
        visibility=table.visibility,
        status="open",
        host=table.host,
        seats=[],
        max_seats=table.rules.seats[-1],
        opened_at=step.at,
    )


def _evolve(listing: Listing, event: Event, step: Step[Event]) -> None:
    match event:
        case e.SeatTaken(player, name):
            # A local seat's name is something typed, and no projection may keep that.
            bot = name.value if name and player is None else None
            listing.seats.append({"player": player, "bot": bot, "local": bool(player and name)})
        case e.SeatVacated(seat):
            del listing.seats[seat]
        case e.SeatHandedOver(seat, player):
            listing.seats[seat] = {"player": player, "bot": None, "local": False}
        case e.OptionsSet(options):
            game = GAMES[listing.game]
            seats = game.rules(msgspec.convert(options, game.options)).seats
            listing.options, listing.max_seats = options, seats[-1]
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


LOBBY = Projection[Event](
    name="lobby",
    codec=CODEC,
    wants=(
        e.TableOpened,
        e.SeatTaken,
        e.SeatVacated,
        e.SeatHandedOver,
        e.OptionsSet,
        e.LockSet,
        e.HostChanged,
        e.GameStarted,
        e.GameFinished,
        e.TableAbandoned,
    ),
    tables=(Attendance, Listing),
    apply=_apply,
)
