"""The routes that open a gathering, join one, show it and take its commands."""

from typing import Any
from uuid import UUID, uuid4

from django.http import HttpResponse
from django.utils.translation import get_language
from msgspec import Struct
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.views import APIView

from games.gatherings import access, commands, submitting
from games.gatherings.api import lists
from games.gatherings.room import enter
from games.gatherings.view import GatheringView
from games.players import children, word_filter
from games.players.callers import caller, logged_in, named
from games.players.models import Block, Player, SiteSettings
from games.rules.gathering.actions import REMOVED
from games.rules.gathering.commands import Moment, SetPlan, check_time
from games.rules.refusal import Refusal
from games.rules.text import Text, typed
from games.sentences import sentence
from games.tables import models
from games.tables.api.tables import TableQuery
from games.tables.api.wrong_codes import WrongCodes
from games.tables.live.from_threads import on_the_loop
from games.tables.live.runtime import Runtime
from games.tables.lobby.languages import LanguageTag
from games.web.bodies import body, decode, optional_body, query, raw_body, reply
from games.web.pagination import Page
from games.web.problems import Problem
from games.web.schema import describe

NAME_LENGTH = 60


class NewGathering(children.Consent, frozen=True):
    """If it is sent again with the same `id`, it gives the same gathering."""

    name: str
    game: str
    options: dict[str, Any] = {}
    """As for a private table. A class wants `chat` to be `reactions`, and `word_filter` on."""
    table_size: int = 4
    """The most people at one table."""
    made_up_names: bool = False
    starts_at: Moment | None = None
    language: LanguageTag | None = None
    """Chooses the game's usual deck in this language, if it has one and `options` name none."""
    id: UUID | None = None

    def __post_init__(self) -> None:
        check_time(self.starts_at)


class GatheringEntry(children.Consent, frozen=True):
    watch: bool = False
    """Lets me see the gathering and its tables without being a member, as a TV does."""


class Gathering(Struct, frozen=True):
    id: UUID
    code: str
    version: int
    view: GatheringView


class CommandedGathering(Gathering, frozen=True):
    """`accepted` is the version of the command's own step, however often it was sent."""

    accepted: int


class GatheringsView(APIView):
    @describe("list_gatherings", query=lists.GatheringsQuery, gives=Page[lists.ListedGathering])
    def get(self, request: Request) -> HttpResponse:
        """The gatherings that have admitted me, newest first."""
        return lists.mine(request, logged_in(request))

    @describe("open_gathering", takes=NewGathering, gives=Gathering, status=201)
    def post(self, request: Request) -> HttpResponse:
        """Opens a gathering with me as its organiser. I am a member only if I join by its code."""
        player, new = named(logged_in(request)), body(request, NewGathering)
        organiser, plan = (
            str(player.pk),
            SetPlan(new.game, new.options, new.table_size, new.language),
        )
        name = _name(new, organiser)
        children.ask_parent_if_child(request, player, new.parent_password)
        id = submitting.open_gathering(
            organiser=player,
            name=name,
            plan=submitting.plan_for(organiser, plan),
            made_up_names=new.made_up_names,
            starts_at=new.starts_at,
            request_id=new.id or uuid4(),
        )
        return reply(_as_seen(id, player), 201)


def _name(new: NewGathering, organiser: str) -> Text:
    name = typed(new.name, author=organiser, what="name", limit=NAME_LENGTH)
    if new.options.get("word_filter") is True:
        words, language = SiteSettings.current().words, get_language() or "en"
        if word := word_filter.in_text(str(name.value), language, words):
            raise Refusal("bad_language", word_filter.refusal_of_a_name(word))
    return name


@describe("join_gathering", takes=GatheringEntry, gives=Gathering)
@api_view(["POST"])
def accept_code(request: Request, code: str) -> HttpResponse:
    """Makes me a member of the gathering that has this code. The body can be left out.

    A child needs `parent_password` once, and that covers every table of the gathering.
    """
    player = logged_in(request)
    wrong_codes = WrongCodes(request, player)
    wrong_codes.check()
    if (found := access.with_code(code)) is None:
        wrong_codes.count()
        raise Problem(404, "not_found", sentence("No gathering has that code."))
    entry = optional_body(request, GatheringEntry)
    admission = _admission(found, player if entry.watch else named(player))
    if asks_parent := player.is_child and not (admission and admission.approved):
        children.ask_parent(request._request, player, entry.parent_password)
    if entry.watch:
        access.admit(found.pk, player)
    else:
        submitting.join(found.pk, player)
    if asks_parent:
        access.approve(found.pk, player)
    return reply(_as_seen(found.pk, player))


def _admission(gathering: models.Gathering, player: Player) -> models.GatheringAdmission | None:
    """Refuses someone who was removed, and a newcomer whom the organiser has blocked."""
    admission = gathering.admissions.filter(player=player).first()
    if admission and admission.barred:
        raise REMOVED.refusal()
    blocked = Block.objects.filter(player__in=[gathering.organiser_id], blocked=player)
    if admission is None and blocked.exists():
        raise Refusal("unwelcome", sentence("You cannot join this gathering."))
    return admission


@describe("gathering", query=TableQuery, gives=Gathering)
@api_view(["GET"])
def one_gathering(request: Request, id: UUID) -> HttpResponse:
    """A gathering as I may see it or, for a shared screen, as any of its people may."""
    asked = query(request.query_params.dict(), TableQuery)
    return reply(_as_seen(id, caller(request), as_public=asked.perspective == "public"))


@describe("command_gathering", takes="GatheringCommand", gives=CommandedGathering)
@api_view(["POST"])
def command(request: Request, id: UUID) -> HttpResponse:
    """Answers once the command is committed. Its tables follow a second or two later."""
    player, raw = logged_in(request), raw_body(request)
    return reply(_as_seen(id, player, sent=raw))


def _as_seen(
    id: UUID, player: Player | None, *, as_public: bool = False, sent: bytes | None = None
) -> bytes:
    """The gathering as JSON, if the player may see it, after any command that they have `sent`."""

    async def read(runtime: Runtime) -> bytes:
        visit, accepted = await access.look_up(runtime.log, id, player), None
        reader, actor = visit.reader, str(visit.reader.id)
        if sent is not None:
            runtime.command_throttle.spend(actor)
            accepted = await commands.submit(id, actor, decode(sent, dict[str, Any]))
        viewer = None if as_public else actor
        async with enter(runtime, id, viewer) as room:
            seen = id, visit.code, room.snapshot.gathering.version, room.view(viewer)
            answer = CommandedGathering(*seen, accepted) if accepted else Gathering(*seen)
            return room.snapshot.filter(reader).encode(answer)

    return on_the_loop(read)
