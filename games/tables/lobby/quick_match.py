"""Finds a public table for someone who just wants to play."""

from collections.abc import Collection
from uuid import UUID

from django.db import connection, transaction

from events.projections import catch_up
from games.players.models import Player
from games.rules.contract import Game
from games.tables.access import restrictions
from games.tables.lobby import new_tables
from games.tables.lobby.attended import is_attended
from games.tables.lobby.languages import language_of, without_region
from games.tables.lobby.projection import LOBBY
from games.tables.models import Invitation, Listing


@transaction.atomic
def find(player: Player, game: Game, language: str, tried: Collection[UUID]) -> Invitation:
    """The fullest public table that is waiting for players, or else a new one. It is in the
    language, unless the game has no edition in that.

    Only one search runs at a time, so that friends who ask together do not each open a table.
    """
    if refusal := restrictions.kept_from_public(player, game):
        raise refusal
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_xact_lock(hashtext('crumbtable_quick_match'))")
    catch_up(LOBBY)
    options = game.options_in(without_region(language))
    waiting = Listing.objects.filter(
        is_attended(),
        game=game.id,
        language=language_of(game, options),
        status="open",
        correspondence=False,
        locked=False,
    )
    with_room = [
        listing
        for listing in waiting.exclude(table__in=tried).order_by("position")[:50]
        if len(listing.seats) < listing.max_seats
    ]
    if with_room:
        return Invitation.objects.get(table=max(with_room, key=lambda t: len(t.seats)).table)
    return new_tables.host(player=player, game=game, visibility="public", options=options)
