"""Publishes the key with which this site's exported games can be checked."""

from typing import Literal

from django.http import HttpResponse
from msgspec import Struct
from rest_framework.decorators import api_view, permission_classes
from rest_framework.request import Request

from games.history.signatures import fingerprint, site_key
from games.players.callers import NotBanned
from games.web.bodies import reply
from games.web.schema import describe


class ExportKey(Struct, frozen=True):
    """`crumbtable verify --key` takes either the public `key` or its `fingerprint`."""

    algorithm: Literal["ed25519"]
    key: str
    fingerprint: str


@describe("export_key", gives=ExportKey)
@api_view(["GET"])
@permission_classes([NotBanned])
def export_key(request: Request) -> HttpResponse:
    """The public half of the key that signs this site's exported games."""
    key = site_key()
    return reply(ExportKey("ed25519", key, fingerprint(key)))
