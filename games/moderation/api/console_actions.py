"""The console's routes that change something. Each takes a reason for the audit log."""

from datetime import datetime
from typing import Annotated
from uuid import UUID

from django.http import HttpResponse
from msgspec import Meta, Struct
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.views import APIView

from events.projections import catch_up
from games.moderation import audit, cases, interventions, sanctions
from games.moderation.api.players import Receipt
from games.moderation.events import SanctionKind
from games.moderation.models import Sanction
from games.moderation.projection import CASES
from games.players.callers import moderator
from games.players.models import SiteSettings
from games.sentences import sentence
from games.tables.lobby.projection import LOBBY
from games.tables.models import Invitation
from games.web.bodies import body, no_content, reply
from games.web.problems import Problem
from games.web.schema import describe

Moment = Annotated[datetime, Meta(tz=True)]
OneLine = Annotated[str, Meta(max_length=200, pattern=r"^[^\x00-\x1f]*$")]


class Reasoned(Struct, frozen=True, forbid_unknown_fields=True):
    reason: str


class NewSanction(Reasoned, frozen=True):
    """A sanction to impose. With no `until`, a mute or a ban is permanent."""

    player: UUID
    kind: SanctionKind
    until: Moment | None = None
    id: UUID | None = None


class CaseDecision(Reasoned, frozen=True):
    decision: cases.Decision


class Hiding(Reasoned, frozen=True):
    label: str
    hidden: bool = True


class Removal(Reasoned, frozen=True):
    player: UUID


class Announcement(Struct, frozen=True, forbid_unknown_fields=True):
    """A notice for the whole site. It is shown for a day, unless `until` says otherwise."""

    text: str
    until: Moment | None = None


class SiteRules(Struct, frozen=True):
    rules: list[str]
    blocked_words: list[str]


class EditedRules(Reasoned, frozen=True):
    rules: list[OneLine]
    blocked_words: list[OneLine]


@describe("decide_report", takes=CaseDecision, gives=None, status=204)
@api_view(["POST"])
def decide(request: Request, id: UUID) -> HttpResponse:
    """Claims, resolves or dismisses a report. Resolving an appeal lifts its sanction."""
    by, asked = moderator(request), body(request, CaseDecision)
    reason = audit.reason_of(by, asked.reason)
    cases.decide(moderator=by, id=id, decision=asked.decision, reason=reason)
    return no_content()


@describe("sanction", takes=NewSanction, gives=Receipt, status=201)
@api_view(["POST"])
def impose(request: Request) -> HttpResponse:
    """Warns, mutes or bans a player, who is told the reason."""
    by, new = moderator(request), body(request, NewSanction)
    id, player = audit.id_for(by, new.id), audit.subject(by, new.player)
    reason = audit.reason_of(by, new.reason)
    if not audit.is_recorded(id):
        sanctions.impose(
            id=id, moderator=by, player=player, kind=new.kind, reason=reason, until=new.until
        )
    return reply(Receipt(id), 201)


@describe("lift_sanction", takes=Reasoned, gives=None, status=204)
@api_view(["POST"])
def lift(request: Request, id: UUID) -> HttpResponse:
    """Ends a sanction now."""
    by = moderator(request)
    if (sanction := Sanction.objects.filter(pk=id).first()) is None:
        raise Problem(404, "not_found", sentence("There is no such sanction."))
    reason = audit.reason_of(by, body(request, Reasoned).reason)
    sanctions.lift(moderator=by, sanction=sanction, reason=reason)
    return no_content()


@describe("reset_name", takes=Reasoned, gives=None, status=204)
@api_view(["POST"])
def reset_name(request: Request, id: UUID) -> HttpResponse:
    """Shows a made-up name in place of a player's own, until they choose another."""
    by = moderator(request)
    reason = audit.reason_of(by, body(request, Reasoned).reason)
    interventions.reset_name(moderator=by, player=audit.subject(by, id), reason=reason)
    return no_content()


def _table(id: UUID) -> UUID:
    if not Invitation.objects.filter(pk=id).exists():
        raise Problem(404, "not_found", sentence("There is no such table."))
    for projection in (LOBBY, CASES):
        catch_up(projection)
    return id


@describe("hide_text", takes=Hiding, gives=None, status=204)
@api_view(["POST"])
def hide(request: Request, id: UUID) -> HttpResponse:
    """Hides or restores one of the lines in a table's file."""
    by, asked = moderator(request), body(request, Hiding)
    reason = audit.reason_of(by, asked.reason)
    interventions.set_hidden(
        moderator=by, table=_table(id), label=asked.label, hidden=asked.hidden, reason=reason
    )
    return no_content()


@describe("remove_player", takes=Removal, gives=None, status=204)
@api_view(["POST"])
def remove(request: Request, id: UUID) -> HttpResponse:
    """Sends a player away from a table. A bot stands in."""
    by, asked = moderator(request), body(request, Removal)
    player, reason = audit.subject(by, asked.player), audit.reason_of(by, asked.reason)
    interventions.remove(moderator=by, table=_table(id), player=player, reason=reason)
    return no_content()


@describe("stop_table", takes=Reasoned, gives=None, status=204)
@api_view(["POST"])
def stop(request: Request, id: UUID) -> HttpResponse:
    """Ends a table with no winner, even one whose record is damaged."""
    by = moderator(request)
    reason = audit.reason_of(by, body(request, Reasoned).reason)
    interventions.stop(moderator=by, table=_table(id), reason=reason)
    return no_content()


@describe("announce", takes=Announcement, gives=None, status=204)
@api_view(["POST"])
def announce(request: Request) -> HttpResponse:
    """Posts a notice to the whole site, in place of any earlier one."""
    by, new = moderator(request), body(request, Announcement)
    interventions.announce(moderator=by, text=audit.reason_of(by, new.text), until=new.until)
    return no_content()


class RulesView(APIView):
    @describe("site_rules", gives=SiteRules)
    def get(self, request: Request) -> HttpResponse:
        """The site's rules, and the words that it adds to the filter."""
        moderator(request)
        chosen = SiteSettings.current()
        return reply(SiteRules(chosen.rules.splitlines(), chosen.blocked_words.splitlines()))

    @describe("set_site_rules", takes=EditedRules, gives=SiteRules)
    def put(self, request: Request) -> HttpResponse:
        by, new = moderator(request), body(request, EditedRules)
        reason = audit.reason_of(by, new.reason)
        interventions.set_rules(
            moderator=by, rules=new.rules, blocked_words=new.blocked_words, reason=reason
        )
        return self.get(request)
