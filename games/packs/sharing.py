"""A pack's link, and who may use the pack through it.

Opening the link gives a player a `Grant`. From then on they name the pack by its id, so the key
never reaches a table.
"""

import secrets
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from games.packs import store
from games.packs.models import Grant, Pack
from games.players.models import Block, Player, in_future
from games.sentences import sentence
from games.web.problems import Problem


@transaction.atomic
def share(*, owner: Player, id: UUID) -> str:
    """Gives the key of the pack's link."""
    rows = Pack.objects.filter(pk=id, owner=owner)
    if (pack := rows.select_for_update().defer("phrases").first()) is None:
        raise store.no_such_pack()
    if owner.is_child:
        raise Problem(403, "child_mode", sentence("In child mode, a pack cannot be shared."))
    if in_future(owner.muted_until):
        detail = sentence("You are muted, so nothing that you type can reach strangers for now.")
        raise Problem(403, "muted", detail)
    if pack.link_barred:
        raise Problem(403, "link_barred", sentence("A moderator took down the link to this pack."))
    key = pack.link_key or secrets.token_urlsafe(16)
    rows.update(link_key=key)
    return key


@transaction.atomic
def withdraw(id: UUID) -> None:
    Pack.objects.filter(pk=id).update(link_key=None)
    Grant.objects.filter(pack=id).delete()


@transaction.atomic
def bar(id: UUID) -> bool:
    """Withdraws the link for good. Gives False if that has been done, or the pack has gone."""
    barred = Pack.objects.filter(pk=id, link_barred=False).update(link_barred=True)
    withdraw(id)
    return bool(barred)


def with_key(key: str, player: Player) -> Pack:
    if pack := _open_to(player).filter(link_key=key).first():
        return pack
    raise _dead_link()


@transaction.atomic
def grant(pack: Pack, player: Player) -> None:
    """A player keeps the use of as many shared packs as they can have packs of their own."""
    # The lock keeps a grant from outliving a link that is just being withdrawn.
    linked = Pack.objects.select_for_update(no_key=True).filter(pk=pack.pk, link_key=pack.link_key)
    if not linked.exists():
        raise _dead_link()
    if pack.owner_id != player.pk:
        Grant.objects.update_or_create(pack=pack, player=player)
        oldest = player.pack_grants.order_by("-opened_at")[settings.PACKS_PER_PLAYER :]
        Grant.objects.filter(pk__in=oldest.values("pk")).delete()


def opened(player: Player) -> QuerySet[Pack]:
    packs = _open_to(player).filter(grants__player=player).exclude(owner=player)
    return packs.order_by("-grants__opened_at")


def playable(player: Player) -> QuerySet[Pack]:
    """A child plays a copy instead, because the owner can change a pack that a parent has seen."""
    return Pack.objects.none() if player.is_child else opened(player)


def hand_over(guest: Player, account: Player) -> None:
    """Gives an account the packs that its past guest opened, unless a parent has to allow that."""
    if not account.is_child:
        guest.pack_grants.exclude(pack__grants__player=account).update(player=account)


def _open_to(player: Player) -> QuerySet[Pack]:
    """A link rests while its owner is muted, banned or in child mode, and across a block."""
    now = timezone.now()
    return Pack.objects.filter(link_key__isnull=False, owner__parent_password="").exclude(
        Q(owner__muted_until__gt=now)
        | Q(owner__banned_until__gt=now)
        | Q(owner__in=Block.objects.filter(player=player).values("blocked"))
        | Q(owner__in=Block.objects.filter(blocked=player).values("player"))
    )


def _dead_link() -> Problem:
    detail = sentence("This link leads to no pack. It may have been withdrawn.")
    return Problem(404, "not_found", detail)
