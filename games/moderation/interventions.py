"""What a moderator can do about a name, a piece of text, a table or the whole site."""

from datetime import datetime, timedelta
from uuid import UUID

from django.utils import timezone

from events import log
from events.models import StoredText
from events.step import DamagedStep
from games.moderation import audit, transcript
from games.moderation.audit import Act, NewNotice
from games.moderation.events import Acted
from games.moderation.models import Notice
from games.moderation.projection import texts_at
from games.players.models import FOR_GOOD, Player
from games.rules.table.commands import Abandon, Remove
from games.rules.table.events import TableAbandoned
from games.rules.table.roles import SITE
from games.rules.text import Text
from games.sentences import sentence
from games.tables import site_events
from games.tables.live.from_threads import site_command, state_of
from games.tables.models import Attendance, Listing
from games.tables.storage import CODEC, stream_of
from games.web.bodies import malformed
from games.web.problems import Problem

ANNOUNCED_FOR = timedelta(days=1)


def set_hidden(act: Act, *, table: UUID, label: str, hidden: bool) -> None:
    line = next((line for line in transcript.lines(table, act.by) if line.label == label), None)
    if line is None:
        raise Problem(404, "not_found", sentence("That table has no such text for you to see."))
    author = audit.subject(act.by, line.player)
    if not author.is_active:
        raise Problem(
            409, "erased", sentence("Its author's account is erased, so it stays hidden.")
        )
    event = Acted(act.reason, "hide" if hidden else "restore", line.player, table, about=label)
    with audit.recorded(act, event) as announced:
        StoredText.objects.filter(pk=transcript.key_of(label)).update(hidden=hidden)
        announced.append(site_events.TextChanged(table))


def reset_name(act: Act, *, player: Player) -> None:
    """Shows others a made-up name. The player still logs in with the old one."""
    subject = str(player.pk)
    with audit.recorded(act, Acted(act.reason, "reset_name", subject)) as announced:
        Player.objects.filter(pk=player.pk).update(name_hidden=True)
        announced.extend(
            [site_events.PlayerChanged(subject), NewNotice(subject, "reset_name", act.reason)]
        )


def remove(act: Act, *, table: UUID, player: Player) -> None:
    _must_be_impartial(act.by, table)
    subject = str(player.pk)
    site_command(table, Remove(subject, "removed"), act.id)
    with audit.recorded(act, Acted(act.reason, "remove", subject, table)) as announced:
        announced.append(NewNotice(subject, "remove", act.reason, table=table))


def stop(act: Act, *, table: UUID) -> None:
    try:
        _must_be_impartial(act.by, table)
        site_command(table, Abandon("stopped"), act.id)
    except DamagedStep:
        # A damaged table cannot be loaded, but this one event is enough to take it off the lists.
        if not Listing.objects.filter(table=table).exclude(ended_at=None).exists():
            log.append_next(CODEC, stream_of(table), SITE, [TableAbandoned("stopped")])
    with audit.recorded(act, Acted(act.reason, "stop", table=table)) as announced:
        players = Attendance.objects.filter(listing__table=table).values_list("player", flat=True)
        announced.extend(NewNotice(str(each), "stop", act.reason, table=table) for each in players)


def _must_be_impartial(moderator: Player, table: UUID) -> None:
    if state_of(table).seats_of(str(moderator.pk)):
        raise Problem(
            403, "own_table", sentence("You are playing at that table. Ask another moderator.")
        )


def announce(act: Act, *, until: datetime | None) -> None:
    """Posts the act's reason as a notice to the whole site, in place of any earlier one."""
    until = until or timezone.now() + ANNOUNCED_FOR
    if not timezone.now() < until <= FOR_GOOD:
        # Translators: “until” is the name of a field in the API, and stays in English.
        raise malformed(sentence("“until” must be a time in the future."))
    with audit.recorded(act, Acted(act.reason, "announce", until=until)) as announced:
        Notice.objects.filter(player=None).delete()
        announced.append(NewNotice(None, "announce", act.reason, until))


def withdraw_announcement(act: Act) -> None:
    """The log's entry has the notice's text as its reason."""
    shown = Notice.objects.filter(player=None, until__gt=timezone.now())
    if (notice := shown.first()) is None:
        raise Problem(409, "done_already", sentence("No notice is being shown."))
    text = texts_at([notice.position]).get(notice.position)
    with audit.recorded(act, Acted(Text(text, str(act.by.pk)), "withdraw")):
        notice.delete()
