"""Erases a player. Their steps stay in the log, with no name and none of their words."""

from collections.abc import Collection
from datetime import timedelta

from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from allauth.socialaccount.models import SocialAccount
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, TextField
from django.db.models.functions import Cast
from django.utils import timezone

from events.models import SharedText, StoredStep, StoredText
from events.projections import catch_up
from games.friends.models import OnlineStatus
from games.moderation import sanctions
from games.moderation.events import PREFIX, Filed
from games.moderation.models import Case
from games.moderation.projection import CASES
from games.notifications.models import Notification, Preferences
from games.players import roles
from games.players.models import Block, Friendship, Kind, Mark, Player, Role
from games.rules.table.roles import SITE
from games.scheduling import slow_work
from games.tables import site_events
from games.tables.models import Admission, LastSeen, Prediction, ReplayLink

EVIDENCE_IS_HELD_FOR = timedelta(days=30)
GUESTS_AT_A_TIME = 1000


def erase(player: Player) -> None:
    """Erases the player, and any guests whose games they took over."""
    with transaction.atomic():
        roles.check_change(player, Role.PLAYER)
        Player.objects.filter(pk=player.pk).update(role=Role.PLAYER)
    for guest in player.past_guests.all():
        erase(guest)
    sanctions.unseat(player, "erased")
    id, had_password = str(player.pk), player.kind == Kind.ACCOUNT
    catch_up(CASES)
    with transaction.atomic():
        _forget(player)
        site_events.post(site_events.PlayerChanged(id, erased=True))
    if had_password:
        _end_sessions(id)


@site_events.atomic()
def _forget(player: Player) -> None:
    id = str(player.pk)
    player.refresh_from_db(from_queryset=Player.objects.select_for_update(no_key=True))
    sanctions.mark_for_erasure(player)
    for rows in (
        player.tokens.all(),
        player.packs.all(),
        player.pack_grants.all(),
        player.notices.all(),
        EmailAddress.objects.filter(user=player),
        Authenticator.objects.filter(user=player),
        SocialAccount.objects.filter(user=player),
        Admission.objects.filter(player=player),
        Prediction.objects.filter(player=player.pk),
        ReplayLink.objects.filter(player=player),
        Block.objects.filter(Q(player=player) | Q(blocked=player)),
        Friendship.objects.filter(Q(player=player) | Q(friend=player)),
        OnlineStatus.objects.filter(player=player),
        LastSeen.objects.filter(player=player.pk),
        Notification.objects.filter(Q(player=player) | Q(sender=player)),
        Preferences.objects.filter(player=player),
        player.push_subscriptions.all(),
    ):
        rows.delete()
    player.kind, player.role, player.name = Kind.ERASED, Role.PLAYER, f"erased-{id}"
    player.email = player.parent_password = player.address_mark = player.language = ""
    player.account, player.reset_names = None, []
    player.set_unusable_password()
    player.save()
    _leave_acts_to_the_site(id)
    _drop_text([id])
    StoredText.objects.filter(author=id).update(hidden=True)


def _leave_acts_to_the_site(author: str) -> None:
    """Keeps what someone wrote as staff. Notices and the reasons of sanctions speak for the site,
    and the players whom they concern still need them.
    """
    filed = Q(events__contains=[{"event": Filed.__struct_config__.tag}])
    official = Q(stream=site_events.STREAM) | (Q(stream__startswith=PREFIX) & ~filed)
    steps = StoredStep.objects.filter(official, position=OuterRef("position"))
    StoredText.objects.filter(Exists(steps), author=author).update(author=SITE)


def _end_sessions(player: str) -> None:
    """Deletes a player's sessions. They no longer work, but django-allauth keeps a name in them."""
    Session.objects.filter(pk__in=slow_work.call(_sessions_of, player)).delete()


def _sessions_of(player: str) -> list[str]:
    """This is slow, because every session must be decoded to learn whose it is."""
    sessions = Session.objects.iterator()
    return [each.pk for each in sessions if each.get_decoded().get("_auth_user_id") == player]


def release_evidence(erased: Collection[str]) -> None:
    """Deletes the text of erased players that no open report needs any longer."""
    catch_up(CASES)
    _drop_text(erased)


def _drop_text(authors: Collection[str]) -> None:
    """Deletes all that these players typed, except what a recent, open report is about."""
    recent = timezone.now() - EVIDENCE_IS_HELD_FOR
    reports = Case.objects.filter(player__in=authors, status="open", sanction=None, at__gt=recent)
    held = [position for pair in reports.values_list("position", "evidence") for position in pair]
    theirs = StoredText.objects.filter(author__in=authors)
    theirs.exclude(position__in=[position for position in held if position]).delete()
    still_held = theirs.exclude(shared=None).values("shared")
    SharedText.objects.filter(author__in=authors).exclude(pk__in=still_held).delete()


def sweep() -> None:
    """Erases long-idle guests, and deletes expired evidence, ban marks and sessions."""
    now = timezone.now()
    long_ago = now - timedelta(days=settings.GUEST_DAYS)
    idle = Player.objects.filter(
        kind__in=(Kind.GUEST, Kind.SCREEN), seen_at__lt=long_ago, account=None
    )
    for guest in idle[:GUESTS_AT_A_TIME]:
        erase(guest)
    erased = Player.objects.filter(kind=Kind.ERASED).values_list(Cast("pk", TextField()))
    left = StoredText.objects.filter(author__in=erased).values_list("author", flat=True)
    release_evidence(set(left.distinct()))
    Mark.objects.filter(until__lt=now).delete()
    Session.objects.filter(expire_date__lt=now).delete()
