"""Lists of tables, for the lobby and for past games, read from the lobby's projection."""

from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from django.db.models import Q
from msgspec import Meta, Struct

from events.projections import catch_up
from games.players.models import Player
from games.rules.contract import Result, Seat
from games.rules.table.events import Visibility
from games.rules.table.state import Status
from games.rules.table.view import AnyOptions
from games.rules.text import Name, Text
from games.tables.access.admission import admits
from games.tables.lobby.attended import is_attended
from games.tables.lobby.projection import LOBBY
from games.tables.models import Listing

PAGE_SIZE = 30


class ListQuery(Struct, frozen=True):
    status: Status | None = None
    game: Annotated[str, Meta(pattern="^[a-z_]+$")] | None = None
    player: UUID | None = None
    mode: Annotated[str, Meta(pattern="^[a-z_]+$")] | None = None
    opponent: UUID | None = None
    """Someone else who was at the table."""
    result: Literal["won", "lost"] | None = None
    """The result for `player`."""
    live: bool = False
    """Only public tables that someone is at."""
    before: Annotated[int, Meta(ge=0, lt=2**63 - 1)] | None = None


class ListedSeat(Struct, frozen=True):
    """A local seat has the name of the player whose device it shares. With both `player` and
    `bot`, a bot is standing in."""

    seat: Seat
    player: str | None
    name: Text
    bot: bool
    local: bool


class ListedTable(Struct, frozen=True):
    id: UUID
    game: str
    options: AnyOptions
    visibility: Visibility
    status: Status
    host: UUID
    seats: list[ListedSeat]
    max_seats: int
    locked: bool
    result: Result | None
    opened_at: datetime
    started_at: datetime | None
    ended_at: datetime | None


def newest(asked: ListQuery, viewer: Player | None) -> tuple[list[Listing], int | None]:
    """One page of the tables that the viewer may see, and the cursor of the next."""
    catch_up(LOBBY)
    filters = {
        "status": asked.status,
        "game": asked.game,
        "attendance__player": asked.player,
        "attendance__won": asked.result == "won" if asked.result and asked.player else None,
        "options__mode": asked.mode,
        "position__lt": asked.before,
    }
    matching = Listing.objects.filter(
        Q(visibility="public") | admits(viewer),
        is_attended() if asked.live else Q(),
        **{field: value for field, value in filters.items() if value is not None},
    )
    if asked.opponent:
        matching = matching.filter(attendance__player=asked.opponent)
    found = list(matching.order_by("-position")[: PAGE_SIZE + 1])
    page = found[:PAGE_SIZE]
    return page, page[-1].position if len(found) > PAGE_SIZE else None


def players_in(listings: list[Listing]) -> set[str]:
    return {seat["player"] for listing in listings for seat in listing.seats} - {None}


def listed(listing: Listing) -> ListedTable:
    seats = [
        ListedSeat(
            seat=number,
            player=seat["player"],
            name=Name(seat["player"]) if seat["player"] else Text(seat["bot"]),
            bot=seat["player"] is None or seat["away"],
            local=seat["local"],
        )
        for number, seat in enumerate(listing.seats)
    ]
    columns = set(ListedTable.__struct_fields__) - {"id", "seats"}
    return ListedTable(
        id=listing.table, seats=seats, **{name: getattr(listing, name) for name in columns}
    )
