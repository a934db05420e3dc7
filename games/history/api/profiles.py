"""The routes that show a player's record and a game's leaderboard."""

from datetime import datetime
from typing import Annotated
from uuid import UUID

from django.db.models import Exists, OuterRef, Q
from django.http import HttpResponse
from django.utils import timezone
from msgspec import Meta, Struct
from rest_framework.decorators import api_view
from rest_framework.request import Request

from events.projections import catch_up
from games.history.models import RatingPoint, Record, Rivalry
from games.history.records import RECORDS
from games.players.callers import caller
from games.players.models import Kind, Player
from games.rules.text import Name, Text
from games.sentences import sentence
from games.tables.access.text_filter import filter_for
from games.tables.api.games import game_called
from games.web.bodies import query, reply
from games.web.pagination import Page
from games.web.problems import Problem
from games.web.schema import describe

POINTS_CHARTED = 100
RIVALS_SHOWN = 20
LEADERS_SHOWN = 50


class PastRating(Struct, frozen=True):
    at: datetime
    rating: int


class Standing(Struct, frozen=True):
    """A player's totals in one mode of one game. `feats` are counts that depend on the game."""

    game: str
    mode: str | None
    games: int
    wins: int
    streak: int
    best_streak: int
    feats: dict[str, int]
    rating: int | None
    ratings: list[PastRating]


class HeadToHead(Struct, frozen=True):
    player: UUID
    name: Text
    games: int
    wins: int
    losses: int


class Profile(Struct, frozen=True):
    """A player's record. It includes private games only when they ask for their own."""

    id: UUID
    name: Text
    guest: bool
    records: list[Standing]
    rivals: list[HeadToHead]


class Leader(Struct, frozen=True):
    player: UUID
    name: Text
    rating: int
    rated_games: int


class LeaderboardQuery(Struct, frozen=True):
    mode: Annotated[str, Meta(pattern="^[a-z_]+$")] | None = None


@describe("profile", gives=Profile)
@api_view(["GET"])
def profile(request: Request, id: UUID) -> HttpResponse:
    """A player's record."""
    viewer = caller(request)
    player = Player.objects.filter(pk=id, kind__in=(Kind.ACCOUNT, Kind.GUEST)).first()
    if player is None:
        raise Problem(404, "not_found", sentence("There is no such player."))
    catch_up(RECORDS)
    public = player != viewer
    records = list(Record.objects.filter(player=id).order_by("game", "mode"))
    rivalries = Rivalry.objects.filter(player=id, public=public).order_by("-games", "opponent")
    rivals = [
        HeadToHead(r.opponent, Name(str(r.opponent)), r.games, r.wins, r.losses)
        for r in rivalries[:RIVALS_SHOWN]
    ]
    shown = Profile(
        id, Name(str(id)), player.kind == Kind.GUEST, _standings(records, public), rivals
    )
    return reply(filter_for(viewer, {str(id), *(str(r.player) for r in rivals)}).encode(shown))


def _standings(records: list[Record], public: bool) -> list[Standing]:
    latest = Q(pk__in=[])
    for r in records:
        since = r.rated_games - POINTS_CHARTED
        if r.rated_games:
            latest |= Q(player=r.player, game=r.game, mode=r.mode, number__gt=since)
    charts: dict[tuple[str, str], list[PastRating]] = {}
    for point in RatingPoint.objects.filter(latest).order_by("number"):
        charts.setdefault((point.game, point.mode), []).append(PastRating(point.at, point.rating))

    def standing(r: Record) -> Standing:
        chart = charts.get((r.game, r.mode), [])
        totals = (r.games, r.wins, r.streak, r.best_streak, r.feats)
        return Standing(r.game, r.mode or None, *totals, chart[-1].rating if chart else None, chart)

    return [standing(record) for record in records if record.public == public]


@describe("leaderboard", query=LeaderboardQuery, gives=Page[Leader])
@api_view(["GET"])
def leaderboard(request: Request, game: str) -> HttpResponse:
    """The highest ratings in one game, in its usual mode unless another is named."""
    usual = getattr(game_called(game).options(), "mode", "")
    mode = query(request.query_params.dict(), LeaderboardQuery).mode or usual
    catch_up(RECORDS)
    present = Player.objects.filter(pk=OuterRef("player"), kind=Kind.ACCOUNT)
    in_good_standing = Exists(present.exclude(banned_until__gt=timezone.now()))
    rated = Record.objects.filter(in_good_standing, game=game, mode=mode, rating__isnull=False)
    leaders = [
        Leader(r.player, Name(str(r.player)), r.rating or 0, r.rated_games)
        for r in rated.order_by("-rating", "player")[:LEADERS_SHOWN]
    ]
    text_filter = filter_for(caller(request), [str(leader.player) for leader in leaders])
    return reply(text_filter.encode(Page(leaders, None)))
