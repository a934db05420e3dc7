"""The routes that show a player's record and a game's leaderboard."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime
from typing import Annotated
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, Sum
from django.http import HttpResponse
from django.utils import timezone
from msgspec import Meta, Struct
from rest_framework.decorators import api_view
from rest_framework.request import Request

from events.projections import catch_up
from games.history.models import RatingPoint, Record, Rivalry
from games.history.records import RECORDS
from games.players.callers import caller
from games.players.models import Kind, Player, past_guests
from games.rules.gathering.standings import ranks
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
    rank: int
    """Equal ratings share a rank."""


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
    selves = [id, *past_guests(id)]
    records = _added_up(Record.objects.filter(player__in=selves), selves)
    rivalries = Rivalry.objects.filter(player__in=selves, public=public).exclude(
        opponent__in=selves
    )
    totals = rivalries.values_list("opponent").annotate(
        all_games=Sum("games"), all_wins=Sum("wins"), all_losses=Sum("losses")
    )
    rivals = [
        HeadToHead(opponent, Name(str(opponent)), games, wins, losses)
        for opponent, games, wins, losses in totals.order_by("-all_games", "opponent")[
            :RIVALS_SHOWN
        ]
    ]
    shown = Profile(
        id, Name(str(id)), player.kind == Kind.GUEST, _standings(records, public), rivals
    )
    return reply(filter_for(viewer, {str(id), *(str(r.player) for r in rivals)}).encode(shown))


def _added_up(records: Iterable[Record], selves: list[UUID]) -> list[Record]:
    """Adds the records of an account's past guests to its own. Guests have no ratings, and the
    streak that is running is that of the first of `selves` to have a record.
    """
    totals: dict[tuple[str, str, bool], Record] = {}
    for record in sorted(records, key=lambda each: selves.index(each.player)):
        total = totals.setdefault((record.game, record.mode, record.public), record)
        if total is not record:
            total.games += record.games
            total.wins += record.wins
            total.best_streak = max(total.best_streak, record.best_streak)
            feats = Counter(total.feats)
            feats.update(record.feats)
            total.feats = dict(feats)
    return [totals[key] for key in sorted(totals)]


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
    best = list(rated.order_by("-rating", "player")[:LEADERS_SHOWN])
    leaders = [
        Leader(r.player, Name(str(r.player)), r.rating or 0, r.rated_games, rank)
        for r, rank in zip(best, ranks([r.rating or 0 for r in best]), strict=True)
    ]
    text_filter = filter_for(caller(request), [str(leader.player) for leader in leaders])
    return reply(text_filter.encode(Page(leaders, None)))
