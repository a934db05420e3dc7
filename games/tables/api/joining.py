"""The routes that lead to a table: its code, a quick match, or a link to one seat."""

from uuid import UUID, uuid4, uuid5

from django.core import signing
from django.http import HttpResponse
from msgspec import Struct
from rest_framework.decorators import api_view
from rest_framework.request import Request

from games.players import children
from games.players.callers import caller, logged_in, named
from games.rules.contract import Seat
from games.rules.refusal import Refusal
from games.rules.table.command_specs import NOT_HOST, PRIVATE_ONLY
from games.rules.table.commands import Join, TakeOver
from games.sentences import sentence
from games.tables.access import admission, visits
from games.tables.api.games import game_called
from games.tables.api.table_replies import Table, table_as_seen
from games.tables.api.wrong_codes import WrongCodes
from games.tables.live.from_threads import state_of
from games.tables.lobby import quick_match
from games.tables.room.envelope import Envelope
from games.web.bodies import body, decode, raw_body, reply
from games.web.links import Link, shareable
from games.web.problems import Problem
from games.web.schema import describe

SEAT_LINKS = "seat link"


class Acceptance(Struct, frozen=True, forbid_unknown_fields=True):
    """The body can be left out, except for a child who is new to a private table. With `latest`,
    the answer is the table's latest rematch, if it has had one.
    """

    parent_password: str | None = None
    latest: bool = False


class MatchRequest(Struct, frozen=True, forbid_unknown_fields=True):
    game: str


class SeatLinkRequest(Struct, frozen=True, forbid_unknown_fields=True):
    seat: Seat


class SeatClaim(Struct, frozen=True, forbid_unknown_fields=True):
    key: str


@describe("accept_invitation", takes=Acceptance, gives=Table)
@api_view(["POST"])
def accept_invitation(request: Request, code: str) -> HttpResponse:
    """Admits me to the table that has this code and to its rematches, to sit or to watch."""
    player = logged_in(request)
    wrong_codes = WrongCodes(request, player)
    wrong_codes.check()
    if (found := admission.with_code(code)) is None:
        wrong_codes.count()
        raise Problem(404, "not_found", sentence("No table has that code."))
    acceptance = decode(raw_body(request) or b"{}", Acceptance)
    password = acceptance.parent_password
    newcomer = not found.admission_set.filter(player=player).exists()
    approved = player.is_child and not found.public and (newcomer or password is not None)
    if approved:
        children.ask_parent(request._request, player, password)
    latest = admission.accept(found, player, approved=approved)
    return reply(table_as_seen((latest if acceptance.latest else found).table, player))


@describe("quick_match", takes=MatchRequest, gives=Table)
@api_view(["POST"])
def match(request: Request) -> HttpResponse:
    """Seats me at a public table that is waiting for players, or at a new one."""
    player, game = named(logged_in(request)), game_called(body(request, MatchRequest).game)
    tried: set[UUID] = set()
    while True:
        found = quick_match.find(player, game, tried)
        try:
            return reply(table_as_seen(found.table, player, Envelope(uuid4(), Join())))
        except Refusal as refusal:
            if refusal.code == "already_seated":
                return reply(table_as_seen(found.table, player))
            tried.add(found.table)


@describe("make_seat_link", takes=SeatLinkRequest, gives=Link, status=201)
@api_view(["POST"])
def seat_links(request: Request, id: UUID) -> HttpResponse:
    """For a private table's host: a link that gives a bot's seat to whoever opens it first."""
    visits.admitted(id, caller(request))
    player, seat = logged_in(request), body(request, SeatLinkRequest).seat
    table = state_of(id)
    if table.host != str(player.pk) or not table.private:
        raise (NOT_HOST if table.private else PRIVATE_ONLY).refusal()
    bots = [number for number, sitter in enumerate(table.sitters) if sitter.bot]
    if table.status != "playing" or seat not in bots:
        raise Refusal(
            "bad_choice", sentence("A link can be made only to a seat that a bot is playing.")
        )
    key = signing.dumps([id.hex, seat, table.sitters[seat].turnovers], salt=SEAT_LINKS)
    return reply(shareable(request, f"/seat/{key}"), 201)


@describe("claim_seat", takes=SeatClaim, gives=Table)
@api_view(["POST"])
def seat_claims(request: Request) -> HttpResponse:
    """Takes the seat that a link's key is for."""
    player, key = logged_in(request), body(request, SeatClaim).key
    try:
        table, seat, turnovers = signing.loads(key, salt=SEAT_LINKS)
    except signing.BadSignature:
        raise Problem(403, "bad_link", sentence("This link was not copied whole.")) from None
    envelope = Envelope(uuid5(UUID(table), f"{seat} {turnovers}"), TakeOver(seat, turnovers))
    return reply(table_as_seen(UUID(table), player, envelope, has_seat_link=True))
