"""Imposes and lifts warnings, mutes and bans."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta

from django.db.models import Max
from django.db.models.functions import Coalesce
from django.utils import timezone

from events.step import DamagedStep
from games.moderation import audit
from games.moderation.audit import Act, NewNotice
from games.moderation.events import Acted, SanctionKind
from games.moderation.models import Sanction
from games.players import ban_marks, names
from games.players.models import FOR_GOOD, Kind, Mark, Player, in_future
from games.rules.refusal import Refusal
from games.rules.table.commands import Unseat
from games.rules.table.state import Table
from games.sentences import sentence
from games.tables.live.from_threads import site_command, state_of
from games.tables.lobby import tables_of_player
from games.tables.site_events import PlayerChanged
from games.web.bodies import malformed
from games.web.problems import Problem

ADDRESS_IS_MARKED_FOR = timedelta(days=1)


def impose(act: Act, *, player: Player, kind: SanctionKind, until: datetime | None) -> None:
    """Warns, mutes or bans a player. With no `until`, a mute or a ban is permanent."""
    if until and not timezone.now() < until <= FOR_GOOD:
        raise malformed(sentence("“until” must be a time in the future."))
    subject, until = str(player.pk), None if kind == "warn" else until
    with audit.recorded(act, Acted(act.reason, kind, subject, until=until)) as announced:
        Sanction.objects.create(id=act.id, player=player, moderator=act.by, kind=kind, until=until)
        _set_standing(player)
        if kind == "ban" and player.address_mark:
            ends = min(until or FOR_GOOD, timezone.now() + ADDRESS_IS_MARKED_FOR)
            Mark.objects.create(digest=player.address_mark, player=player, until=ends)
        notice = NewNotice(subject, kind, act.reason, until, sanction=act.id)
        announced.extend([notice, PlayerChanged(subject)])
    if kind == "ban":
        unseat(player, "banned")
    elif kind == "mute":
        unseat(player, "muted", lambda table: not table.private and table.game.free_text)


def lift(act: Act, *, sanction: Sanction) -> None:
    subject = str(sanction.player_id)
    with audit.recorded(act, Acted(act.reason, "lift", subject, about=str(sanction.pk))) as told:
        if not Sanction.objects.filter(pk=sanction.pk, lifted=False).update(lifted=True):
            raise Problem(409, "done_already", sentence("That sanction has been lifted already."))
        ban_marks.shorten(sanction.player, _set_standing(sanction.player))
        notice = NewNotice(subject, "lift", act.reason, sanction=sanction.pk)
        told.extend([notice, PlayerChanged(subject)])


def _set_standing(player: Player) -> datetime | None:
    """Stores when the player's mutes and bans end, and gives the end of their bans."""
    row = Player.objects.filter(pk=player.pk)
    row.select_for_update(no_key=True).get()

    def latest(kind: str) -> datetime | None:
        standing = player.sanctions.filter(kind=kind, lifted=False)
        return in_future(standing.aggregate(end=Max(Coalesce("until", FOR_GOOD)))["end"])

    banned = latest("ban")
    row.update(muted_until=latest("mute"), banned_until=banned)
    return banned


def mark_for_erasure(player: Player) -> None:
    """Marks a banned player's name and email, so that erasing the account does not free them.

    A guest's name is not marked, because it was never theirs alone.
    """
    name = names.likeness(player.name) if player.kind == Kind.ACCOUNT else ""
    known_by = {"name": name, "email": player.email.lower()}
    if until := in_future(player.banned_until):
        for kind, value in known_by.items():
            if value:
                Mark.objects.create(digest=ban_marks.of(kind, value), player=player, until=until)


def unseat(player: Player, reason: str, where: Callable[[Table], bool] = lambda _: True) -> None:
    """Seats a stand-in at the player's unfinished tables. They are not barred, so they can take
    their seat back once the reason has passed.
    """
    for table in tables_of_player.unfinished(player):
        with suppress(Refusal, DamagedStep):
            if where(state_of(table)):
                site_command(table, Unseat(str(player.pk), reason))
