"""The routes that set up logging in with Discord, Google or an OpenID Connect provider."""

from functools import partial
from typing import Annotated, Any, get_args
from urllib.parse import urlsplit

import msgspec
from allauth.socialaccount.adapter import get_adapter
from allauth.socialaccount.models import SocialApp
from django.conf import settings
from django.http import HttpResponse
from django.utils.crypto import salted_hmac
from msgspec import Meta, Struct
from requests import RequestException
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.views import APIView

from games.moderation import audit
from games.moderation.api.console_actions import Retryable
from games.moderation.audit import Act
from games.moderation.events import Change, Configured
from games.players.callers import administrator
from games.players.provider_callbacks import path_of
from games.players.providers import ProviderId
from games.rules.text import Text
from games.sentences import sentence
from games.web.bodies import body, malformed, no_content, reply
from games.web.pagination import Page
from games.web.problems import Problem
from games.web.schema import describe

NAMES = {"discord": "Discord", "google": "Google", "openid": "OpenID Connect"}
# No provider is asked for an email address.
SCOPES = {"discord": ["identify"], "google": ["openid", "profile"], "openid": ["openid", "profile"]}
DISCOVERY = "/.well-known/openid-configuration"

Line = Annotated[str, Meta(max_length=191, pattern=r"^[^\x00-\x1f]*$")]


class ProviderSettings(Struct, frozen=True):
    """`callback` is the redirect address to give the provider. The secret is never sent back."""

    id: ProviderId
    name: str
    configured: bool
    callback: str
    client_id: str
    issuer: str


class NewProvider(Retryable, frozen=True):
    """Only `openid` takes a `name` for its button, and needs the address of its `issuer`."""

    client_id: Line
    secret: Line
    name: Annotated[str, Meta(max_length=40, pattern=r"^[^\x00-\x1f]*$")] = ""
    issuer: Line = ""


class _Discovery(Struct, frozen=True):
    issuer: str
    authorization_endpoint: Annotated[str, Meta(pattern="^https?://")]
    token_endpoint: str
    userinfo_endpoint: str
    jwks_uri: str


@describe("list_providers", gives=Page[ProviderSettings])
@api_view(["GET"])
def every_provider(request: Request) -> HttpResponse:
    """For administrators: each provider that the site can have, whether it is set up or not."""
    administrator(request)
    apps = {app.provider_id: app for app in SocialApp.objects.all()}

    def listed(id: ProviderId) -> ProviderSettings:
        app, path = apps.get(id) or SocialApp(name=NAMES[id]), path_of(id)
        callback = (
            settings.SITE_URL + path if settings.SITE_URL else request.build_absolute_uri(path)
        )
        issuer = app.settings.get("server_url", "")
        return ProviderSettings(id, app.name, id in apps, callback, app.client_id, issuer)

    return reply(Page(list(map(listed, get_args(ProviderId))), None))


class ProviderView(APIView):
    @describe("set_provider", takes=NewProvider, gives=None, status=204)
    def put(self, request: Request, id: str) -> HttpResponse:
        """For administrators: sets a provider up, and puts its button on the log-in page."""
        by = administrator(request)
        if id not in NAMES:
            raise Problem(404, "not_found", sentence("This site has no such way to log in."))
        new = body(request, NewProvider)
        if not (new.client_id.strip() and new.secret.strip()):
            raise malformed(sentence("A provider needs its client ID and its secret."))
        audit.once(audit.act_of(by, new.id), partial(_store, id=id, new=new))
        return no_content()

    @describe("remove_provider", gives=None, status=204)
    def delete(self, request: Request, id: str) -> HttpResponse:
        """For administrators. Players' links to it are kept, and work again if it comes back."""
        act = audit.act_of(administrator(request), None)
        if app := SocialApp.objects.filter(provider_id=id).first():
            with audit.recorded(act, _changed(act, _described(app), None)):
                app.delete()
        return no_content()


def _store(act: Act, *, id: str, new: NewProvider) -> None:
    options: dict[str, Any] = {"scope": SCOPES[id]}
    if id == "openid":
        options |= {"server_url": _checked_issuer(new.issuer), "oauth_pkce_enabled": True}
    app = SocialApp.objects.filter(provider_id=id).first() or SocialApp(provider_id=id)
    before = _described(app) if app.pk else None
    app.provider = "openid_connect" if id == "openid" else id
    app.name = (id == "openid" and new.name.strip()) or NAMES[id]
    app.client_id, app.secret, app.settings = new.client_id.strip(), new.secret.strip(), options
    with audit.recorded(act, _changed(act, before, _described(app))):
        app.save()


def _checked_issuer(raw: str) -> str:
    issuer = raw.strip().removesuffix(DISCOVERY).rstrip("/")
    try:
        address = urlsplit(issuer)
        on_this_machine = address.scheme == "http" and address.hostname in settings.LOOPBACK_HOSTS
        if address.scheme != "https" and not on_this_machine:
            raise malformed(sentence("The provider's address must start with https://."))
        with get_adapter().get_requests_session() as session:
            msgspec.json.decode(session.get(issuer + DISCOVERY).content, type=_Discovery)
    except (RequestException, ValueError):
        detail = sentence("No OpenID Connect provider answers at {url}.", url=issuer + DISCOVERY)
        raise Problem(400, "bad_issuer", detail) from None
    return issuer


def _described(app: SocialApp) -> str:
    """A few characters of a keyed hash show that the secret has changed, and nothing of it."""
    secret = salted_hmac("provider secret", app.secret, algorithm="sha256").hexdigest()[:4]
    parts = [app.name, app.settings.get("server_url"), app.client_id, f"#{secret}"]
    return " ".join(filter(None, parts))


def _changed(act: Act, old: str | None, new: str | None) -> Configured:
    author = str(act.by.pk)
    return Configured(act.reason, (Change("provider", Text(old, author), Text(new, author)),))
