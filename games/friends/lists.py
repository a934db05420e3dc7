"""The routes that list a player's friends, and the requests that have no answer yet."""

from collections.abc import Collection
from uuid import UUID

from django.http import HttpResponse
from django.utils import timezone
from msgspec import Struct
from rest_framework.decorators import api_view
from rest_framework.request import Request

from games.friends.models import OnlineStatus
from games.players import friendships
from games.players.callers import logged_in, with_account
from games.players.display_names import people_called
from games.rules.text import Name, Text
from games.tables.access.text_filter import Reader, TextFilter, filter_for
from games.tables.lobby import last_seen
from games.tables.models import Listing
from games.web.bodies import reply
from games.web.pagination import Page
from games.web.schema import describe

MOST_REQUESTS_LISTED = 500


class Friend(Struct, frozen=True):
    player: UUID
    name: Text
    online: bool
    """It is always false for a friend who hides it."""
    table: UUID | None
    """The unfinished public table that they are at."""
    game: str | None


class FriendRequest(Struct, frozen=True):
    player: UUID
    name: Text
    incoming: bool
    """They have asked me. Otherwise I have asked them."""


@describe("list_friends", gives=Page[Friend])
@api_view(["GET"])
def friends(request: Request) -> HttpResponse:
    """All my friends, by name, with those who are online first."""
    me = with_account(logged_in(request))
    ids = list(friendships.of(me.pk).values_list("friend", flat=True))
    # A child's parent has agreed to each friend, so friends see each other's real names.
    people = people_called(list(map(str, ids)), approved=set(map(str, ids)))
    places = _whereabouts(ids)
    ids.sort(key=lambda id: (id not in places, people[str(id)].name.casefold()))
    listed = [Friend(id, Name(str(id)), id in places, *places.get(id, (None, None))) for id in ids]
    return reply(TextFilter(people, Reader(str(me.pk))).encode(Page(listed, None)))


def _whereabouts(players: Collection[UUID]) -> dict[UUID, tuple[UUID | None, str | None]]:
    """Each of the players who is online and shows it, with their public table and its game."""
    statuses = OnlineStatus.objects.filter(player__in=players)
    shown = set(players) - set(statuses.filter(hidden=True).values_list("player", flat=True))
    online = statuses.filter(hidden=False, online_until__gt=timezone.now())
    at_tables = list(last_seen.looking(shown).values_list("player", "table"))
    public = Listing.objects.filter(visibility="public", ended_at=None)
    games = dict(public.filter(pk__in=[table for _, table in at_tables]).values_list("pk", "game"))
    anywhere = {*online.values_list("player", flat=True), *(player for player, _ in at_tables)}
    at_public_tables = {player: (id, games[id]) for player, id in at_tables if id in games}
    return {player: at_public_tables.get(player, (None, None)) for player in anywhere}


@describe("list_friend_requests", gives=Page[FriendRequest])
@api_view(["GET"])
def friend_requests(request: Request) -> HttpResponse:
    """The requests to me and from me that have no answer. A child is shown only their own."""
    me, unanswered = with_account(logged_in(request)), friendships.requests()
    asking = unanswered.filter(friend=me).values_list("player", flat=True)[:MOST_REQUESTS_LISTED]
    asked = unanswered.filter(player=me).values_list("friend", flat=True)
    listed = [
        *(FriendRequest(id, Name(str(id)), True) for id in (() if me.is_child else asking)),
        *(FriendRequest(id, Name(str(id)), False) for id in asked),
    ]
    return reply(filter_for(me, [str(each.player) for each in listed]).encode(Page(listed, None)))
