"""The routes with which a browser asks for push messages, and stops them."""

from typing import Annotated

from cryptography.hazmat.primitives.asymmetric import ec
from django.db import transaction
from django.http import HttpResponse
from django.utils.http import urlsafe_base64_decode
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.views import APIView

from games.notifications import push
from games.notifications.api.choices import remember_browser
from games.notifications.models import PushSubscription
from games.players.callers import logged_in, named
from games.sentences import sentence
from games.web.bodies import body, malformed, no_content
from games.web.problems import Problem
from games.web.schema import describe

MOST_DEVICES = 10
SECRET_BYTES = 16


class PushEndpoint(Struct, frozen=True):
    endpoint: Annotated[str, Meta(max_length=2000, pattern="^[!-~]*$")]


class PushKeys(Struct, frozen=True):
    p256dh: str
    auth: str


class NewPushSubscription(PushEndpoint, frozen=True):
    """What a browser's `PushSubscription.toJSON()` gives."""

    keys: PushKeys


class SubscriptionsView(APIView):
    @describe("subscribe_to_push", takes=NewPushSubscription, gives=None, status=204)
    def put(self, request: Request) -> HttpResponse:
        """Pushes my notifications to this browser, and nobody else's. An eleventh browser takes the
        place of the first.
        """
        player, new = named(logged_in(request)), body(request, NewPushSubscription)
        if not push.is_allowed(new.endpoint):
            detail = sentence("This site does not send to this browser’s push service.")
            raise Problem(400, "unknown_push_service", detail)
        columns = {"player": player, **_decoded(new.keys)}
        remember_browser(request, player)
        with transaction.atomic():
            PushSubscription.objects.update_or_create(columns, endpoint=new.endpoint)
            oldest = player.push_subscriptions.order_by("-pk")[MOST_DEVICES:]
            PushSubscription.objects.filter(pk__in=oldest).delete()
        return no_content()

    @describe("unsubscribe_from_push", takes=PushEndpoint, gives=None, status=204)
    def delete(self, request: Request) -> HttpResponse:
        player, endpoint = logged_in(request), body(request, PushEndpoint).endpoint
        player.push_subscriptions.filter(endpoint=endpoint).delete()
        return no_content()


def _decoded(keys: PushKeys) -> dict[str, object]:
    try:
        public_key, secret = urlsafe_base64_decode(keys.p256dh), urlsafe_base64_decode(keys.auth)
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), public_key)
    except ValueError:
        secret = b""
    if len(secret) != SECRET_BYTES:
        raise malformed(sentence("Those are not the keys of a push subscription."))
    return {"public_key": public_key, "secret": secret}
