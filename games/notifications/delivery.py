"""The jobs that send a notification by push and by mail, if it is still wanted when they run."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from datetime import datetime

from django.conf import settings
from django.utils import timezone, translation

from events import projections, reactions
from games.jobs import alarms
from games.jobs.queues import MAIL, PUSH
from games.jobs.tasks import task
from games.notifications import current, mail, origin, push, unsubscribing
from games.notifications.kinds import TOPIC_OF
from games.notifications.models import Notification, Preferences, Restore
from games.notifications.quiet_hours import end_of_quiet
from games.notifications.wording import message_for
from games.players import emails
from games.players.languages import language_of
from games.players.models import Player, SiteSettings, in_future
from games.sentences import sentence
from games.tables.lobby import attended, last_seen
from games.tables.lobby.projection import LOBBY
from games.tables.models import GatheringAdmission
from games.web.language import translated


def queue(notification: Notification) -> None:
    player, topic = notification.player, TOPIC_OF[notification.kind]
    chosen = Preferences.of(player)
    for subscription in player.push_subscriptions.all() if topic in chosen.push else ():
        send_push.defer(notification=notification.pk, subscription=subscription.pk)
    if topic in chosen.mail and can_be_mailed(player):
        send_mail.defer(notification=notification.pk)


def can_be_mailed(player: Player) -> bool:
    """Anyone can type a stranger's address, so only one that has been confirmed counts."""
    return settings.HAS_MAIL and emails.is_confirmed(player)


def is_looking(notification: Notification) -> bool:
    player = notification.player_id
    if notification.kind == "gathering_soon":
        return GatheringAdmission.objects.filter(
            gathering=notification.gathering,
            player=player,
            seen_at__gt=timezone.now() - attended.MARK_LASTS,
        ).exists()
    table = notification.table
    return table is not None and last_seen.looking([player]).filter(table=table).exists()


@task("push_notification", PUSH)
def send_push(*, notification: int, subscription: int) -> None:
    def hold(until: datetime) -> None:
        again = alarms.later(send_push, f"{notification} {subscription}", until)
        again(notification=notification, subscription=subscription)

    if not (due := _due(notification, "push", hold)):
        return
    found, chosen = due
    if device := found.player.push_subscriptions.filter(pk=subscription).first():
        with _in_their_language(chosen):
            text, path = message_for(found)
            content = push.Content(SiteSettings.current().name, translated(text), path)
        push.send(device, content, _origin(chosen))


@task("mail_notification", MAIL)
def send_mail(*, notification: int) -> None:
    def hold(until: datetime) -> None:
        alarms.later(send_mail, str(notification), until)(notification=notification)

    if not (due := _due(notification, "mail", hold)) or not can_be_mailed(due[0].player):
        return
    found, chosen = due
    site, key = _origin(chosen), unsubscribing.key_for(found.player)
    with _in_their_language(chosen):
        text, path = message_for(found)
        # Mail is often read on a device that is not logged in. One that is goes straight on.
        link = f"{site}/login?next={path}"
        stop = f"{site}/unsubscribe/{key}"
        mail.send(
            found.player.email,
            # Translators: The subject of a mail. {news} is a whole sentence.
            sentence("[{site}] {news}", site=SiteSettings.current().name, news=text),
            # Translators: {news} is a whole sentence.
            sentence("{news} Open this link: {url}", news=text, url=link),
            sentence("To choose what you are told, open {url}", url=site + "/notifications"),
            sentence("To stop all such mail, open {url}", url=stop),
            unsubscribe=f"{site}/api/v1/unsubscribe/{key}",
        )


def _due(
    id: int, channel: str, hold: Callable[[datetime], None]
) -> tuple[Notification, Preferences] | None:
    """The notification, if it should go out now. In quiet hours, `hold` is given their end."""
    reactions.catch_up()
    projections.catch_up(LOBBY)
    found = current.unblocked().filter(current.still_true(), pk=id, read=False).first()
    if found is None or Restore.since(found.at) or is_looking(found):
        return None
    chosen = Preferences.of(found.player)
    if in_future(found.player.banned_until) or TOPIC_OF[found.kind] not in getattr(chosen, channel):
        return None
    start, end = chosen.quiet_from, chosen.quiet_until
    if start and end and (until := end_of_quiet(timezone.now(), start, end, chosen.time_zone)):
        hold(until)
        return None
    return found, chosen


def _in_their_language(chosen: Preferences) -> AbstractContextManager[None]:
    language = language_of(chosen.player, chosen.language or settings.LANGUAGE_CODE)
    return translation.override(language)


def _origin(chosen: Preferences) -> str:
    return settings.SITE_URL or chosen.origin or origin.current()
