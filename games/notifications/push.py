"""Sends one Web Push message (RFC 8030, 8291 and 8292). Only a job may call `send`."""

import hashlib
import re
import time
from http import HTTPStatus
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import HTTPRedirectHandler, Request, build_opener

import http_ece
import jwt
import msgspec
from cryptography.hazmat.primitives import serialization as stored
from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings
from django.db import connection
from django.http.request import validate_host
from django.utils.http import urlsafe_base64_encode
from msgspec import Struct

from games.jobs.retries import Failure, PermanentFailure
from games.notifications.models import PushKey, PushSubscription
from games.notifications.network_errors import described

TIMEOUT_SECONDS = 10
# After a service has hung, its messages fail at once for this long, and so leave the threads free.
REST_SECONDS = 30
KEPT_SECONDS = 24 * 3600
TOKEN_SECONDS = 12 * 3600

# This allows no login and no backslash, about which parsers of URLs disagree.
_ENDPOINT = re.compile(r"https://([a-z0-9.-]+(?::[0-9]+)?)/[!-~]*")
_DEAD = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)
_resting_until: dict[str, float] = {}


class Content(Struct, frozen=True):
    """What the service worker is given."""

    title: str
    body: str
    path: str


class _NoRedirects(HTTPRedirectHandler):
    def redirect_request(self, *_: object) -> None:
        return None


def is_allowed(endpoint: str) -> bool:
    match = _ENDPOINT.fullmatch(endpoint)
    return match is not None and validate_host(match[1], settings.PUSH_SERVICES)


def public_key() -> str:
    """The key that browsers subscribe with."""
    point = stored.Encoding.X962, stored.PublicFormat.UncompressedPoint
    return urlsafe_base64_encode(_private_key().public_key().public_bytes(*point))


def send(device: PushSubscription, content: Content, origin: str) -> None:
    if not is_allowed(device.endpoint):  # The host has changed the list since it was made.
        return
    service = urlsplit(device.endpoint).netloc
    if time.monotonic() < _resting_until.get(service, 0):
        raise Failure(f"the push service {service} hung a moment ago")
    request = Request(device.endpoint, _sealed(device, content), _headers(service, content, origin))
    connection.close()  # This returns it to the pool, for others to use while we wait.
    try:
        build_opener(_NoRedirects).open(request, timeout=TIMEOUT_SECONDS).close()
    except HTTPError as error:
        error.close()
        if error.code in _DEAD:
            device.delete()
            return
        passing = error.code >= 500 or error.code == HTTPStatus.TOO_MANY_REQUESTS
        kind = Failure if passing else PermanentFailure
        raise kind(f"the push service {service} answered {error.code}") from None
    except (OSError, HTTPException) as error:
        if isinstance(getattr(error, "reason", error), TimeoutError):
            _resting_until[service] = time.monotonic() + REST_SECONDS
        raise Failure(f"the push service {service} {described(error)}") from None


def _sealed(device: PushSubscription, content: Content) -> bytes:
    sealed: bytes = http_ece.encrypt(
        msgspec.json.encode(content),
        private_key=ec.generate_private_key(ec.SECP256R1()),
        dh=bytes(device.public_key),
        auth_secret=bytes(device.secret),
    )
    return sealed


def _headers(service: str, content: Content, origin: str) -> dict[str, str]:
    claims = {"aud": f"https://{service}", "exp": int(time.time()) + TOKEN_SECONDS}
    # The contact must be an HTTPS or a mail address.
    contact = origin if origin.startswith("https:") else f"mailto:{settings.DEFAULT_FROM_EMAIL}"
    token = jwt.encode(claims | {"sub": contact}, _private_key(), "ES256")
    return {
        "Authorization": f"vapid t={token}, k={public_key()}",
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(KEPT_SECONDS),
        # For a phone that is off, the service keeps only the latest message of each topic.
        "Topic": hashlib.sha256(content.path.encode()).hexdigest()[:32],
    }


def _private_key() -> ec.EllipticCurvePrivateKey:
    pem = PushKey.objects.get_or_create({"pem": _new_pem}, pk=True)[0].pem
    key = stored.load_pem_private_key(pem.encode(), None)
    assert isinstance(key, ec.EllipticCurvePrivateKey)
    return key


def _new_pem() -> str:
    form = stored.Encoding.PEM, stored.PrivateFormat.PKCS8, stored.NoEncryption()
    return ec.generate_private_key(ec.SECP256R1()).private_bytes(*form).decode()
