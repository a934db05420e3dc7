"""The routes that lead to a table: its code, a quick match, or a link to one seat."""

from itertools import takewhile
from uuid import UUID, uuid4, uuid5

from django.core import signing
from django.http import HttpResponse
from django.utils.translation import get_language
from msgspec import Struct
from rest_framework.decorators import api_view
from rest_framework.request import Request

from games.players import children
from games.players.callers import caller, logged_in, named
from games.players.models import Block, Player
from games.rules.contract import Seat
from games.rules.refusal import Refusal
from games.rules.table.actions import IN_A_GATHERING
from games.rules.table.command_specs import NOT_HOST, PRIVATE_ONLY
from games.rules.table.commands import Join, TakeOver
from games.sentences import sentence
from games.tables.access import admission, approvals, restrictions, visits
from games.tables.access.text_filter import reader_of
from games.tables.api.games import game_called
from games.tables.api.table_replies import Table, table_as_seen
from games.tables.api.wrong_codes import WrongCodes
from games.tables.live.from_threads import state_of
from games.tables.lobby import quick_match
from games.tables.lobby.languages import LanguageTag
from games.tables.models import Invitation
from games.tables.room.envelope import Envelope
from games.web.bodies import body, decode, raw_body, reply
from games.web.links import Link, shareable
from games.web.problems import Problem
from games.web.schema import describe

SEAT_LINKS = "seat link"


class Acceptance(Struct, frozen=True, forbid_unknown_fields=True):
    """The body can be left out, except that a child needs `parent_password` to share a private
    table. With `latest`, the answer is the table's latest rematch, unless that would take me to
    someone whom I have blocked.
    """

    parent_password: str | None = None
    latest: bool = False


class MatchRequest(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    language: LanguageTag | None = None
    """The language to play in, or else my own. Without a deck in it, the table is in English."""


class SeatLinkRequest(Struct, frozen=True, forbid_unknown_fields=True):
    seat: Seat


class SeatClaim(Struct, frozen=True, forbid_unknown_fields=True):
    """A child needs `parent_password`."""

    key: str
    parent_password: str | None = None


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
    if found.gathering_id:
        return reply(table_as_seen(found.table, player))
    acceptance = decode(raw_body(request) or b"{}", Acceptance)
    password = acceptance.parent_password
    if not is_open(found, player):
        raise not_open()
    tables = [found, *takewhile(lambda each: _leads_on(each, player), admission.rematches(found))]
    approved = (
        player.is_child
        and not found.public
        and (password is not None or any(_needs_a_parent(each, player) for each in tables))
    )
    if approved:
        children.ask_parent(request._request, player, password)
    latest = admission.accept(tables, player, approved=approved)
    follows = acceptance.latest and latest != found and not _avoids(player, latest.table)
    return reply(table_as_seen((latest if follows else found).table, player))


def is_open(invitation: Invitation, player: Player) -> bool:
    """A private table that a child opened or hosts takes no newcomer until a parent approves it.

    An approval of an earlier table lets the child play on with that group, but not invite others.
    """
    if invitation.public or invitation.admission_set.filter(player=player).exists():
        return True
    unapproved = approvals.unapproved_children(invitation.table)
    if str(invitation.maker_id) in unapproved:
        return False
    may_not_invite = unapproved | approvals.children_from_before(invitation.table)
    return not may_not_invite or state_of(invitation.table).host not in may_not_invite


def _leads_on(rematch: Invitation, player: Player) -> bool:
    """An old code takes nobody on to a private table with someone who has blocked them."""
    if rematch.public or rematch.admission_set.filter(player=player).exists():
        return True
    blockers = Block.objects.filter(blocked=player).values("player")
    return (
        is_open(rematch, player) and not rematch.admission_set.filter(player__in=blockers).exists()
    )


def not_open() -> Problem:
    # The visitor may be a stranger, so this does not say that there is a child at the table.
    detail = sentence("This table is not open to others yet. Ask whoever invited you to open it.")
    return Problem(403, "not_open", detail)


def _needs_a_parent(invitation: Invitation, child: Player) -> bool:
    newcomer = not invitation.admission_set.filter(player=child).exists()
    return newcomer or approvals.needs_a_parent(invitation.table, child)


def _avoids(player: Player, id: UUID) -> bool:
    """Whether the table has someone whom the player has blocked, and they have not joined it."""
    table = state_of(id)
    meets_blocked = restrictions.meets_blocked(reader_of(player), table)
    return meets_blocked and str(player.pk) not in table.people


@describe("quick_match", takes=MatchRequest, gives=Table)
@api_view(["POST"])
def match(request: Request) -> HttpResponse:
    """Seats me at a public table that is waiting for players, or at a new one. It passes over any
    table with someone whom I have blocked.
    """
    player, asked = named(logged_in(request)), body(request, MatchRequest)
    game, language = game_called(asked.game), asked.language or get_language() or "en"
    reader, tried = reader_of(player), set[UUID]()
    while True:
        found = quick_match.find(player, game, language, tried)
        tried.add(found.table)
        if reader.blocked and restrictions.meets_blocked(reader, state_of(found.table)):
            continue
        try:
            return reply(table_as_seen(found.table, player, Envelope(uuid4(), Join())))
        except Refusal as refusal:
            if refusal.code == "already_seated":
                return reply(table_as_seen(found.table, player))


@describe("make_seat_link", takes=SeatLinkRequest, gives=Link, status=201)
@api_view(["POST"])
def seat_links(request: Request, id: UUID) -> HttpResponse:
    """For a private table's host: a link that gives a bot's seat to whoever opens it first."""
    visits.admitted(id, caller(request))
    player, seat = logged_in(request), body(request, SeatLinkRequest).seat
    table = state_of(id)
    if table.gathering:
        raise IN_A_GATHERING.refusal()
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
    player, claim = logged_in(request), body(request, SeatClaim)
    try:
        table, seat, turnovers = signing.loads(claim.key, salt=SEAT_LINKS)
    except signing.BadSignature:
        raise Problem(403, "bad_link", sentence("This link was not copied whole.")) from None
    id = UUID(table)
    if (invitation := Invitation.objects.filter(table=id).first()) is None:
        raise visits.no_such_table()
    if not is_open(invitation, player):
        raise not_open()
    asks_parent = player.is_child and not approvals.is_approved(id, player)
    if asks_parent:
        children.ask_parent(request._request, player, claim.parent_password)
    envelope = Envelope(uuid5(id, f"{seat} {turnovers}"), TakeOver(seat, turnovers))
    table_as_seen(id, player, envelope, has_seat_link=True)
    if asks_parent:
        approvals.approve([id], player)
    # The command counts once. This answer is made with the rights that the player now has.
    return reply(table_as_seen(id, player, envelope))
