"""The other sites that players can log in with. django-allauth stores each as a `SocialApp`."""

from typing import Literal, cast

from allauth.socialaccount.models import SocialAccount, SocialApp
from msgspec import Struct

from games.players.models import Player

ProviderId = Literal["discord", "google", "openid"]


class Provider(Struct, frozen=True):
    id: ProviderId
    name: str


def configured() -> list[Provider]:
    apps = SocialApp.objects.order_by("provider").values_list("provider_id", "name")
    return [Provider(cast("ProviderId", id), name) for id, name in apps]


def linked_to(player: Player) -> list[str]:
    linked = SocialAccount.objects.filter(user=player).values_list("provider", flat=True)
    return sorted(set(linked))
