"""The console's routes that change something. Each is recorded in the audit log."""

from datetime import datetime
from functools import partial
from typing import Annotated, TypeVar
from uuid import UUID

from django.http import HttpResponse
from msgspec import Meta, Struct
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.views import APIView

from events.projections import catch_up
from games.moderation import audit, cases, interventions, reported_packs, sanctions, site_settings
from games.moderation.api.players import Receipt
from games.moderation.audit import Act
from games.moderation.events import SanctionKind, Setting
from games.moderation.models import Sanction
from games.moderation.projection import CASES
from games.players.callers import moderator
from games.players.models import SiteSettings
from games.sentences import sentence
from games.tables.lobby.projection import LOBBY
from games.tables.models import Invitation
from games.web.bodies import body, malformed, no_content, reply
from games.web.problems import Problem
from games.web.schema import describe

Moment = Annotated[datetime, Meta(tz=True)]
OneLine = Annotated[str, Meta(pattern=r"^[^\x00-\x1f]*$")]

LONGEST_LINE = 200
MOST_ALLOWED_WORDS = 1000


class Retryable(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """If it is sent again with the same `id`, it counts once."""

    id: UUID | None = None


class Reasoned(Retryable, frozen=True):
    reason: str


class NewSanction(Reasoned, frozen=True):
    """A sanction to impose. With no `until`, a mute or a ban is permanent."""

    player: UUID
    kind: SanctionKind
    until: Moment | None = None


class CaseDecision(Reasoned, frozen=True):
    decision: cases.Decision


class Hiding(Reasoned, frozen=True):
    label: str
    hidden: bool = True


class Removal(Reasoned, frozen=True):
    player: UUID


class Announcement(Retryable, frozen=True):
    """A notice for the whole site. It is shown for a day, unless `until` says otherwise."""

    text: str
    until: Moment | None = None


class SiteRules(Struct, frozen=True):
    rules: list[str]
    blocked_words: list[str]
    allowed_words: list[str]


class EditedRules(Reasoned, frozen=True):
    """A rule or a word can be 200 characters long. The filter lets `allowed_words` pass, of which
    there can be 1,000. If they are left out, they stay as they are.
    """

    rules: list[OneLine]
    blocked_words: list[OneLine]
    allowed_words: list[OneLine] | None = None


R = TypeVar("R", bound=Reasoned)


def _asked(request: Request, shape: type[R]) -> tuple[Act, R]:
    by, asked = moderator(request), body(request, shape)
    return audit.act_of(by, asked.id, asked.reason), asked


@describe("decide_report", takes=CaseDecision, gives=None, status=204)
@api_view(["POST"])
def decide(request: Request, id: UUID) -> HttpResponse:
    """Claims, resolves or dismisses a report. Resolving an appeal lifts its sanction."""
    by, asked = moderator(request), body(request, CaseDecision)
    act = audit.act_of(by, asked.id, asked.reason, case=id)
    audit.once(act, partial(cases.decide, decision=asked.decision))
    return no_content()


@describe("sanction", takes=NewSanction, gives=Receipt, status=201)
@api_view(["POST"])
def impose(request: Request) -> HttpResponse:
    """Warns, mutes or bans a player, who is told the reason."""
    act, new = _asked(request, NewSanction)
    player = audit.subject(act.by, new.player)
    audit.once(act, partial(sanctions.impose, player=player, kind=new.kind, until=new.until))
    return reply(Receipt(act.id), 201)


@describe("lift_sanction", takes=Reasoned, gives=None, status=204)
@api_view(["POST"])
def lift(request: Request, id: UUID) -> HttpResponse:
    """Ends a sanction now."""
    moderator(request)
    if (sanction := Sanction.objects.filter(pk=id).first()) is None:
        raise Problem(404, "not_found", sentence("There is no such sanction."))
    act, _ = _asked(request, Reasoned)
    audit.subject(act.by, sanction.player_id)
    audit.once(act, partial(sanctions.lift, sanction=sanction))
    return no_content()


@describe("reset_name", takes=Reasoned, gives=None, status=204)
@api_view(["POST"])
def reset_name(request: Request, id: UUID) -> HttpResponse:
    """Shows a made-up name in place of a player's own, until they choose another."""
    act, _ = _asked(request, Reasoned)
    audit.once(act, partial(interventions.reset_name, player=audit.subject(act.by, id)))
    return no_content()


@describe("take_down_pack_link", takes=Reasoned, gives=None, status=204)
@api_view(["POST"])
def unshare(request: Request, id: UUID) -> HttpResponse:
    """Takes down a pack's link for good. Its owner keeps the pack, and is told the reason."""
    act, _ = _asked(request, Reasoned)
    audit.once(act, partial(reported_packs.take_down, pack=id))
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
    act, asked = _asked(request, Hiding)
    audit.once(
        act,
        partial(interventions.set_hidden, table=_table(id), label=asked.label, hidden=asked.hidden),
    )
    return no_content()


@describe("remove_player", takes=Removal, gives=None, status=204)
@api_view(["POST"])
def remove(request: Request, id: UUID) -> HttpResponse:
    """Sends a player away from a table. A bot stands in."""
    act, asked = _asked(request, Removal)
    player = audit.subject(act.by, asked.player)
    audit.once(act, partial(interventions.remove, table=_table(id), player=player))
    return no_content()


@describe("stop_table", takes=Reasoned, gives=None, status=204)
@api_view(["POST"])
def stop(request: Request, id: UUID) -> HttpResponse:
    """Ends a table with no winner, even one whose record is damaged."""
    act, _ = _asked(request, Reasoned)
    audit.once(act, partial(interventions.stop, table=_table(id)))
    return no_content()


@describe("announce", takes=Announcement, gives=None, status=204)
@api_view(["POST"])
def announce(request: Request) -> HttpResponse:
    """Posts a notice to the whole site, in place of any earlier one."""
    by, new = moderator(request), body(request, Announcement)
    audit.once(audit.act_of(by, new.id, new.text), partial(interventions.announce, until=new.until))
    return no_content()


@describe("withdraw_announcement", takes=Retryable, gives=None, status=204)
@api_view(["POST"])
def withdraw(request: Request) -> HttpResponse:
    """Takes down the notice to the whole site."""
    act = audit.act_of(moderator(request), body(request, Retryable).id)
    audit.once(act, interventions.withdraw_announcement)
    return no_content()


class RulesView(APIView):
    @describe("site_rules", gives=SiteRules)
    def get(self, request: Request) -> HttpResponse:
        """The site's rules, and the words that it adds to the filter or allows."""
        moderator(request)
        chosen = SiteSettings.current()
        texts = chosen.rules, chosen.blocked_words, chosen.allowed_words
        return reply(SiteRules(*(text.splitlines() for text in texts)))

    @describe("set_site_rules", takes=EditedRules, gives=SiteRules)
    def put(self, request: Request) -> HttpResponse:
        act, new = _asked(request, EditedRules)
        _check_lengths(new)
        values: dict[Setting, str] = {
            "rules": "\n".join(new.rules),
            "blocked_words": "\n".join(new.blocked_words),
        }
        if new.allowed_words is not None:
            values["allowed_words"] = "\n".join(new.allowed_words)
        audit.once(act, partial(site_settings.change, values=values))
        return self.get(request)


def _check_lengths(new: EditedRules) -> None:
    for row, rule in enumerate(new.rules, 1):
        if len(rule) > LONGEST_LINE:
            detail = sentence(
                "Rule {row} is too long. A rule can have {most} characters, and it has {length}.",
                row=row,
                most=LONGEST_LINE,
                length=len(rule),
            )
            raise malformed(detail)
    allowed = new.allowed_words or []
    if len(allowed) > MOST_ALLOWED_WORDS:
        raise malformed(
            sentence("A site can allow at most {most:,} words.", most=MOST_ALLOWED_WORDS)
        )
    for row, word in (*enumerate(new.blocked_words, 1), *enumerate(allowed, 1)):
        if len(word) > LONGEST_LINE:
            detail = sentence(
                "Word {row} is too long. A word can have {most} characters, and it has {length}.",
                row=row,
                most=LONGEST_LINE,
                length=len(word),
            )
            raise malformed(detail)
