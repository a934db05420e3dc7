"""The routes for an account's email address, and for the other sites that it logs in with."""

from typing import Annotated

from allauth.core import ratelimit
from allauth.mfa.utils import is_mfa_enabled
from allauth.socialaccount.adapter import get_adapter
from allauth.socialaccount.models import SocialAccount
from django.http import HttpResponse
from msgspec import Meta, Struct
from requests import RequestException
from rest_framework.decorators import api_view, permission_classes
from rest_framework.request import Request
from rest_framework.views import APIView

from games.players import children, emails, providers
from games.players.api.logins import guard_new_session
from games.players.callers import logged_in, with_account
from games.players.models import Player
from games.players.providers import ProviderId
from games.sentences import sentence
from games.web.bodies import body, reply
from games.web.links import Link
from games.web.problems import Problem
from games.web.schema import describe


class Credentials(Struct, frozen=True):
    """The ways into my account. `awaited_email` replaces `email` once its link has been opened."""

    has_password: bool
    two_factor: bool
    email: str
    awaited_email: str | None
    providers: list[str]
    email_confirmed: bool


class NewEmail(children.Consent, frozen=True):
    email: str


class ProviderLogin(children.Consent, frozen=True):
    """The browser comes back to the path `next`, with `error` in its query if something failed.
    With `link`, the provider becomes a way into my account.
    """

    provider: ProviderId
    next: Annotated[str, Meta(pattern=r"^/([!-.0-\[\]-~][!-~]*)?$", max_length=2000)]
    link: bool = False


def _credentials(player: Player) -> HttpResponse:
    found = Credentials(
        has_password=player.has_usable_password(),
        two_factor=is_mfa_enabled(player),
        email=player.email,
        awaited_email=emails.awaited(player),
        providers=providers.linked_to(player),
        email_confirmed=emails.is_confirmed(player),
    )
    return reply(found)


def _with_consent(request: Request) -> Player:
    player = with_account(logged_in(request))
    children.ask_parent_in_body(request, player)
    return player


@describe("my_credentials", gives=Credentials)
@api_view(["GET"])
@permission_classes([])
def credentials(request: Request) -> HttpResponse:
    """The ways into my account."""
    return _credentials(logged_in(request))


class EmailView(APIView):
    @describe("set_email", takes=NewEmail, gives=Credentials)
    def put(self, request: Request) -> HttpResponse:
        """Sets my email address. If the site has mail, one that I have stays until I confirm it."""
        player, new = with_account(logged_in(request)), body(request, NewEmail)
        children.ask_parent_if_child(request, player, new.parent_password)
        email = emails.tidy(new.email)
        if not ratelimit.consume(request._request, action="set_email", key=str(player.pk)):
            detail = sentence("You have changed your email too often. Try again in an hour.")
            raise Problem(429, "too_fast", detail, retry_after=3600)
        emails.change(request._request, player, email)
        return _credentials(player)

    @describe("remove_email", takes=children.Consent, gives=Credentials)
    def delete(self, request: Request) -> HttpResponse:
        """Removes my email address, and any that is waiting to be confirmed."""
        player = _with_consent(request)
        emails.remove(player)
        return _credentials(player)


@describe("start_provider_login", takes=ProviderLogin, gives=Link)
@api_view(["POST"])
@permission_classes([])
def provider_logins(request: Request) -> HttpResponse:
    """Gives the provider's page, to which this browser should go next."""
    guard_new_session(request)
    asked = body(request, ProviderLogin)
    if asked.provider not in (each.id for each in providers.configured()):
        raise Problem(404, "not_found", sentence("This site has no such way to log in."))
    if asked.link:
        player = with_account(logged_in(request))
        children.ask_parent_if_child(request, player, asked.parent_password)
    provider = get_adapter().get_provider(request._request, asked.provider)
    process = "connect" if asked.link else "login"
    try:
        going = provider.redirect(request._request, process, next_url=asked.next, headless=True)
    except RequestException:
        detail = sentence("{provider} does not answer. Try again soon.", provider=provider.app.name)
        raise Problem(502, "provider_down", detail) from None
    return reply(Link(going["Location"]))


@describe("unlink_provider", takes=children.Consent, gives=Credentials)
@api_view(["DELETE"])
def unlink(request: Request, provider: str) -> HttpResponse:
    """Stops a provider from being a way into my account."""
    player = _with_consent(request)
    others = {each.id for each in providers.configured()} & set(providers.linked_to(player))
    if not (player.has_usable_password() or others - {provider}):
        raise Problem(409, "last_login", sentence("Set a password first, or you could not log in."))
    SocialAccount.objects.filter(user=player, provider=provider).delete()
    return _credentials(player)
