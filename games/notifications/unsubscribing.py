"""The key in a mail's link that stops all notifications by mail, with no login."""

from uuid import UUID

from django.core import signing

from games.notifications.models import Preferences
from games.players.models import Kind, Player
from games.sentences import sentence
from games.web.problems import Problem


def key_for(player: Player) -> str:
    return _signer().sign(player.pk.hex)


def unsubscribe(key: str) -> None:
    try:
        id = UUID(_signer().unsign(key))
    except signing.BadSignature:
        raise Problem(403, "bad_link", sentence("This link was not copied whole.")) from None
    if player := Player.objects.filter(pk=id, kind=Kind.ACCOUNT).first():
        Preferences.objects.update_or_create({"mail": []}, player=player)


def _signer() -> signing.Signer:
    return signing.Signer(salt="unsubscribe", sep="~")
